"""Invented chats that grow. Every message has a marker word, and some hold a secret that is made up on the spot."""

import random
import string
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

EVERY_MESSAGE_SAYS = "garden"
TOPICS = ("quince", "boiler", "ferry", "dentist", "violin")
# Late morning and days apart, so that another clock moves a day's messages together.
FIRST_DAY = datetime(2025, 3, 1, 11, tzinfo=UTC)
BETWEEN_DAYS = timedelta(days=3)
_FILLER = "we should ask about the old green gate before it rains again and bring some warm bread for them"


@dataclass(frozen=True)
class Said:
    id: str
    marker: str
    words: str
    voice: int
    day: int
    minute: int
    photo: bool = False
    edits: int = 0

    @property
    def text(self):
        return self.words + " Really." * self.edits

    @property
    def at(self):
        return FIRST_DAY + self.day * BETWEEN_DAYS + timedelta(minutes=self.minute)


@dataclass(frozen=True)
class Echo:
    """What Palazzo gave an assistant: a tool's result, or else a wake-up or copied passages."""

    id: str
    text: str
    tool: str | None = None
    arguments: dict | None = None


@dataclass(frozen=True)
class Phone:
    system: str = "android"
    language: str = "en"
    month_first: bool = False
    hours_ahead: float = 0
    with_media: bool = True


@dataclass(eq=False)
class Chat:
    """`source` is whatsapp, telegram, chatgpt, session or diary. A fork or a subagent has a `parent`."""

    key: str
    source: str
    name: str
    voices: list[str] = field(default_factory=lambda: ["user", "assistant"])
    lines: list[Said | Echo] = field(default_factory=list)
    phone: Phone = field(default_factory=Phone)
    parent: "Chat | None" = None
    is_subagent: bool = False
    inherited: int = 0  # How many of a fork's lines are its parent's.
    title: str | None = None
    changes: int = 0

    def __repr__(self):
        return self.key

    @property
    def said(self):
        return [line for line in self.lines if isinstance(line, Said)]

    @property
    def has_days(self):
        return self.source in ("whatsapp", "telegram", "diary")

    @property
    def wing(self):
        return {"chatgpt": "ChatGPT", "diary": f"wing_{self.name}"}.get(self.source, self.name)

    @property
    def root(self):
        return self.parent or self


class Author:
    """Writes the messages, and remembers every marker and secret."""

    def __init__(self, chance: random.Random):
        self._chance = chance
        self.markers, self.secrets = set(), set()
        self.repeated = set()  # Markers that more than one message has.

    def marker(self):
        pick = self._chance.choice
        word = "".join(pick("bdfgklmnprtvz") + pick("aiou") for _ in range(6)) + "x"
        self.markers.add(word)
        return word

    def say(self, chat, count=1, *, next_day=False):
        last = chat.said[-1] if chat.said else None
        day = 0 if last is None else last.day + (next_day and chat.has_days)
        minute = last.minute + 1 if last and last.day == day else 0
        for number in range(count):
            marker, voice = self.marker(), len(chat.said) % len(chat.voices)
            filler = " ".join(self._chance.sample(_FILLER.split(), 5))
            secret = f"{self._secret()} " if self._chance.random() < 0.2 else ""
            words = f"{marker} {secret}for the {EVERY_MESSAGE_SAYS}: {self._chance.choice(TOPICS)}, {filler}."
            photo = chat.source == "whatsapp" and self._chance.random() < 0.25
            chat.lines.append(Said(f"{chat.key}-{len(chat.lines)}", marker, words, voice, day, minute + number, photo))
        chat.changes += 1
        return chat.lines[-1]

    def agree(self, chat, marker):
        """Two people say the very same in one minute."""
        self.repeated.add(marker)
        minute, words = chat.said[-1].minute + 1, f"{marker} yes, the {EVERY_MESSAGE_SAYS}"
        for voice in (0, 1):
            chat.lines.append(Said(f"{chat.key}-{len(chat.lines)}", marker, words, voice, 0, minute))

    def edit(self, chat):
        """Reword a Telegram message, or retitle a ChatGPT conversation."""
        chat.changes += 1
        if chat.source == "chatgpt":
            chat.title = f"Plans {chat.key}, draft {chat.changes}"
        elif chat.source == "telegram":
            place = self._chance.randrange(len(chat.lines))
            chat.lines[place] = replace(chat.lines[place], edits=chat.lines[place].edits + 1)

    def _secret(self):
        def some(letters, count):
            return "".join(self._chance.choices(letters, k=count))

        mixed = string.ascii_letters + string.digits
        phrase, secret = self._chance.choice(
            [
                ("token gh" + "p_{}", some(mixed, 36)),
                ("key AK" + "IA{}", some(string.ascii_uppercase + "234567", 16)),
                ("my bank password is {}", some(string.ascii_letters, 9) + some(string.digits, 3)),
                ("my card is {}", _with_check_digit("4" + some(string.digits, 14))),
            ]
        )
        self.secrets.add(secret)
        return phrase.format(secret)


def _with_check_digit(digits):
    total = sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(reversed(digits)))
    return digits + str(-total % 10)
