"""Telling a secret from the placeholder, code or ordinary word that may stand in its place."""

import re

Span = tuple[int, int]

MASK = "•"

_PLACEHOLDER = re.compile(
    r"(?:your|my|the|new|old|some|insert|enter|user|db)?[-_ ]?(?:pass(?:word|wd)?|pwd|secret|token|(?:api[-_ ]?)?key)s?"
    r"|(?:your|insert|enter|replace)(?:[-_ ][a-z_ -]*|[a-z]*(?:key|token|secret|password)(?:here)?)"
    r"|[a-z_ -]*[-_ ](?:here|password|token|secret|key)|[a-z_-]{0,8}(?:x{3,}|\*{3,}|\.{3}|…|•+)[x*.•_-]*"
    r"|<[a-z][\w-]*|<.*>|\[.*\]|\{.*\}|\$\{.*|\$\(.*|%\(?\w*\)?[s%]|\W*",
    re.IGNORECASE,
)
_CODE = re.compile(
    r"(?![A-Z][a-z]+\.\w+\d!?\Z)"  # A name and a number after a full stop make a common kind of password.
    r"[$@:&*+]?[A-Za-z_][A-Za-z_]*(?:(?:\.|->|::|\?\.)[A-Za-z_]\w*)+(?:[(\[<].*|!)?"  # A member, a file or a host.
    r"|[A-Za-z_]\w*(?:[(\[](?:[\"'].*|\w*[)\]]?)|<[A-Za-z]+>?)|\$[A-Z_]+|\$[a-z_]+|\$\d"  # A call or a variable.
    r"|(?:(?:https?:)?//|www\.|~?/[a-z]+/|\.\.?/).*|[\w.+-]+@[\w-]+\.[a-z.]{2,8}"
)
_TECHNICAL = re.compile(
    r"(?:sha|md|aes|rsa|wpa|utf|base|argon|pbkdf|oauth|fido|u?int|varchar|ipv|tls|erc|bip)-?\d+(?:id|-\w+)?|[12]fa"
    r"|1password|\d+(?:st|nd|rd|th|s|x|%|\+|-\d+|\.\d+)|\d+-[a-z-]+|[$€£¥₹₩][\d.,]+|\(\d+",
    re.IGNORECASE,
)
_SYMBOL_INSIDE = re.compile(r"[A-Za-z][!@#$%^&*+=?~]+[A-Za-z]|[A-Za-z][@#$%^&]$")


def is_stand_in(value: str) -> bool:
    """Whether this only stands for a secret, as `<your key>` and `os.environ["KEY"]` do."""
    return len(value) < 80 and bool(_PLACEHOLDER.fullmatch(value) or _CODE.fullmatch(value))


def looks_like_password(value: str) -> bool:
    """Whether this is no ordinary word or small number: it has digits or signs among its letters."""
    if len(value) < 4 or is_stand_in(value) or _TECHNICAL.fullmatch(value):
        return False
    return any(map(str.isdigit, value)) or bool(_SYMBOL_INSIDE.search(value))


def is_surely_password(value: str) -> bool:
    """Whether this is so unlike a word or a model number that being near the word "password" is enough."""
    is_mixed = re.search("[a-z]{2}", value) and re.search(r"\d", value)
    return 8 <= len(value) <= 40 and bool(is_mixed) and looks_like_password(value) and not re.search("[-/=(]", value)


def looks_like_key(value: str) -> bool:
    """Whether this is long, and mixes letters with digits."""
    return len(value) >= 12 and looks_like_password(value) and any(map(str.isalpha, value))
