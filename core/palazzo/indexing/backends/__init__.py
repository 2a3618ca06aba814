"""Vector backends hold ids and vectors, never text, and can be rebuilt from SQLite without the model."""
