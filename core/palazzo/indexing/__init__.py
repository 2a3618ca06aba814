"""The semantic index: passages, their vectors and the stores that search them. All can be rebuilt from the drawers."""
