"""Telling a person's words from what WhatsApp writes around them, which differs from one export to the next."""

import re
from dataclasses import dataclass

MARK = "\u200e"  # iOS puts it before its own words.
FILE = re.compile(r"\u200e?(?:<\w[^<>\n :]*+[ :][^<>\n]++>|([^\n]{1,200}\.\w{2,5}) \([^()\n]{4,40}\))")
_LONGEST_LABEL = 300
_EDITED = re.compile(r" \u200e?<[^<>:\n]{4,60}>\Z")
_MENTION = re.compile("@\u2068[^\u2068\u2069]{0,100}\u2069")
_PLACE = re.compile(r"[^:\n]{1,30}: ?(https://maps\.google\.com/\S+)")
_VOTES = re.compile(r"^[^:\n]{1,20}: (.{1,200}) \(\d[^()\n]{0,20}\)$", re.MULTILINE)
# Android writes these as if they had been typed.
_STAND_INS = frozenset(
    phrase.casefold()
    for phrases in (
        "null|This message was deleted|You deleted this message|Waiting for this message",
        "Missed voice call|Missed video call|Verpasster Sprachanruf|Verpasster Videoanruf",
        "Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht",
        "Se eliminó este mensaje|Eliminaste este mensaje|Este mensaje fue eliminado",
        "Ce message a été supprimé|Vous avez supprimé ce message",
        "Mensagem apagada|Esta mensagem foi apagada|Você apagou esta mensagem",
        "Questo messaggio è stato eliminato|Hai eliminato questo messaggio",
        "Dit bericht is verwijderd|Je hebt dit bericht verwijderd",
        "Данное сообщение удалено|Вы удалили данное сообщение",
        "此消息已删除|这条消息已被删除|你删除了这条消息|你已删除这条消息|<省略影音内容>",
    )
    for phrase in phrases.split("|")
)


@dataclass(frozen=True, slots=True)
class Wording:
    words: str  # What a person typed.
    varies: bool = False  # WhatsApp wrote some of the text.
    edited: bool = False
    file: str | None = None  # Only Android's, since iOS numbers files afresh in each export.


def wording_of(text: str, kind: str) -> Wording:
    if kind == "context" or text[:60].rstrip(".。").casefold() in _STAND_INS:
        return Wording("", varies=True)
    words, file = text, None
    edit = _EDITED.search(text, max(0, len(text) - 70))
    if edit:
        words = text[: edit.start()]
    first, _, rest = words.partition("\n")
    if len(first) <= _LONGEST_LABEL and (label := FILE.fullmatch(first) or _is_bracketed(first)):
        words, file = rest, None if label is True else label[1]
    elif place := _PLACE.fullmatch(words):
        words = place[1]
    elif first.endswith(":") and len(first) < 20 and _VOTES.search(rest):
        words = _VOTES.sub(r"\1", rest.replace(MARK, ""))
    elif (mark := words.find(MARK, max(words.rfind("\n"), len(words) - _LONGEST_LABEL, 0))) >= 0:
        words = words[:mark]
    words = _MENTION.sub("@", words)
    return Wording(text) if words == text else Wording(words.strip(), True, bool(edit), file)


def _is_bracketed(line: str) -> bool:
    """Whether this stands for a file in a language that is written without spaces."""
    return line.startswith("<") and line.endswith(">") and not line.isascii() and line.count("<") == 1
