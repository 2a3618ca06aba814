"""The trials of `benchmarks.faults`. Each returns counts, and a count whose name starts with FAULT must be zero."""
