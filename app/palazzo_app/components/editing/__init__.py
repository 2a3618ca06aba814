"""Menus and dialogs that edit rooms and wings, for any list of them."""
