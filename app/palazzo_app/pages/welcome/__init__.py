"""The first screen, shown while the palace is empty."""
