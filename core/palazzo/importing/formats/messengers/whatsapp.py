"""WhatsApp's exported chat, from iOS or Android, in any language."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import islice

from palazzo.base.cleaning import WHATSAPP_FILE
from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import (
    AttachedFile,
    ChatMessage,
    ChatWithoutIds,
    Finding,
    ImportOptions,
    Line,
    Notice,
    Part,
)
from palazzo.importing.formats.messengers.days import Chat
from palazzo.importing.formats.messengers.whatsapp_dates import ORDERS, Numbers, Stamp, choose_order, day_of, stamp_of
from palazzo.importing.matching.known import SOURCE
from palazzo.importing.matching.wording import FILE, MARK
from palazzo.importing.readers import attached_files
from palazzo.importing.readers.input_files import InputFile
from palazzo.store.records import Kind

_LINES_ABOVE = 3  # A title that someone typed above the chat.
_SPEAKER = re.compile(r"([^:：]{1,80})[:：](?!//)[ \u00a0]?")
_LOG_LEVEL = re.compile(r"\b(DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL|CRITICAL|TRACE)\b")
_QUOTED = re.compile(r'["“„«]\s?([^"“”«»]{1,100}?)\s?["”“»]')
_ATTACHED_NAME = re.compile(r"[0-9]{8}-|DOC-[0-9]{8}-WA")
_BANNER = re.compile("\u200e|WhatsApp|end-to-end|Ende-zu-Ende|extremo a extremo|bout en bout|ponta a ponta")
_SHORTEST_BANNER = 30
_LONGEST_NOTICE = 90  # Only the banner is longer.
_ENCRYPTED = re.compile("crypt|verschlüsselt|cifrad|crittograf|criptograf|versleuteld|шифр|加密|暗号化|암호화")
_WITH = "with|mit|con|com|avec|met|med|dengan|z|s|с|з|cu|με|kanssa|henkilön|ile|với|مع|עם"
_PATTERNS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"WhatsApp[ _-]Chat[ _]-[ _](.+)",
        rf".{{0,30}}WhatsApp.{{0,20}}?[ _](?:{_WITH}|-)[ _](.+)",
        r"[与與](.{1,300}?) ?的 ?WhatsApp.*",
        r"^(.{1,300}?) ?(?:との|님과의|ile|के साथ) ?WhatsApp.*",
    )
)
_ENDING = re.compile(r"(?: ?\(\d+\))?(?:\.txt|\.zip){0,9}(?: ?\(\d+\))?(?:\.txt|\.zip)?$", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2068\u2069\ufeff"))


@dataclass(slots=True)
class _Post:
    stamp: Stamp
    speaker: str | None
    lines: list[str]

    @property
    def text(self) -> str:
        """The message, less the blank lines before the next one."""
        if len(self.lines) == 1:
            return self.lines[0]
        last = max((number for number, line in enumerate(self.lines) if line.strip()), default=0)
        return "\n".join(self.lines[: last + 1])


def recognises(file: InputFile) -> bool:
    lines = list(islice(filter(str.strip, file.head.splitlines()), 200))
    if file.path.suffix.lower() == ".log" or not any(map(stamp_of, lines[: _LINES_ABOVE + 1])):
        return False
    if file.head.lstrip().startswith(("{", "[{", "<")):
        return False
    posts = [_post(line, stamp) for line in lines if (stamp := stamp_of(line))]
    # Programs' logs start their lines alike.
    if 2 * sum(bool(_LOG_LEVEL.search(post.speaker or post.text[:40])) for post in posts) >= len(posts):
        return False
    if _has_whatsapp_name(file):
        return True
    return any(post.speaker for post in posts) and (len(posts) > 1 or stamp_of(lines[0]) is not None)


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    if _was_attached(file):
        yield Notice(Message("messengers.attached_chat", name=file.bundle.name))
        return
    above: list[str] = []
    posts: list[_Post] = []
    try:
        for line in _lines(file):
            # A line in the other system's style was pasted into a message.
            if (stamp := stamp_of(line)) and (not posts or stamp.bracketed == posts[0].stamp.bracketed):
                posts.append(_post(line, stamp))
            else:
                (posts[-1].lines if posts else above).append(line)
    except UnreadableInput:
        yield from _whole_chat(file, above, posts, options) if posts else ()
        raise
    if not posts:
        raise UnreadableInput(Message("messengers.whatsapp_empty"))
    if not options.chats_only or _is_surely_whatsapp(file, posts):
        yield from _whole_chat(file, above, posts, options)


def _was_attached(file: InputFile) -> bool:
    outer = file.bundle.parent
    if outer is None or not _ATTACHED_NAME.match(file.bundle.name):
        return False
    return any(_has_whatsapp_name(beside) for path, beside in outer.files.items() if path.suffix == ".txt")


def _has_whatsapp_name(file: InputFile) -> bool:
    return file.name == "_chat.txt" or name_from_files(file) is not None


def _is_surely_whatsapp(file: InputFile, posts: list[_Post]) -> bool:
    """Whether it has WhatsApp's banner or file name. Minutes and diaries can look like a chat too."""
    banner = _kind(posts[0]) == "context" and _BANNER.search(posts[0].text)
    return bool(banner) or _has_whatsapp_name(file)


def _lines(file: InputFile) -> Iterator[str]:
    """Lines without their ends, so that a copy saved on another system is the same chat."""
    for line in file.lines():
        yield from line.removesuffix("\n").rstrip("\r").split("\r")


def _post(line: str, stamp: Stamp) -> _Post:
    rest = line[stamp.end :]
    match = _SPEAKER.match(rest)
    if not match or not (speaker := _speaker(match[1])):
        return _Post(stamp, None, [rest])
    return _Post(stamp, speaker, [rest[match.end() :]])


