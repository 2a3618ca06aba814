"""The commands, by the module that holds them. A module is imported only when one of its commands runs."""

COMMANDS = {
    "ask": ("ask",),
    "backups": ("backup", "restore", "move-palace"),
    "connections": ("connect", "disconnect", "quit"),
    "doctor": ("doctor",),
    "editing": ("move", "private", "share", "trash", "untrash", "note", "undo"),
    "encryption": ("encrypt", "decrypt", "lock", "unlock", "password"),
    "erasing": ("erase", "compress"),
    "export": ("export", "attachment"),
    "hook": ("hook",),
    "importing": ("import", "mine", "sweep"),
    "indexing": ("status", "index", "closets"),
    "mcp": ("mcp",),
    "models": ("models",),
    "reading": ("rooms", "show", "facts", "activity", "wake-up"),
    "search": ("search",),
    "service": ("service", "key-agent"),
    "topics": ("topics",),
    "window": ("open", "quick"),
    "wing": ("wing",),
}
