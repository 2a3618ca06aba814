"""Search: from a query to ranked drawers. `searcher` is the entry point."""
