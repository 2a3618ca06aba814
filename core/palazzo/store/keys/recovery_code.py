"""The recovery code: 160 random bits, spelled so that it survives being copied by hand."""

import secrets
import unicodedata

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which has no I, L, O or U.
_LOOK_ALIKES = str.maketrans("ILO", "110")
GROUPS, GROUP_LENGTH = 8, 4


def new_code() -> str:
    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(GROUPS * GROUP_LENGTH)))


def read_code(typed: str) -> str | None:
    """The code as `new_code` spells it, whatever its case, spaces and dashes. None if the text is not one."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper().translate(_LOOK_ALIKES)
    return _grouped(letters) if len(letters) == GROUPS * GROUP_LENGTH and set(letters) <= set(_ALPHABET) else None


def _grouped(letters: str) -> str:
    return "-".join(letters[at : at + GROUP_LENGTH] for at in range(0, len(letters), GROUP_LENGTH))
