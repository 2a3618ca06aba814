"""Limits on input. Each lies well above real use, and input past one is refused before it is read."""

MAX_UNPACKED_BYTES = 200 * 2**30
MAX_COMPRESSION_RATIO = 500
# Smaller files are harmless however well they compress.
RATIO_APPLIES_FROM_BYTES = 32 * 2**20
MAX_ARCHIVE_DEPTH = 4
MAX_FILES = 1_000_000
MAX_JSON_DEPTH = 200
MAX_RECORD_CHARACTERS = 512 * 2**20
MAX_MESSAGE_CHARACTERS = 64 * 2**20
