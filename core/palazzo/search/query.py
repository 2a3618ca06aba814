"""The search box's syntax, parsed once into a value. No text is a syntax error: what is not an operator is words."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from palazzo.base.errors import InvalidRequest
from palazzo.base.times import parse_moment
from palazzo.store.records import Kind

FILTERS = ("wing", "from", "source", "before", "after", "has", "kind")
# With any other value, these two are plain words.
CHOICES = {"has": ("picture", "file", "link", "code"), "kind": get_args(Kind)}

OperatorName = Literal["phrase", "without", "wing", "from", "source", "before", "after", "has", "kind"]

_QUOTED = r'["“„](?P<quoted>[^"“”„]*)["”“]'
_TOKEN = re.compile(
    rf"(?:(?<!\S)(?:(?P<filter>{'|'.join(FILTERS)}):|(?P<minus>-)(?=[^\W\d]|[\"“„])))?(?:{_QUOTED}|(?P<bare>\S[^\s\"“„]*))",
    re.IGNORECASE,
)
# It says that a conversation is sought, and nothing of which.
_FRAME = re.compile(r"^(?:the|that|a|my|our) (?:one|chat|conversation|thread) (?:about|where|in which) ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Operator:
    """`start` and `end` are its place in the text, so that the window can show it as a chip and remove it."""

    name: OperatorName
    value: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Query:
    words: str  # What is left to rank by: plain words and phrases.
    operators: tuple[Operator, ...]

    def values(self, name: OperatorName) -> list[str]:
        return [operator.value for operator in self.operators if operator.name == name]


def parse_query(text: str) -> Query:
    words, operators, done = [], [], 0
    for token in _TOKEN.finditer(text):
        if operator := _operator(token):
            operators.append(operator)
            words += [text[done : token.start()], f" {operator.value} " if operator.name == "phrase" else " "]
            done = token.end()
    plain = " ".join("".join([*words, text[done:]]).split())
    return Query(plain if operators and operators[0].name == "phrase" else _FRAME.sub("", plain), tuple(operators))


def _operator(token: re.Match[str]) -> Operator | None:
    value = (token["bare"] or token["quoted"]).strip()
    name = "without" if token["minus"] else (token["filter"] or "").lower() or ("phrase" if token["quoted"] else None)
    if name is None or not value:
        return None
    if name in CHOICES and (value := value.lower()) not in CHOICES[name]:
        return None
    if name in ("before", "after"):
        try:
            parse_moment(value)
        except InvalidRequest:
            return None
    return Operator(name, value, *token.span())  # type: ignore[arg-type]
