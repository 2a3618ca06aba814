"""The macOS disk image."""
