"""What every layer shares: errors, messages, text, times, folders, settings, logs and processes."""
