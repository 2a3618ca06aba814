"""The settings that most people never need."""
