"""Searching as you type."""
