"""The Trash page."""
