"""Bringing exports in: the controller, and the widgets that any page may show."""
