"""WhatsApp's exported chat, from iOS or Android, in any language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from palazzo.base.errors import UnreadableInput
from palazzo.importing.conversation import ChatMessage, Finding, ImportOptions, Notice, Part
from palazzo.importing.formats.messengers.days import Chat
from palazzo.importing.formats.messengers.whatsapp_dates import ORDERS, Stamp, choose_order, day_of, stamp_of
from palazzo.importing.formats.messengers.whatsapp_names import name_from_files, plain_name
from palazzo.importing.readers.entries import InputFile
from palazzo.store.origins import content_key
from palazzo.store.records import Kind

SOURCE = "WhatsApp"
_MARK = "\u200e"
_LINES_ABOVE = 3  # A title that someone typed above the chat.
_SPEAKER = re.compile(r"([^:：]{1,80})[:：](?!//)[ \u00a0]?")
_LOG_LEVEL = re.compile(r"\b(DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL|CRITICAL|TRACE)\b")
_FILE = re.compile(r"\u200e?(<\w[^<>\n]*[ :][^<>\n]+>|[^\n]{1,200}\.\w{2,5} \([^()\n]{4,40}\))")
_QUOTED = re.compile(r'["“„«]\s?([^"“”«»]{1,100}?)\s?["”“»]')
_ATTACHED_NAME = re.compile(r"[0-9]{8}-|DOC-[0-9]{8}-WA")
_BANNER = re.compile("\u200e|WhatsApp|end-to-end|Ende-zu-Ende|extremo a extremo|bout en bout|ponta a ponta")
_SHORTEST_BANNER = 30


@dataclass(slots=True)
class _Post:
    stamp: Stamp
    speaker: str | None
    lines: list[str]

    @property
    def text(self) -> str:
        """Blank lines before the next message are the file's."""
        last = max((number for number, line in enumerate(self.lines) if line.strip()), default=0)
        return "\n".join(self.lines[: last + 1])


def recognises(entry: InputFile) -> bool:
    lines = list(islice(filter(str.strip, entry.head.splitlines()), 200))
    if entry.path.suffix.lower() == ".log" or not any(map(stamp_of, lines[: _LINES_ABOVE + 1])):
        return False
    if entry.head.lstrip().startswith(("{", "[{", "<")):
        return False
    posts = [_post(line, stamp) for line in lines if (stamp := stamp_of(line))]
    # Programs' logs start their lines alike.
    if 2 * sum(bool(_LOG_LEVEL.search(post.speaker or post.text[:40])) for post in posts) >= len(posts):
        return False
    if _is_named_so(entry):
        return True
    return any(post.speaker for post in posts) and (len(posts) > 1 or stamp_of(lines[0]) is not None)


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    if _was_attached(entry):
        yield Notice(f"{entry.bundle.name} was sent as a file inside the chat. To keep it too, import it by itself.")
        return
    above: list[str] = []
    posts: list[_Post] = []
    try:
        for line in _lines(entry):
            # A line in the other system's style was pasted into a message.
            if (stamp := stamp_of(line)) and (not posts or stamp.bracketed == posts[0].stamp.bracketed):
                posts.append(_post(line, stamp))
            else:
                (posts[-1].lines if posts else above).append(line)
    except UnreadableInput:
        yield from _rooms(entry, above, posts, options) if posts else ()
        raise
    if not posts:
        raise UnreadableInput("No message in this WhatsApp chat can be read.")
    if not options.chats_only or _is_surely_whatsapp(entry, posts):
        yield from _rooms(entry, above, posts, options)


def _was_attached(entry: InputFile) -> bool:
    outer = entry.bundle.parent
    if outer is None or not _ATTACHED_NAME.match(entry.bundle.name):
        return False
    return any(_is_named_so(beside) for path, beside in outer.entries.items() if path.suffix == ".txt")


def _is_named_so(entry: InputFile) -> bool:
    return entry.name == "_chat.txt" or name_from_files(entry) is not None


def _is_surely_whatsapp(entry: InputFile, posts: list[_Post]) -> bool:
    """Minutes and diaries can look like a chat. Where nobody chose the file, it takes more than looks."""
    banner = _kind(posts[0]) == "context" and _BANNER.search(posts[0].text)
    return bool(banner) or _is_named_so(entry)


