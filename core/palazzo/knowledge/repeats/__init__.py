"""Finding where assistants repeated words that are about to be hidden or erased, and taking those places along."""
