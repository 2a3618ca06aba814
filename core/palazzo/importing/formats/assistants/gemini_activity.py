"""Gemini's activity log, from either form of Google Takeout, put together as conversations."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from palazzo.importing.conversation import ChatMessage, Conversation, Part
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
