"""Choosing the model of a feature, and seeing what it was sent."""
