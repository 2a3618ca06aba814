"""Keeps resources/translations in step with the code. Run `python -m installers.translations --help`."""
