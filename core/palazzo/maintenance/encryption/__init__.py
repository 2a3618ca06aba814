"""Turning encryption on and off, passwords, and locking."""
