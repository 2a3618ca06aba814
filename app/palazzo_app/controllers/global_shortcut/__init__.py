"""The shortcut that opens quick search over any program. Qt has none, so each system is asked in its own way."""
