"""Evidence: the passages that best answer a question, within a budget of tokens."""
