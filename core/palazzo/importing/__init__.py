"""Internal. From whatever was dropped to rooms, drawers and a receipt."""
