"""Conversations as they looked at their source, for the window, for paper and for a file. Nothing stored changes."""
