"""Reading one room."""
