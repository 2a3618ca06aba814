"""What the recall benchmarks share."""
