"""Menus and dialogs that tidy rooms and wings, for any list of them."""
