"""Trying what was built, as a user would."""
