"""Secrets that are known by what is said of them: "my password is …", `API_KEY=…`, or the answer to a question."""

import re
from collections.abc import Iterator

from palazzo.masking import wording
from palazzo.masking.values import Span, is_stand_in, is_surely_password, looks_like_key, looks_like_password

REACH = 70  # How far from its name a value may start.
NEAR = 30
LONGEST_ANSWER = 120
MOST_WORDS = 8

# Patterns are matched against the text in lower case. Without groups this one is searched several times faster.
_NAME = re.compile(f"(?:{wording.PHRASE}|{wording.PASSWORD}|{wording.PIN}|{wording.KEY})(?![a-z])")
_PASSWORD, _PIN, _PHRASE = map(re.compile, (wording.PASSWORD, wording.PIN, wording.PHRASE))
_ALSO_ORDINARY = ("pass", "clave", "pw", "pwd")
_COMPOUND = re.compile(r"(?:api|access|secret|auth|private|db|pg)\Z")

_UNSPACED = r"\u2e80-\u9fff\uac00-\ud7af\uff00-\uff0f\uff1a-\uff20\u3000-\u303f"
_VALUE = re.compile(
    r"(?:[ \t]|\*\*|\r?\n){0,8}+(?:```\w{0,10}\n)?"
    r"(?:\\?[\"“„«「『‘'`](?P<quoted>[^\n\"”“»」』’'`]{1,200}?)\\?[\"”“»」』’'`]"
    rf"|[\"“'`]?(?P<bare>(?:(?!\\[n\"])[^\s\"`”{_UNSPACED}]){{1,500}}))"
)
_ASSIGNED = re.compile(
    r"(?:_[a-z0-9]{1,12})?(?:\\?[\"'`]\]?|\*\*)?[ \t]{0,20}(?::=|=>|=(?!=)|:(?!:)|：)|>(?=[^<>\s]+</)"
)
_ABOUT_IT = re.compile(r"_(?:id|file|path|name|url|uri|type|len|length|size|min|max|field|hint|count|ttl|days|prefix)")
_VARIABLE = re.compile(r"[A-Z][A-Z0-9_]{0,60}=[^\s=]")
_SCHEME = re.compile(r"[ \"']{0,3}(?:bearer|basic|token) ")
_DIGITS = re.compile(r"[\s*\"'“`#(]{0,4}(\d{3,12}(?:[ -]\d{2,6}){0,4}|\d(?:[ -]\d){3,7})(?![A-Za-z\d%]|[.,]\d)")
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|[。！？\n]")
_WORD = re.compile(r" ?([^\W\d_]+(?:[-_'’][^\W\d_]+){0,8})")
_WORDS = re.compile(r"[\s\"“'`]{0,4}((?:(?:\d{1,2}[.)] ?)?[a-z]{3,8}(?:,?\s{1,2}|\b)){12,24})")
_BEFORE_NAME = re.compile(
    rf"([^\s{_UNSPACED}]{{4,80}}) ?(?:(?:is|was|as|ist|est|es) (?:my|our|the|mein|das|mon|le|mi|la) (?:[\w-]+ ){{0,2}}"
    r"|是我[^\s，。]{0,8})\Z"
)
_ANY_VALUE = re.compile(rf"[^\s{_UNSPACED}]+")
_ASKING = re.compile(r"[?？吗]|什么|多少|\b(?:what|whats|send|give|tell|need|here)\b|(?:[:：是]|\bis)\s*\Z")
_KEY_IN_PROSE = re.compile(r"(?=(?:\D*\d){3})[\w+/=.:~-]{16,}", re.ASCII)
_CLOSERS = ".,;:)]}>*'’…?"


def find(text: str) -> Iterator[Span]:
    lower = _lower(text)
    for name in _names(text, lower):
        if _PHRASE.fullmatch(name[0]):
            spans = _phrase(lower, name)
        elif _PIN.fullmatch(name[0]):
            spans = _pin(lower, name)
        else:
            spans = _password(text, lower, name) if _PASSWORD.fullmatch(name[0]) else _key(text, lower, name)
        if span := next(spans, None):
            yield span


def answers(question: str, text: str) -> Iterator[Span]:
    """The secret in a short reply to a message that asks for one, or that ends by announcing it."""
    if len(text) > LONGEST_ANSWER:
        return
    lower = _lower(question := question[-LONGEST_ANSWER:].rstrip())
    names = [name[0] for name in _names(question, lower) if _PASSWORD.fullmatch(name[0]) or _PIN.fullmatch(name[0])]
    if set(names) - {"pass"} and _ASKING.search(lower):
        words = [_trimmed(text, *word.span()) for word in _ANY_VALUE.finditer(text)]
        for start, end in words:
            is_all = len(words) == 1 and end - start > 5 and _is_unusual(text[start:end].lower())
            if is_all or looks_like_password(text[start:end]):
                yield start, end


