"""The Assistants page: who is connected, what they may see and do, and what they did."""
