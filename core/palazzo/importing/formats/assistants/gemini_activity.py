"""Gemini's activity log, from either form of Google Takeout, put together as conversations."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import unquote

from palazzo.importing.conversation import ChatMessage, Conversation, Part
from palazzo.importing.readers import attached_files
from palazzo.importing.readers.input_files import InputFile
from palazzo.store.origins import content_key
from palazzo.store.records import USER_SPEAKER

SOURCE = "Gemini"
PRODUCT = re.compile(r"Gemini|Bard", re.IGNORECASE)

_LABELS = (
    "Prompted",
    "Asked",
    "Said",
    "Submitted query",
    "Eingegebener Prompt:",
    "Wysłano zapytanie:",
    "Sorulan istem:",
    "送信したメッセージ:",
    "Has dicho:",
    "Hiciste la petición",
    "Υποβλήθηκε το ερώτημα",
    "Pokyn",
)
_LABEL = re.compile("(?:{})(?:\\s|\\Z)".format("|".join(label.replace(" ", r"\s") for label in _LABELS)))
_KOREAN_LABEL = re.compile(r"\s?항목을\s검색함\Z")
_NOT_A_PROMPT = re.compile(
    r"Gave\sfeedback|Used\s(an\sAssistant\sfeature|Gemini\sApps)|Selected\spreferred\sdraft|Created\sGemini\sCanvas"
)
_LOCAL_PICTURE = re.compile(r"""<img\s[^<>]{0,300}?\bsrc=["']([^"':<>]{1,300})["']""", re.IGNORECASE)
_CHAT_LINK = re.compile(r"gemini\.google\.com/(?:u/\d+/)?(?:app|gem/[\w-]+)/(?:c_)?([\w-]+)")


@dataclass(slots=True)
class Activity:
    title: str  # A translated label and the prompt.
    time: float | None
    links: str
    answers: list[Part]
    extras: list[Part]  # What came with the prompt.


def conversations(log: list[Activity]) -> Iterator[Conversation]:
    """Group a log, newest first, by chat. Activity with no link to its chat stands alone, as grouping is a guess."""
    chats: defaultdict[tuple[str, str | None], list[Activity]] = defaultdict(list)
    for activity in reversed(log):
        if _NOT_A_PROMPT.match(activity.title) and not (activity.answers or activity.extras):
            continue
        own_id = link[1] if (link := _CHAT_LINK.search(activity.links)) else None
        chats[own_id or _key(activity), own_id].append(activity)
    for (key, own_id), activities in chats.items():
        if all(activity.time for activity in activities):
            activities.sort(key=lambda activity: activity.time or 0)
        messages = [message for activity in activities for message in _messages(activity)]
        yield Conversation(SOURCE, key, SOURCE, messages, id=own_id)


def upload(export: InputFile, name: str, path: str) -> Part:
    """The part for a file. Takeout may give it another ending, or put it in another of its zips."""
    folder = export.path.parent.name or None
    content = attached_files.beside(export, path) or attached_files.anywhere(export, path, folder)
    return attached_files.named_part(name, content or attached_files.anywhere(export, PurePosixPath(path).stem, folder))


def pictures_in(export: InputFile, markup: str, known: list[Part]) -> list[Part]:
    """The export's own pictures that HTML shows, other than those that are `known`."""
    seen = {file.content for part in known for file in part.files}
    paths = [unquote(html.unescape(path)) for path in _LOCAL_PICTURE.findall(markup)]
    files = [file for path in dict.fromkeys(paths) for file in upload(export, path, path).files]
    return [attached_files.wordless_part(file) for file in files if not (file.content and file.content in seen)]


def _messages(activity: Activity) -> list[ChatMessage]:
    opening = Part(activity.title, "context") if _NOT_A_PROMPT.match(activity.title) else Part(_prompt(activity))
    key = _key(activity)
    return [
        ChatMessage("user", USER_SPEAKER, [opening, *activity.extras], activity.time, key=key),
        ChatMessage("assistant", SOURCE, activity.answers, activity.time, key=f"{key} answer"),
    ]


def _prompt(activity: Activity) -> str:
    """The title less its label. An unknown label stays, as there is no telling where it ends."""
    label = _LABEL.match(activity.title)
    return activity.title[label.end() :] if label else _KOREAN_LABEL.sub("", activity.title)


def _key(activity: Activity) -> str:
    """A key that is the same for the JSON form and the HTML form, which has whole seconds and its own spacing."""
    return content_key(activity.time and int(activity.time), _prompt(activity).split())
