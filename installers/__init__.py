"""Building Palazzo's installers, and checking them. Only the standard library is used outside the build environment."""
