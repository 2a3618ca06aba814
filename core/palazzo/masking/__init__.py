"""Finding secrets in text, and masking them in what goes to an assistant or a language model."""
