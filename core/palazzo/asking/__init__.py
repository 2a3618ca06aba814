"""Answering a question from its evidence, with or without a language model."""
