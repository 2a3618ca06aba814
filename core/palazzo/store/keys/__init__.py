"""An encrypted palace's key: wrapped on disk, held in memory, and used on single pages."""
