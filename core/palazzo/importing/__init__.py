"""Importing: `readers` open files, `formats` turn them into conversations, and `filing` stores those."""