def _lines(entry: InputFile) -> Iterator[str]:
    """Line ends belong to the file, not to the messages: a copy saved on another system is the same chat."""
    for line in entry.lines():
        yield from line.removesuffix("\n").rstrip("\r").split("\r")


def _post(line: str, stamp: Stamp) -> _Post:
    rest = line[stamp.end :]
    match = _SPEAKER.match(rest)
    # A notice can quote a group's name that has a colon in it.
    if not match or sum(map(match[1].count, '"“”„«»')) % 2 or not plain_name(match[1]):
        return _Post(stamp, None, [rest])
    return _Post(stamp, plain_name(match[1]), [rest[match.end() :]])


def _rooms(entry: InputFile, above: list[str], posts: list[_Post], options: ImportOptions) -> Iterator[Finding]:
    chat = _chat(entry, posts)
    order, unsure = choose_order([post.stamp for post in posts], options.date_order)
    if unsure or options.date_order not in (None, order):
        yield Notice(_order_notice(chat, posts, order, options.date_order))
    days: dict[str, list[ChatMessage]] = {}
    for post in posts:
        day = day_of(post.stamp.numbers, order)
        name = day.isoformat() if day else post.stamp.written
        if day is None and name not in days:
            yield Notice(f"“{chat.name}” has dates that Palazzo cannot read. Their messages are kept without a time.")
        time = datetime.combine(day, post.stamp.clock).timestamp() if day else None
        # Not the speaker, whose name changes with the address book; not the seconds, which only iOS gives.
        key = content_key(post.stamp.clock.isoformat("minutes"), post.text)
        message = ChatMessage("other", post.speaker or SOURCE, [Part(post.text, _kind(post))], time, key=key)
        days.setdefault(name, []).append(message)
    if title := "\n".join(above).strip("\n"):
        next(iter(days.values())).insert(0, ChatMessage("other", SOURCE, [Part(title, "context")]))
    for name, messages in days.items():
        yield chat.room(name, messages)


def _kind(post: _Post) -> Kind:
    text = post.text
    if post.speaker is None:
        return "context"
    if _FILE.fullmatch(text) or (post.stamp.marked and text.startswith(_MARK) and "\n" not in text):
        return "attachment"
    # iOS marks its own words. Polls and shared places are marked too, but a person chose them.
    return "context" if text.startswith(_MARK) and "\n" not in text and "://" not in text else "speech"


def _chat(entry: InputFile, posts: list[_Post]) -> Chat:
    first = posts[0]
    # iOS signs the opening banner with the chat's name, which survives a renamed file.
    signed = _kind(first) == "context" and len(first.text) >= _SHORTEST_BANNER and first.speaker
    if name := signed or name_from_files(entry):
        return Chat(SOURCE, name, name)
    speakers = list(dict.fromkeys(post.speaker for post in posts if post.speaker))
    quoted = (_QUOTED.search(post.text) for post in posts[:3] if post.speaker is None)
    if group := next((plain_name(match[1]) for match in quoted if match), None):
        return Chat(SOURCE, group, group)
    # The first two speakers stay the same as the chat grows.
    pair = ", ".join(sorted(speakers[:2])) or SOURCE
    return Chat(SOURCE, pair, f"{pair} and others" if len(speakers) > 2 else pair)


def _order_notice(chat: Chat, posts: list[_Post], order: str, wanted: str | None) -> str:
    if wanted and wanted != order:
        return f"The dates in “{chat.name}” cannot have the {ORDERS[wanted]}, so they were read {ORDERS[order]}."
    if wanted:
        return (
            f"The dates in “{chat.name}” were read {ORDERS[order]}, as you chose. If you imported this chat "
            "before with another order, it is now here twice: undo the earlier import on the Import page."
        )
    stamp = next((post.stamp for post in posts if len(set(post.stamp.numbers[:2])) > 1), posts[0].stamp)
    return (
        f"The order of day and month in “{chat.name}” is unclear. It was read {ORDERS[order]}, so {stamp.written} is "
        f"{day_of(stamp.numbers, order)}. If that is wrong, first undo this import on the Import page, "
        "then choose the date order and import it again."
    )
