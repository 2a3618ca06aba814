"""Dialogs, menus and base classes that act on the palace and serve more than one page."""
