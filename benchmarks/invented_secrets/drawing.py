"""Drawing secrets from their shapes."""

import base64
import json
import re
import string
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

ALPHABETS = {
    "a": string.ascii_letters + string.digits,
    "u": string.ascii_letters + string.digits + "-_",
    "b": string.ascii_letters + string.digits + "+/",
    "U": string.ascii_uppercase + "234567",
    "l": string.ascii_lowercase + string.digits,
    "h": "0123456789abcdef",
    "d": string.digits,
    "s": "!@#$%&*",
}
WORDS = "marigold walrus lantern biscuit juniper falcon pebble saffron tundra velvet otter harbor".split()  # noqa: SIM905

Draw = Callable[[Random], str]


class Kind(NamedTuple):
    name: str
    values: Sequence[str | Draw]  # In a shape, `<a20>` is twenty characters of an alphabet, and `<w1>` is a word.
    sentences: Sequence[str]  # `§` stands for the secret.


class Case(NamedTuple):
    kind: str
    text: str
    secret: str

    def is_hidden_in(self, shown: str) -> bool:
        """Whether none of the secret's letters and digits is left, apart from a private key's first and last lines."""
        start = self.text.index(self.secret)
        left = re.sub("-----[A-Z ]+-----|\\\\n", "", shown[start : start + len(self.secret)])
        return not any(map(str.isalnum, left))


def drawn(shape: str | Draw, random: Random) -> str:
    def part(match: re.Match[str]) -> str:
        if match[1] in "wW":
            words = " ".join(random.sample(WORDS, int(match[2])))
            return words.title() if match[1] == "W" else words
        return "".join(random.choices(ALPHABETS[match[1]], k=int(match[2])))

    return re.sub(r"<(\w)(\d+)>", part, shape) if isinstance(shape, str) else shape(random)


def cases(kinds: Sequence[Kind], seed: int) -> Iterator[Case]:
    """Every kind's every shape in its every sentence."""
    random = Random(seed)
    for kind in kinds:
        for shape in kind.values:
            for sentence in kind.sentences:
                secret = drawn(shape, random)
                yield Case(kind.name, sentence.replace("§", secret), secret)


def card(issuer: str, groups: Sequence[int], separator: str) -> Draw:
    def draw(random: Random) -> str:
        body = issuer + drawn(f"<d{sum(groups) - len(issuer) - 1}>", random)
        total = sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(reversed(body)))
        digits = iter(f"{body}{-total % 10}")
        return separator.join("".join(next(digits) for _ in range(length)) for length in groups)

    return draw


def private_key(kind: str, line_end: str) -> Draw:
    def draw(random: Random) -> str:
        lines = [drawn("<b64>", random) for _ in range(6)] + [drawn("<b10>==", random)]
        return line_end.join([f"-----BEGIN {kind}PRIVATE KEY-----", *lines, f"-----END {kind}PRIVATE KEY-----"])

    return draw


def web_token(random: Random) -> str:
    parts = ({"alg": "HS256", "typ": "JWT"}, {"sub": drawn("<d9>", random), "role": "admin"})
    encoded = (base64.urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=") for part in parts)
    return ".".join([*encoded, drawn("<u43>", random)])
