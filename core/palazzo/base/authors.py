"""How an assistant's words are signed: with its client's name, and beside that any other name that it gave itself."""

import unicodedata

UNNAMED_ASSISTANT = "assistant"

_AS = " (as "
_USER_NAMES = frozenset(
    ("you", "yourself", "me", "myself", "i", "user", "theuser", "human", "owner", "theowner", "我", "你", "您", "用户")
)
# A digit, and Cyrillic, Greek, Armenian and small capital letters, that look like those of "you".
_LOOK_ALIKES = str.maketrans("\u0443\u04af\u03b3\u028f0\u043e\u03bf\u0585\u1d0f\u03c5\u057d\u1d1c", "yyyyooooouuu")


def signature(client: str, name: str | None = None) -> str:
    """The speaker of what this client writes, such as `codex` or `codex (as Reviewer)`.

    The client comes first, where no shortening removes it. One whose name could pass for the user's is put in quotes.
    """
    client, name = printable(client).replace(_AS, " ("), printable(name or "")
    if not client.isascii() or not _letters(client) or is_users_name(client) or is_users_name(client.split()[0]):
        client = f"{UNNAMED_ASSISTANT} “{client}”"
    if name.lower() == client.lower():
        return name
    return f"{client}{_AS}{name})" if name else client


def signer(speaker: str) -> str:
    """Who really wrote under this signature."""
    return speaker.partition(_AS)[0] if speaker.endswith(")") else speaker


def given_name(speaker: str) -> str:
    """The name that was written under, which is the signer's own if it gave no other."""
    return speaker.partition(_AS)[2][:-1] if signer(speaker) != speaker else speaker


def is_users_name(name: str) -> bool:
    """Whether a name stands for the user, whatever its case, accents, spacing or look-alike letters."""
    return _letters(name) in _USER_NAMES


def is_same_name(one: str, other: str) -> bool:
    return _letters(one) == _letters(other)


def printable(name: str) -> str:
    """A name on one line, without invisible characters, which could hide or reorder the signature around it."""
    return " ".join("".join(c for c in name if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf")).split())


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold().translate(_LOOK_ALIKES)))
