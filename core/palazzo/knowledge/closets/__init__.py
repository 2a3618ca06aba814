"""Closets: one short line for each room, made by rules, and the wake-up that is built from them."""