def _lower(text: str) -> str:
    return text.replace("İ", "i").lower()  # The only letter whose lower case is longer.


def _names(text: str, lower: str) -> Iterator[re.Match[str]]:
    """The names of secrets, but not those that end another word, such as "monkey" and "compass"."""
    for name in _NAME.finditer(lower):
        start = name.start()
        before = text[start - 1 : start]
        is_own_word = not (before.isascii() and before.isalpha()) or (before.islower() and text[start].isupper())
        if (
            is_own_word
            or len(name[0]) > 5
            or not name[0].isascii()
            or _COMPOUND.search(lower, max(start - 7, 0), start)
        ):
            yield name


def _password(text: str, lower: str, name: re.Match[str]) -> Iterator[Span]:
    yield from _assigned(text, lower, name, is_password=True)
    lead = max(name.start() - REACH, 0)
    is_owned = bool(wording.OWNER.search(lower, lead, name.start()))
    if name[0] == "pass" and not lower.startswith(" is ", name.end()):
        return
    for link in _links(lower, name):
        is_another_setting = link[0] == "=" and "," in lower[name.end() : link.start()]
        if is_another_setting or not (span := _value(text, link.end())):
            continue
        value, is_direct = text[slice(*span)], wording.WHOSE.fullmatch(lower, name.end(), link.start())
        is_quoted = text[span[0] - 1] in "\"“„«「『‘'`"
        if looks_like_password(value):
            yield span
        elif (is_direct or link[0] == "to") and name[0] not in _ALSO_ORDINARY and not is_stand_in(value):
            if is_quoted and len(value) > 3 and is_direct:
                yield span
            elif is_owned and link[0] != ":" and _is_stating(lower, name, link):
                yield from _plain_words(lower, span[0])
    if (span := _value(text, name.end())) and looks_like_password(text[slice(*span)]) and _is_apart(text, name):
        yield span
    if before := _BEFORE_NAME.search(lower, lead, name.start()):
        span = _trimmed(text, *before.span(1))
        if looks_like_password(text[slice(*span)]):
            yield span
    if name[0] not in _ALSO_ORDINARY and _is_apart(text, name):
        yield from _nearby(text, name)


def _nearby(text: str, name: re.Match[str]) -> Iterator[Span]:
    """Words in the name's sentence that can hardly be anything but a password, whatever the grammar around them."""
    start, end = max(name.start() - NEAR, 0), name.end() + NEAR
    start = max((stop.end() for stop in _SENTENCE_END.finditer(text, start, name.start())), default=start)
    end = stop.start() if (stop := _SENTENCE_END.search(text, name.end(), end)) else end
    for word in _ANY_VALUE.finditer(text, start, end + NEAR):
        span = _trimmed(text, *word.span())
        is_whole = word.start() < end and not text[word.start() - 1 : word.start()].isalnum()
        if is_whole and not span[0] <= name.start() < span[1] and is_surely_password(text[slice(*span)]):
            yield span


def _is_apart(text: str, name: re.Match[str]) -> bool:
    return text[name.end() : name.end() + 1] in " \t?.," or not name[0].isascii()


def _is_stating(lower: str, name: re.Match[str], link: re.Match[str]) -> bool:
    """Whether the link introduces the value: "to" does in "changed my password to", but not in "a password to"."""
    if link[0] not in ("to", "as"):
        return link[0].strip() not in ("be", "are", "=", "'s", "’s", "-", "–", "—")
    around = lower[max(name.start() - 30, 0) : link.start()]
    return link[0] == "to" and ("changed" in around or "set my" in around or "set the" in around)


def _key(text: str, lower: str, name: re.Match[str]) -> Iterator[Span]:
    yield from _assigned(text, lower, name, is_password=False)
    starts = [link.end() for link in _links(lower, name)] + [name.end()] * lower.startswith(" ", name.end())
    for start in starts:
        span = _value(text, start)
        if span and _KEY_IN_PROSE.fullmatch(value := text[slice(*span)]) and looks_like_key(value):
            yield span


