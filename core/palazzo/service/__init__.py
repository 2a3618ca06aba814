"""Internal. The background process of a palace, and its client."""
