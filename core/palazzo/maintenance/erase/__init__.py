"""Erasing for good, and giving space back."""
