"""Making, scheduling, listing, verifying and restoring backups."""
