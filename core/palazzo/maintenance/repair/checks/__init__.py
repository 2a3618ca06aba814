"""One module for each thing that the doctor checks and repairs."""
