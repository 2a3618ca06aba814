"""Deciding from an alignment whether an export is the same chat as one in the palace."""

from dataclasses import dataclass
from typing import Literal

from palazzo.importing.matching.alignment import TELLING_CHARACTERS, Alignment
from palazzo.importing.matching.incoming import Frame, Incoming
from palazzo.importing.matching.known import DAY

Verdict = Literal["same", "different", "unsure"]

_MANY_TEXTS = 5
_FEW_CHARACTERS = 12


@dataclass(frozen=True, slots=True)
class Evidence:
    """Counts are of messages that hold a person's words."""

    paired: int
    texts: int  # How many of the paired differ from each other.
    characters: int  # In those.
    voices: int  # How many people said them.
    same_speaker: int  # Paired, under the name that they had before.
    other_speaker: int
    missing: int  # Known from the time that the export covers, yet not in it.
    extra: int  # In the export at a time that the palace covers, yet not known.
    placeholders: int  # Paired photos and notices.
    shifted: bool

    @property
    def conflicts(self) -> int:
        return self.missing + self.extra


def weigh(incoming: Incoming, alignment: Alignment) -> Evidence:
    pairs, wordings, lines = alignment.pairs, incoming.wordings, incoming.lines
    spoken = [index for index in pairs if wordings[index].words]
    texts = {wordings[index].words for index in spoken}
    named = [pairs[i].message.speaker == lines[i].message.speaker for i in spoken if pairs[i].message.speaker]
    taken = {pair.message for pair in pairs.values()}
    missing, extra = 0, set[int]()
    for day, frame in alignment.frames.items():
        start, end = incoming.moment(0, frame), incoming.moment(len(lines) - 1, frame)
        for message in day.messages.values():
            if message in taken or (message.wordings and not any(w.words for w in message.wordings.values())):
                continue
            if message.minute is None:
                missing += start < day.day * DAY and (day.day + 1) * DAY <= end
            else:
                missing += start < day.day * DAY + message.minute < end
    moments = [
        (day.day * DAY + message.minute, frame)
        for day, frame in alignment.frames.items()
        for message in day.messages.values()
        if message.minute is not None
    ]
    if moments:
        (first, _), (last, _) = min(moments), max(moments)
        for day, frame in alignment.frames.items():
            unknown = (index for index in incoming.on(day.day, frame) if index not in pairs and wordings[index].words)
            extra.update(index for index in unknown if first < incoming.moment(index, frame) < last)
    return Evidence(
        paired=len(spoken),
        texts=len(texts),
        characters=sum(map(len, texts)),
        voices=len({lines[index].message.speaker for index in spoken}),
        same_speaker=sum(named),
        other_speaker=len(named) - sum(named),
        missing=missing,
        extra=len(extra),
        placeholders=len(pairs) - len(spoken),
        shifted=any(pair.frame != Frame() for pair in pairs.values()),
    )


def is_chance(evidence: Evidence) -> bool:
    """Whether another clock was assumed for a text or two that the rest contradicts."""
    return evidence.shifted and evidence.texts < 3 and evidence.conflicts >= evidence.paired


def under_another_name(e: Evidence) -> Verdict:
    # Deleting messages on the phone makes one kind of conflict. Two chats make both.
    if not e.paired or min(e.missing, e.extra) > e.paired:
        return "different"
    if e.texts >= _MANY_TEXTS and e.voices > 1 and e.paired >= 2 * min(e.missing, e.extra):
        return "same"
    if 10 * e.conflicts <= e.paired:
        # What one person said may have been sent to several chats.
        is_exchange = e.voices > 1 or e.other_speaker or e.texts >= _MANY_TEXTS or e.placeholders
        if e.texts > 1 and is_exchange and e.characters >= _FEW_CHARACTERS:
            return "same"
        return "unsure" if e.texts > 1 or e.characters >= _FEW_CHARACTERS else "different"
    return "unsure" if e.texts > 2 and e.characters >= TELLING_CHARACTERS else "different"


def under_one_name(e: Evidence, name: str, speakers: set[str], known_speakers: set[str], *, hidden: bool) -> Verdict:
    """`hidden` tells that the known chat is private or erased, so that a mistaken "different" could expose it."""
    shared = speakers & known_speakers
    interleaved = bool(e.missing and e.extra)
    if e.texts > 2 and e.paired >= min(e.missing, e.extra) and (e.voices > 1 or not interleaved):
        return "same"
    if e.paired and not e.conflicts and (e.texts > 1 or not e.other_speaker or shared):
        return "same"
    if not known_speakers:
        if e.conflicts > e.paired + e.placeholders:
            return "different" if not e.paired and e.missing > 2 else "unsure"
        return "same" if e.paired or e.placeholders else "unsure"
    everyone = speakers | known_speakers
    fewest = min(len(speakers), len(known_speakers))
    # The phone's owner is in every chat, so one shared speaker proves little.
    is_same_circle = len(shared) == fewest or (len(shared) > 1 and 2 * len(shared) >= fewest)
    if is_same_circle or (name in everyone and len(everyone) <= 2):
        return "unsure" if min(e.missing, e.extra) > 2 else "same"
    if interleaved or (not shared and e.conflicts):
        return "different"
    if name in shared:
        return "same"
    if fewest > 2 and not hidden:
        return "different"  # Two groups that have no more than the owner in common.
    return "unsure" if shared or hidden or fewest < 2 else "different"
