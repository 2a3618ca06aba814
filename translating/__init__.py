"""Keeps resources/translations in step with the code. Run `python -m translating --help`."""
