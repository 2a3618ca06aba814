"""Palazzo's ties to other programs: assistants' connections, permissions and activity, and starting at login."""
