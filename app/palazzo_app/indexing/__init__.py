"""Following the meaning index and its model."""
