"""Asking a question: its evidence, and a language model's answer."""
