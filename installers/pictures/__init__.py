"""Takes the pictures of Help and the README. Run `python -m installers.pictures`."""
