"""The dates and periods that a query names, in English and Chinese."""
