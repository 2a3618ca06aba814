"""The Diaries page."""
