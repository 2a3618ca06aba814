"""Which rooms continue which, so that what continues something private is private."""
