"""Changes made inside the palace: adding, rewording, moving and trashing. No drawer's text ever changes."""
