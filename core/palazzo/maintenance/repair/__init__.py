"""`doctor`: checking the store against its indexes, and repairing them."""