def _assigned(text: str, lower: str, name: re.Match[str], *, is_password: bool) -> Iterator[Span]:
    """The value in `NAME=value`, `"name": "value"` and the like."""
    if not (sign := _ASSIGNED.match(lower, name.end())) or _ABOUT_IT.match(sign[0]):
        return
    scheme = _SCHEME.match(lower, sign.end())
    if not (span := _value(text, (scheme or sign).end())):
        return
    start, end = span
    if sign[0] == ">":
        end = start + len(text[start:end].partition("</")[0])
    value, gap = text[start:end], text[sign.end() : start]
    if is_stand_in(value) or value.lower() in wording.DESCRIBING or ("\n" in gap and "=" in (sign[0][-1], *value)):
        return
    is_quoted, is_variable = gap[-1:] in ('"', "'"), bool(_VARIABLE.match(text, name.start()))
    is_named_key = name[0] != "key" or lower[name.start() - 1 : name.start()] == "_"
    if is_variable and is_named_key and (is_password or not value.isdigit()) and len(value) > 3:
        yield start, end if is_quoted else _value_end(text, start)
    elif not is_password:
        if looks_like_key(value) and " " not in value and (name[0] != "key" or sum(map(str.isdigit, value)) > 2):
            yield start, end
    elif looks_like_password(value) or (is_quoted and len(value) > 3 and " " not in value and name[0] != "pass"):
        yield start, end
    elif name[0] != "pass" and "\n" not in gap and (sign[0][-1] != "=" or not gap):
        yield from (span for span in _plain_words(lower, start) if text[span[1] : span[1] + 1] in "\r\n;")


def _value_end(text: str, start: int) -> int:
    """Where a variable's value ends. Unlike one in a sentence, it keeps its last full stop or bracket."""
    value = _VALUE.match(text, start)
    return value.end() if value else start


def _pin(lower: str, name: re.Match[str]) -> Iterator[Span]:
    is_bare = name[0] == "pin"  # Also a pin on a map or a circuit board.
    starts = [name.end() + lower.startswith("码", name.end())]
    if sign := _ASSIGNED.match(lower, name.end()):
        starts.append(sign.end())
    starts += [link.end() for link in _links(lower, name) if not is_bare or link.start() - name.end() < 40]
    for start in starts:
        if (digits := _DIGITS.match(lower, start)) and len(digits[1]) > is_bare * 3:
            yield digits.span(1)
    before = _BEFORE_NAME.search(lower, max(name.start() - REACH, 0), name.start())
    if before and before[1].isdigit():
        yield before.span(1)


def _phrase(lower: str, name: re.Match[str]) -> Iterator[Span]:
    for link in _links(lower, name):
        if (words := _WORDS.match(lower, link.end())) and not {"the", "and", "for"} & set(words[1].split()[:12]):
            yield words.start(1), words.start(1) + len(words[1].rstrip())


def _links(lower: str, name: re.Match[str]) -> Iterator[re.Match[str]]:
    """The words and signs after a name, in its sentence, that may introduce its value."""
    stop = _SENTENCE_END.search(lower, name.end(), name.end() + REACH)
    return wording.LINK.finditer(lower, name.end(), stop.start() if stop else name.end() + REACH)


def _value(text: str, start: int) -> Span | None:
    if not (value := _VALUE.match(text, start)):
        return None
    return value.span("quoted") if value["quoted"] else _trimmed(text, *value.span("bare"))


def _trimmed(text: str, start: int, end: int) -> Span:
    """Without the signs of the sentence around it."""
    value = text[start:end].lstrip("\"“'`")
    if not is_stand_in(value):
        return end - len(value), end - len(value) + len(value.rstrip(_CLOSERS + '"”`'))
    return start, end


def _plain_words(lower: str, start: int) -> Iterator[Span]:
    """A value of ordinary words, if they do not read as the rest of a sentence."""
    words: list[str] = []
    end = start
    while len(words) <= MOST_WORDS and (word := _WORD.match(lower, end)) and word[1] not in wording.JOINING:
        words.append(word[1])
        end = word.end()
    if not words or len(words) > MOST_WORDS or end - start < 4:
        return
    if not wording.OPENING.intersection(words) and _is_unusual(words[0] if len(words) < 3 else max(words, key=len)):
        yield start, end
    elif len(words[0]) > 5 and _is_unusual(words[0]):
        yield start, start + len(words[0])


def _is_unusual(word: str) -> bool:
    """Whether a word could be a password, and not something said about one."""
    is_listed = word in wording.DESCRIBING or word.partition("-")[0] in wording.OPENING
    return not is_listed and not (word.endswith(wording.ENDINGS) and len(word) < 13) and not is_stand_in(word)
