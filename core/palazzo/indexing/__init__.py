"""Internal. The keyword and meaning indexes. Both can be rebuilt from the drawers."""
