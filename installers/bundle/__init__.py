"""The one-folder program that every installer carries."""