@lru_cache(1024)
def _speaker(written: str) -> str:
    # A notice can quote a group's name that has a colon in it.
    return "" if sum(map(written.count, '"“”„«»')) % 2 else plain_name(written)


def _whole_chat(file: InputFile, above: list[str], posts: list[_Post], options: ImportOptions) -> Iterator[Finding]:
    chat = _chat(file, posts, _signer(file, posts))
    order, unsure = choose_order([post.stamp for post in posts], options.date_order)
    dates = {post.stamp.numbers: post.stamp.written for post in posts}
    days = {numbers: day_of(numbers, order) for numbers in dates}
    if None in days.values():
        yield Notice(Message("messengers.unreadable_dates", chat=chat.name))
    lines = []
    for post in posts:
        day, clock = days[post.stamp.numbers], post.stamp.clock
        time = datetime.combine(day, clock).timestamp() if day else None
        part = Part(post.text, _kind(post))
        part.files = _files(file, part) if post.speaker else ()
        message = ChatMessage("other", post.speaker or SOURCE, [part], time)
        lines.append(Line(message, dates[post.stamp.numbers], clock.hour * 60 + clock.minute))
    whole = ChatWithoutIds(chat.key, chat.name, lines, _readings(dates, order), unsure and options.date_order != order)
    if unsure or options.date_order not in (None, order):
        whole.order_notice = _order_notice(chat, posts, order, options.date_order)
    if title := "\n".join(above).strip("\n"):
        whole.heading = ChatMessage("other", SOURCE, [Part(title, "context")])
    if (former := _chat(file, posts, _first_notice_signer(posts))) != chat:
        whole.former_names[former.key] = former.name
    yield whole


def _files(export: InputFile, part: Part) -> list[AttachedFile]:
    """The file that a message names. The words around its name are translated, so the name itself must tell."""
    if not (found := WHATSAPP_FILE.search(part.text)):
        return []
    name = (found[1] or found[2]).translate(_INVISIBLE).strip()
    content = attached_files.beside(export, name) if "/" not in name else None
    is_file = content or attached_files.ATTACHED_NAME.fullmatch(name) or (part.kind == "attachment" and "." in name)
    return [AttachedFile(name, content)] if is_file else []


def _readings(dates: dict[Numbers, str], chosen: str) -> list[dict[str, str]]:
    """The days in the chosen order, and then in each other that an export of only some of them could have had."""
    first = {written: str(day_of(numbers, chosen) or written) for numbers, written in dates.items()}
    readings = [first]
    for order in ORDERS:
        other = {written: str(day_of(numbers, order) or first[written]) for numbers, written in dates.items()}
        if other not in readings:
            readings.append(other)
    return readings


def _kind(post: _Post) -> Kind:
    text = post.text
    if post.speaker is None:
        return "context"
    if FILE.fullmatch(text) or (post.stamp.marked and text.startswith(MARK) and "\n" not in text):
        return "attachment"
    # Only iOS marks its own words. Polls and shared places are marked too, but a person chose them.
    is_own = post.stamp.bracketed and text.startswith(MARK) and "\n" not in text and "://" not in text
    return "context" if is_own else "speech"


def _first_notice_signer(posts: list[_Post]) -> str | None:
    first = posts[0]
    return first.speaker if _kind(first) == "context" and len(first.text) >= _SHORTEST_BANNER else None


def _signer(file: InputFile, posts: list[_Post]) -> str | None:
    """iOS signs the opening banner with the chat's name, which survives a renamed file. Members sign other notices."""
    signer, notice = _first_notice_signer(posts), posts[0].text
    if _ENCRYPTED.search(notice) or len(notice) >= _LONGEST_NOTICE:
        return signer
    if name_from_files(file):
        return None
    members = {post.speaker for post in posts if _kind(post) != "context"}
    return signer if signer not in members or len(members) <= 2 else None


def _chat(file: InputFile, posts: list[_Post], signer: str | None) -> Chat:
    if name := signer or name_from_files(file):
        return Chat(SOURCE, name, name)
    speakers = list(dict.fromkeys(post.speaker for post in posts if post.speaker))
    quoted = (_QUOTED.search(post.text) for post in posts[:3] if post.speaker is None)
    if group := next((plain_name(match[1]) for match in quoted if match), None):
        return Chat(SOURCE, group, group)
    # The first two speakers stay the same as the chat grows.
    pair = ", ".join(sorted(speakers[:2])) or SOURCE
    return Chat(SOURCE, pair, f"{pair} and others" if len(speakers) > 2 else pair)


def _order_notice(chat: Chat, posts: list[_Post], order: str, wanted: str | None) -> str:
    used = Message(f"messengers.order_{order}")
    if wanted == order:
        return Message("messengers.order_chosen", chat=chat.name, order=used)
    if wanted:
        refused = Message(f"messengers.order_{wanted}")
        return Message("messengers.order_impossible", chat=chat.name, wanted=refused, order=used)
    stamp = next((post.stamp for post in posts if len(set(post.stamp.numbers[:2])) > 1), posts[0].stamp)
    day = day_of(stamp.numbers, order)
    return Message("messengers.order_unclear", chat=chat.name, order=used, written=stamp.written, day=day)


def plain_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name.translate(_INVISIBLE)).split())


def name_from_files(file: InputFile) -> str | None:
    """The chat's name, from that of the file or else of the folder or zip that holds it."""
    for candidate in (file.name, (file.on_disk or file.path).parent.name, file.bundle.name):
        stem = _ENDING.sub("", plain_name(candidate[:300]), count=1)
        for pattern in _PATTERNS:
            if match := pattern.fullmatch(stem):
                return match[1].strip()
    return None
