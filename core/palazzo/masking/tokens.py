"""Secrets that are known by their shape: services' keys and tokens, private keys, and passwords in addresses."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from palazzo.masking.values import Span, is_stand_in

LONGEST_WORD = 4096
LONGEST_UNKNOWN_KEY = 600  # Random text that is longer is an encoded file.
# The rule set's patterns are not linear, so each is shown only the start of one word and what stands before it.
SHOWN_CHARACTERS = 300
LEAD_CHARACTERS = 40

_LONG_WORD = re.compile(r"(?<![\w+/.~-])[\w+/.~-]{19,}={0,2}", re.ASCII)
_PIECE = re.compile(r"[A-Za-z0-9_-]{20,}")
_SYLLABLE = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")
_DIGIT = re.compile("[0-9]")
# Prefixes that the rule set lacks, and keys in hexadecimal, which do not look random.
_PREFIXED = re.compile(
    r"(?:(?:sk|key|api|pat|tok(?:en)?|secret|shp[a-z]{2}|do[opr]|sbp|PMAK)[_-](?:\w{1,8}[_-]){0,2}|dapi)[0-9a-f]{24}"
    r"|(?:AIza|glpat-|pplx-|xai-|gsk_|hf_|r8_|sk-(?:ant|proj)-|github_pat_)(?=[\w-]*[A-Z])[\w-]{20}"
)
# Random, and no secret: ids of messages and calls, checksums, public keys and inline files.
_PUBLIC = re.compile(r"(?:toolu|srvtoolu|call|msg|req|resp|chatcmpl|file|sha\d+)[_-]|AAAA[BCE]")
_BEFORE_PUBLIC = re.compile(r"(?:base64,|SHA256:|\b(?:id|[a-z]+_id|sig|hash|si|usp|list|v|[a-z]+clid)\"?[=:] ?\"?)\Z")
_PRIVATE_KEY = re.compile(
    r"(?:BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?[- ]{0,6}|Private-Lines: \d+)"
    r"(?:(?:\s|\\[rn]){1,8}(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,100}){0,4}"
    r"(?:[\s>\"',+]|\\[rn]){0,40}+"
    r"((?:[A-Za-z0-9+/=]{16,}+(?:[\s>\"',]|\\[rn]|\\/){0,40}+(?:\d{1,6}[\t→])?)++"
    r"(?:[A-Za-z0-9+/=\s\\]{1,40}?(?=-{4}))?)"
)
_IN_ADDRESS = re.compile(r"://[^\s:/@]{0,100}:([^\s/]{1,200})@[\w\[]")
_IN_COMMAND = re.compile(
    r"curl\b[^\n]{0,200}? (?:-u|--user) ?[\"']?[^\s:]{1,100}:([^\s\"']{1,200})"
    r"|mysql(?:dump)?\b[^\n]{0,200}? -p[\"']?([^\s\"']{1,200})|sshpass -p ?[\"']?([^\s\"']{1,200})"
    r"|IDENTIFIED (?:WITH \w{1,40} )?BY [\"']([^\n\"']{1,200})"
)


def find(text: str) -> Iterator[Span]:
    if "PRIVATE KEY" in text or "Private-Lines" in text:
        for block in _PRIVATE_KEY.finditer(text):
            yield block.start(1), block.start(1) + len(block[1].rstrip())
    for pattern, signs in ((_IN_ADDRESS, ("://",)), (_IN_COMMAND, ("curl", "mysql", "sshpass", "IDENTIFIED"))):
        if any(sign in text for sign in signs):
            for match in pattern.finditer(text):
                if not is_stand_in(match[group := match.lastindex or 0]):
                    yield match.span(group)
    for word in _LONG_WORD.finditer(text):
        if not word[0].islower() or _DIGIT.search(word[0]):
            follows_escape = text[word.start() - 1 : word.start() + 1] in ("\\n", "\\t")  # As in a tool's JSON.
            yield from _in_word(text, word.start() + follows_escape, word.start() + len(word[0].rstrip(".")))


def _in_word(text: str, start: int, end: int) -> Iterator[Span]:
    word, lead = text[start:end], max(start - LEAD_CHARACTERS, 0)
    if _PUBLIC.match(word) or not _PIECE.search(word.replace("/", "").replace("+", "")):
        return
    is_address = word.startswith("/") and word.count("/") > 1 and "+" not in word and not word.endswith("=")
    is_public = "/webhooks/" not in word if is_address else _BEFORE_PUBLIC.search(text, lead, start)
    if _PREFIXED.match(word) or (not is_public and len(word) <= LONGEST_UNKNOWN_KEY and _is_random(word)):
        yield start, end
    elif any(map(_is_mixed, _PIECE.findall(word, 0, SHOWN_CHARACTERS))):
        shown = text[lead : min(end + 1, start + SHOWN_CHARACTERS)]
        if any(lead + match.end() > start + 8 for rule in _rule_set() for match in rule.finditer(shown)):
            yield start, end


def _is_mixed(piece: str) -> bool:
    """Whether it is more than words joined by signs. Only then is the rule set, which is slow to load, asked."""
    return any(len(part) >= 16 and not (part.islower() and part.isalpha()) for part in re.split("[_-]", piece))


def _is_random(word: str) -> bool:
    """Whether letters of both cases and digits alternate too often for words, names or a checksum."""
    for piece in _PIECE.findall(word.replace("/", "").replace("+", "")):
        syllables = _SYLLABLE.findall(piece)
        short = [part for part in syllables if len(part) < 4 or not part[1:].islower()]
        cases = sum(a.islower() and b.isupper() for a, b in pairwise(piece))
        covered = sum(map(len, short))
        if cases >= 2 and len(short) >= 8 and covered >= 0.55 * len(piece) and len(piece) < 3.6 * len(syllables):
            return True
    return False


@cache
def _rule_set() -> tuple[re.Pattern[str], ...]:
    """The patterns of detect-secrets. Its scanner is never run, as that can send a secret to its issuer to test it."""
    from detect_secrets.core.plugins.util import get_mapping_from_secret_type_to_class

    detectors: Iterable[type] = get_mapping_from_secret_type_to_class().values()
    wanted = (kind for kind in detectors if kind.__name__ not in ("IPPublicDetector", "BasicAuthDetector"))
    return tuple(pattern for kind in wanted for pattern in getattr(kind(), "denylist", ()))
