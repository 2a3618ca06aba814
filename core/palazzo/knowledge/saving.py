"""Saving what an assistant wants kept, drawers and a diary entry, as one step."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.editing import adding, signing, steps
from palazzo.knowledge.diaries import Diaries, DiaryEntry
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.records import Room, drawer_number


class NewNote(NamedTuple):
    wing: str
    room: str
    text: str
    speaker: str  # The name that the assistant gave. It is shown beside its client's, unless it is another's.
    source_file: str | None = None


class NewEntry(NamedTuple):
    agent: str
    text: str
    topic: str
    wing: str


@dataclass(slots=True)
class Saved:
    notes: list[tuple[adding.Added, Room]] = field(default_factory=list)
    entry: DiaryEntry | None = None
    errors: dict[int | str, InvalidRequest] = field(default_factory=dict)  # By a note's index, or "diary".
    step_id: str | None = None


def save(
    store: Store,
    actor: str,
    notes: Sequence[NewNote] = (),
    entry: NewEntry | None = None,
    assistants: Collection[str] = (),
) -> Saved:
    """Save all that is valid, signed by `actor`. If nothing is, raise the first error.

    `assistants` are the names of the known assistants, which no other may take.
    """
    saved = Saved()
    given = {note.speaker for note in notes} - {actor}
    shown = {name for name in given if not signing.is_anothers_name(store, actor, name, assistants)}
    with steps.open_step(store, steps.StepKind.ADD, actor) as step:
        for index, (wing, room, text, speaker, source_file) in enumerate(notes):
            try:
                added = adding.add_drawer(
                    store,
                    wing,
                    room,
                    text,
                    speaker=speaker,
                    label=source_file,
                    client=actor,
                    shows_speaker=speaker in shown,
                )
            except InvalidRequest as error:
                saved.errors[index] = error
                continue
            if added.new:
                step.record_new_drawer(drawer_number(added.drawer_id))
            saved.notes.append((added, browsing.room(store, added.room_id)))
        try:
            if entry:
                if not entry.text:
                    raise InvalidRequest(Message("knowledge.empty_entry"))
                saved.entry = Diaries(store).write(*entry, client=actor)
                step.record_new_drawer(drawer_number(saved.entry.entry_id))
        except InvalidRequest as error:
            saved.errors["diary"] = error
        if saved.errors and not (saved.notes or saved.entry):
            raise next(iter(saved.errors.values()))
        saved.step_id = step.change([]).step_id
    return saved
