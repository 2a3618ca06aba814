"""Opt-in reranking of a search's best hits, by the built-in model or by a language model."""
