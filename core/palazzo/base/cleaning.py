"""What of a drawer is prose. Cleaning serves display and indexing; the drawer keeps the original.

The keyword index can only forget a drawer by being told its words again, so a change to these rules needs a migration
that rebuilds that index.
"""

import json
import re

# How iOS names a file anywhere in a message, and Android on its first line.
WHATSAPP_FILE = re.compile(
    r"\u200e?<[^<>:：\n]{1,40}[:：] ?([^<>\n]{1,255})>|\A([^\n]{1,255}\.\w{0,5}) ?[(（][^()\n]{2,40}[)）]$",
    re.MULTILINE,
)

_CHATGPT_SPAN = re.compile("\ue200([^\ue200\ue201]*)\ue201")
_STRAY_MARKER = re.compile("[\ue200-\ue206]")
_OLD_CITATION = re.compile("【[0-9:]{1,12}†[^【】\n]{0,200}】")
_GROK_CARD = re.compile(r"<grok:render\b(?:(?!<grok:render).){0,2000}?</grok:render>", re.DOTALL)
_WRAPPER_TAG = re.compile(r"</?xaiArtifact\b[^<>]{0,1000}>")
_CANVAS_FENCE = re.compile(r"^:::(?:writing\{[^\n]*\})?[ \t]*$", re.MULTILINE)
_INLINE_FILE = re.compile(r"data:[\w.+/-]{1,100};base64,[A-Za-z0-9+/=]{200,}")


def readable(text: str) -> str:
    """The text without citation markers and inline files, and with the words that markers held."""
    if not text.isascii():
        text = _STRAY_MARKER.sub("", _CHATGPT_SPAN.sub(_words_of_span, text))
        if "†" in text:
            text = _OLD_CITATION.sub("", text)
    if "<grok:render" in text:
        text = _GROK_CARD.sub("", text)
    if "xaiArtifact" in text:
        text = _WRAPPER_TAG.sub("", text)
    if ":::writing" in text:
        text = _CANVAS_FENCE.sub("", text)
    if ";base64," in text:
        text = _INLINE_FILE.sub("data:", text)
    return text


def _words_of_span(span: re.Match[str]) -> str:
    kind, *fields = span[1].split("\ue202")
    if not fields:
        return ""
    if kind == "url":
        has_target = len(fields) > 1 and fields[1].startswith(("http://", "https://"))
        return f"[{fields[0]}]({fields[1]})" if has_target else fields[0]
    return _entity_name(fields[0]) if kind.endswith("entity") else ""


def _entity_name(payload: str) -> str:
    try:
        match json.loads(payload):
            case [_, str(name), *_] | [str(name)] | str(name):
                return name
    except (ValueError, RecursionError):
        pass  # The payload is sometimes the bare name.
    return payload
