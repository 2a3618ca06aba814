"""The catalogue of models, their downloads and their runtimes."""
