"""The window's shared state and background work. Nothing here draws."""
