"""Invented secrets in sentences, drawn at run time so that none is written in the repository."""
