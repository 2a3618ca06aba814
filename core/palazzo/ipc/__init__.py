"""How Palazzo's processes find and call each other, and where they keep keys."""
