"""Choosing a reranker, and seeing what it was sent."""
