"""Internal. The one SQLite file that holds a palace."""
