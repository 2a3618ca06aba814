"""The sidebar: pages, wings and rooms."""
