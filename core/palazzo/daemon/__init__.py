"""The background service of a palace: it owns the models, the vector store and all background work."""
