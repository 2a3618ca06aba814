"""Reusable widgets, the theme and the language. Nothing here acts on the palace."""
