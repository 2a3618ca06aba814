"""Whether two messages say the same. Similar is not the same: "leaves at nine" and "leaves at ten" stay apart."""

import re
from hashlib import blake2b

from palazzo.indexing.cleaning import readable
from palazzo.text import exact_bytes

# Only what never changes a statement: case, spacing, closing punctuation, emphasis, articles and politeness.
_FILLER = frozenset({"a", "an", "the", "please", "just", "hi", "hey", "hello", "thanks"})
_TRIMMED = ".,;:!?*_\"'“”‘’。，！？"
_APOSTROPHES = re.compile("['’]")


def gist(text: str) -> bytes:
    """Equal for near-duplicates."""
    words = [word.strip(_TRIMMED) for word in _APOSTROPHES.sub("", readable(text)).casefold().split()]
    telling = [word for word in words if word and word not in _FILLER] or words
    return blake2b(exact_bytes(" ".join(telling)), digest_size=16).digest()
