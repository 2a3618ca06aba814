"""Writing the palace out: JSON Lines, a Markdown vault, and quotes to paste into a chat."""
