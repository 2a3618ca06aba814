"""A module a command, named like it with `_` for `-` and a trailing `_` on a reserved word. Each has `command`."""
