"""Writing what the formats read into the palace, and the history of imports."""
