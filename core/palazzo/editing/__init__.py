"""Changes made inside the palace: adding, rewording, moving and putting away. No drawer's text ever changes."""
