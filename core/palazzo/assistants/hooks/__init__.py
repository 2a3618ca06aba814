"""Internal. What assistants run as a chat starts and goes on. `entry` and `notes` import almost nothing."""
