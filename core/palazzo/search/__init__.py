"""Internal. From a question to ranked drawers."""
