"""The guide in resources/manual, read and searched in the window."""
