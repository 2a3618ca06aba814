"""The Import page: adding things, watched places, and the history of imports."""
