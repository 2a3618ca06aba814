"""`Palace` and its parts: the only way from a front end into the library."""
