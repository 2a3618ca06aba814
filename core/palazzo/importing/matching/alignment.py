"""Pairing an export's messages with those of one chat that the palace knows."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from palazzo.importing.matching import known
from palazzo.importing.matching.candidates import Candidate
from palazzo.importing.matching.incoming import Frame, Incoming
from palazzo.importing.matching.known import DAY, ZONE_STEP, Known, KnownDay
from palazzo.importing.matching.wording import MARK, Wording

TELLING_CHARACTERS = 20  # Two chats seldom share this much by chance.
_SUMMER_TIME = 60
_MOST_REPEATS = 8  # A text that comes more often in three days says nothing about the clock.
_TEXTS_FOR_A_DAY_APART = 5  # Habits repeat daily, so a clock that is a whole day off needs more proof.
# How an erased photo's caption may have been written, for tombstones that came without a mark.
_WITHOUT_MEDIA = (
    *(f"{{}} {MARK}{thing} omitted" for thing in ("image", "video", "GIF", "document")),
    "<Media omitted>\n{}",
    "{}",
)


class Pair(NamedTuple):
    day: KnownDay
    message: Known
    frame: Frame


@dataclass(slots=True, eq=False)
class Alignment:
    candidate: Candidate
    pairs: dict[int, Pair] = field(default_factory=dict)  # By the index in the export.
    frames: dict[KnownDay, Frame] = field(default_factory=dict)


def align(incoming: Incoming, candidate: Candidate, *, as_written: bool = False) -> Alignment:
    """Pair what is surely the same, if the chat is. With `as_written`, no other clock or date order is tried."""
    votes = {day: _votes(incoming, day) for day in candidate.days}
    trusted = {Frame()} if as_written else _trusted_frames(incoming, list(votes.values()))
    frames = _frames_of_days(votes, trusted)
    same_text = chain.from_iterable(votes[day].get(frames[day][0], ()) for day in votes)
    speakers = _Speakers(incoming, candidate.days, list(same_text))
    alignment = Alignment(candidate)
    for day in sorted(candidate.days, key=lambda day: -len(votes[day].get(frames[day][0], ()))):
        alignment.frames[day] = frames[day][0]
        pairing = _DayPairing(incoming, day, speakers, alignment.pairs)
        for frame in frames[day]:
            pairing.pair(frame)
        if candidate.name is None and not pairing.is_explained(frames[day][0]):
            pairing.undo()
            del alignment.frames[day]
    return alignment


_Votes = dict[Frame, list[tuple[int, Known]]]


def _votes(incoming: Incoming, day: KnownDay) -> _Votes:
    """The frames under which some text of this day is in the export, each with its pairs."""
    votes: _Votes = defaultdict(list)
    shift = 0
    for reading in range(len(incoming.by_day)):
        lines: defaultdict[str, list[int]] = defaultdict(list)
        for index in incoming.around(day.day, reading):
            if incoming.hashes[index] in day.by_text:
                lines[incoming.hashes[index]].append(index)
        for text, indexes in lines.items():
            messages = day.by_text[text]
            if max(len(indexes), len(messages)) > _MOST_REPEATS:
                continue
            for message in messages:
                if message.minute is None:
                    minutes = [incoming.lines[index].minute + shift for index in indexes]
                    guesses = dict.fromkeys(chain(*zip(*map(known.in_every_zone, minutes), strict=True)))
                    words = incoming.texts[indexes[0]]
                    message.minute = known.written_minute(message.origin, words, guesses, len(messages))
                if message.minute is None:
                    continue
                for index in indexes:
                    apart = day.day * DAY + message.minute - incoming.moment(index, Frame(reading))
                    if apart % ZONE_STEP == 0 and abs(apart) <= DAY:
                        votes[Frame(reading, apart)].append((index, message))
                        shift = apart if len(indexes) == len(messages) == 1 else shift
    return votes


def _trusted_frames(incoming: Incoming, votes: list[_Votes]) -> set[Frame]:
    texts: defaultdict[Frame, set[str]] = defaultdict(set)
    for day in votes:
        if day:
            # Only a day's best frame counts, or each "ok" would speak for several.
            best = max(map(len, day.values()))
            for frame, pairs in day.items():
                if len(pairs) == best or len({incoming.hashes[index] for index, _ in pairs}) > 2:
                    texts[frame].update(incoming.wordings[i].words or incoming.texts[i][:1] for i, _ in pairs)
    trusted = {Frame()}
    is_one_text = len(set(incoming.hashes)) == 1
    for frame, words in texts.items():
        if abs(frame.shift) == DAY:
            if len(words) >= _TEXTS_FOR_A_DAY_APART:
                trusted.add(frame)
        elif len(words) > 1 or sum(map(len, words)) >= TELLING_CHARACTERS or (is_one_text and not frame.shift):
            trusted.add(frame)
    summer = (-_SUMMER_TIME, _SUMMER_TIME)
    shifted = [frame for frame in trusted if frame.shift and len(texts[frame]) > 2]
    return trusted | {Frame(frame.reading, frame.shift + step) for frame in shifted for step in summer}


def _frames_of_days(votes: dict[KnownDay, _Votes], trusted: set[Frame]) -> dict[KnownDay, list[Frame]]:
    """Each day's frame, and a second one if summer time began that day. A day with no clue takes its neighbour's."""
    total = Counter[Frame]()
    for ballot in votes.values():
        total.update({frame: len(pairs) for frame, pairs in ballot.items() if frame in trusted})
    usual = max(total, key=lambda frame: (total[frame], frame == Frame(), -frame.reading), default=Frame())
    frames: dict[KnownDay, list[Frame]] = {}
    for day, ballot in votes.items():
        possible = [f for f in ballot if f in trusted and (_is_near(f, usual) or len(ballot[f]) > 1 or total[f] > 2)]
        if possible:
            best, *rest = sorted(possible, key=lambda frame: (-len(ballot[frame]), -total[frame], frame.reading))
            frames[day] = [best, *(frame for frame in rest if abs(frame.shift - best.shift) == _SUMMER_TIME)]
    settled = sorted(frames, key=lambda day: day.day)
    numbers = [day.day for day in settled]
    for day in votes.keys() - frames.keys():
        at = bisect_left(numbers, day.day)
        neighbours = sorted(settled[max(at - 1, 0) : at + 1], key=lambda other: abs(other.day - day.day))
        frames[day] = list(dict.fromkeys(frames[other][0] for other in neighbours)) or [usual]
    return frames


def _is_near(frame: Frame, other: Frame) -> bool:
    return frame.reading == other.reading and abs(frame.shift - other.shift) <= _SUMMER_TIME


class _Speakers:
    """Who in the export is who in the palace. A contact may have been renamed."""

    def __init__(self, incoming: Incoming, days: list[KnownDay], same_text: list[tuple[int, Known]]) -> None:
        self._incoming = incoming
        self._stored = {message.speaker for day in days for message in day.messages.values()}
        times = Counter(index for index, _ in same_text)
        said = {
            (incoming.lines[index].message.speaker, message.speaker, incoming.wordings[index].words)
            for index, message in same_text
            if times[index] == 1
        }
        self._proof: Counter[tuple[str, str | None]] = Counter()  # Characters said under both names.
        for speaker, stored, words in said:
            self._proof[speaker, stored] += len(words)

    def are_same(self, index: int, stored: str | None) -> bool:
        speaker = self._incoming.lines[index].message.speaker
        needed = 2 * TELLING_CHARACTERS if stored in self._incoming.speakers else TELLING_CHARACTERS
        return speaker == stored or (stored is not None and self._proof[speaker, stored] >= needed)

    def may_be_same(self, index: int, stored: str | None) -> bool:
        incoming = self._incoming
        said = incoming.lines[index].message
        if stored is None or said.parts[0].kind == "context":  # iOS signs its notices with the chat's name.
            return True
        if stored in incoming.speakers:
            return False
        # Where an export is cut inside a minute, the other person who said the same may be cut off.
        ends = (incoming.moment(end, Frame()) for end in (0, -1))
        return said.speaker not in self._stored or incoming.moment(index, Frame()) not in ends


class _DayPairing:
    def __init__(self, incoming: Incoming, day: KnownDay, speakers: _Speakers, pairs: dict[int, Pair]) -> None:
        self._incoming = incoming
        self._day = day
        self._speakers = speakers
        self._pairs = pairs
        self._taken: dict[Known, int] = {}

    def pair(self, frame: Frame) -> None:
        incoming = self._incoming
        lines = incoming.on(self._day.day, frame)
        by_minute: defaultdict[int, list[int]] = defaultdict(list)
        for index in lines:
            by_minute[incoming.moment(index, frame) % DAY].append(index)
        if any(message.minute is None for message in self._day.messages.values()):
            self._recognise_erased(lines, frame)
        known_then: defaultdict[int | None, list[Known]] = defaultdict(list)
        for message in self._day.messages.values():
            known_then[message.minute].append(message)
        for minute, indexes in by_minute.items():
            if messages := known_then.get(minute):
                # The earlier export began inside this minute, if nothing before it was known.
                began_here = indexes[0] > 0 and indexes[0] - 1 not in self._pairs
                self._pair_minute(indexes[::-1] if began_here else indexes, messages, frame)
        self._pair_unmarked_erased(lines, frame)

    def is_explained(self, frame: Frame) -> bool:
        """Whether the export accounts for most of this day, or begins or ends inside it."""
        lines = self._incoming.on(self._day.day, frame)
        is_edge = bool(lines) and (lines[0] == 0 or lines[-1] == len(self._incoming.lines) - 1)
        return bool(self._taken) and (is_edge or 2 * len(self._taken) > len(self._day.messages))

    def undo(self) -> None:
        for index in self._taken.values():
            del self._pairs[index]

    def _recognise_erased(self, lines: list[int], frame: Frame) -> None:
        incoming, day = self._incoming, self._day
        for index in lines:
            moment, wording = incoming.moment(index, frame), incoming.wordings[index]
            texts = {incoming.hashes[index]: incoming.texts[index]}
            if wording.varies:
                for message in day.by_text.get(known.time_hash(moment), ()):
                    message.minute = moment % DAY
                texts |= dict(_without_media(wording.words))
            for text_hash, text in texts.items():
                for repeat in range(1, len(messages := day.by_text.get(text_hash, ())) + 2 * bool(messages) + 1):
                    origin = known.message_origin(day.origin, known.message_key(moment % DAY, text), repeat)
                    if origin in day.messages:
                        day.messages[origin].minute = moment % DAY

    def _pair_minute(self, indexes: list[int], messages: list[Known], frame: Frame) -> None:
        incoming, speakers = self._incoming, self._speakers

        def same_text(index: int) -> list[Known]:
            holders = self._day.by_text.get(incoming.hashes[index], ())
            return [message for message in holders if message.minute == messages[0].minute]

        def where(test: Callable[[Wording, Known], bool]) -> Callable[[int], list[Known]]:
            return lambda index: [message for message in messages if test(incoming.wordings[index], message)]

        for find in (same_text, *map(where, (_has_same_words, _has_other_media, _is_edit))):
            for is_speaker in (speakers.are_same, speakers.may_be_same):
                for index in indexes:
                    if index in self._pairs:
                        continue
                    for message in find(index):
                        if message not in self._taken and is_speaker(index, message.speaker):
                            self._take(index, message, frame)
                            break
            if all(message in self._taken for message in messages):
                return

    def _pair_unmarked_erased(self, lines: list[int], frame: Frame) -> None:
        """Give each erased message that no text explains to a photo or notice that should have been known."""
        unexplained = [message for message in self._day.messages.values() if message.erased and message.minute is None]
        unexplained = [message for message in unexplained if message not in self._taken]
        paired = [index for index in lines if index in self._pairs]
        if not unexplained or not lines:
            return
        # If the export begins inside the day, the erased message may lie before it.
        last = lines[-1] if lines[0] > 0 or len(self._taken) == self._placed() else max(paired, default=-1)
        varying = (i for i in lines if i <= last and i not in self._pairs and self._incoming.wordings[i].varies)
        for index, message in zip(varying, unexplained, strict=False):
            self._take(index, message, frame)

    def _placed(self) -> int:
        return sum(message.minute is not None for message in self._day.messages.values())

    def _take(self, index: int, message: Known, frame: Frame) -> None:
        self._taken[message] = index
        self._pairs[index] = Pair(self._day, message, frame)


def _without_media(words: str) -> Iterator[tuple[str, str]]:
    for form in _WITHOUT_MEDIA:
        text = form.format(words).strip(" \n")
        yield known.text_hash("speech" if words else "attachment", text), text


def _has_same_words(wording: Wording, message: Known) -> bool:
    return any(
        stored.words == wording.words and (stored.varies or wording.varies) and not _name_two_files(stored, wording)
        for stored in message.wordings.values()
    )


def _has_other_media(wording: Wording, message: Known) -> bool:
    """An export without media may leave out the caption too."""
    if not message.wordings:
        return wording.varies
    return wording.varies and any(
        stored.varies and not (stored.words and wording.words) and not _name_two_files(stored, wording)
        for stored in message.wordings.values()
    )


def _is_edit(wording: Wording, message: Known) -> bool:
    if not message.wordings:
        return wording.edited
    return bool(wording.words) and any(
        stored.words and (stored.edited or wording.edited) for stored in message.wordings.values()
    )


def _name_two_files(one: Wording, other: Wording) -> bool:
    return bool(one.file and other.file and one.file != other.file)
