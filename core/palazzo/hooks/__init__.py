"""What assistants run as a chat starts and goes on. `entry` imports almost nothing."""
