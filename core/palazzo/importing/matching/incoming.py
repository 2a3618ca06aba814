"""An exported chat, indexed for comparing it with what the palace knows."""

from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import NamedTuple

from palazzo.importing.conversation import ChatWithoutIds
from palazzo.importing.matching.known import DAY, day_number, text_hash
from palazzo.importing.matching.wording import Wording, wording_of

_UNDATED_GAP = 10  # Days that cannot be read get negative numbers, too far apart to be taken for each other.


class Frame(NamedTuple):
    """How this export's times become those of an earlier one."""

    reading: int = 0  # Which order of day and month.
    shift: int = 0  # Minutes.


class Incoming:
    """Messages are named by their index in the export."""

    def __init__(self, chat: ChatWithoutIds) -> None:
        self.chat = chat
        self.lines = chat.lines
        self.texts = [line.message.parts[0].text for line in self.lines]
        self._undated: dict[str, int] = {}
        self._days = [{written: self._number(name) for written, name in days.items()} for days in chat.readings]

    @cached_property
    def hashes(self) -> list[str]:
        return [text_hash(line.message.parts[0].kind, line.message.parts[0].text) for line in self.lines]

    @cached_property
    def wordings(self) -> list[Wording]:
        return list(map(self.wording, range(len(self.lines))))

    def wording(self, index: int) -> Wording:
        """Of one line, without working out all of them."""
        part = self.lines[index].message.parts[0]
        return wording_of(part.text, part.kind)

    @cached_property
    def speakers(self) -> set[str]:
        return {line.message.speaker for line in self.lines if line.message.parts[0].kind != "context"}

    @cached_property
    def by_day(self) -> list[dict[int, list[int]]]:
        """For each reading."""
        readings: list[dict[int, list[int]]] = [{} for _ in self._days]
        for days, numbers in zip(readings, self._days, strict=True):
            for index, line in enumerate(self.lines):
                days.setdefault(numbers[line.date], []).append(index)
        return readings

    @cached_property
    def possible_days(self) -> dict[str, int]:
        """The days that an earlier export may have filed these messages under, by name."""
        days = {day + step for numbers in self._days for day in numbers.values() for step in (-1, 0, 1) if day > 0}
        return {self.day_name(day): day for day in sorted(days)} | self._undated

    def moment(self, index: int, frame: Frame) -> int:
        line = self.lines[index]
        day = self._days[frame.reading][line.date]
        return day * DAY + line.minute + (frame.shift if day > 0 else 0)

    def around(self, day: int, reading: int) -> Iterator[int]:
        for step in (-1, 0, 1):
            yield from self.by_day[reading].get(day + step, ())

    def on(self, day: int, frame: Frame) -> list[int]:
        return [index for index in self.around(day, frame.reading) if self.moment(index, frame) // DAY == day]

    def day_name(self, day: int) -> str:
        if day > 0:
            return date.fromordinal(day).isoformat()
        return next(name for name, number in self._undated.items() if number == day)

    def _number(self, name: str) -> int:
        return day_number(name) or self._undated.setdefault(name, -_UNDATED_GAP * (len(self._undated) + 1))
