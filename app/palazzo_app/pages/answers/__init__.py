"""Choosing the language model that answers on the Ask page."""
