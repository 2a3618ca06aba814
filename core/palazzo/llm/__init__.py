"""A client for language models. `gateway` decides what may be sent, and the caller writes the prompt."""
