"""Writing Palazzo into assistants' own settings files, and taking it out again."""
