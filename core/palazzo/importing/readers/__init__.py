"""Reading folders, archives, JSON, text and dates, for any format."""
