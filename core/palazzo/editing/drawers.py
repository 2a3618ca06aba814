"""Rewording, moving, archiving, splitting and merging drawers. What they replace is kept."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.editing.adding import checked_text
from palazzo.editing.named_places import DIARY, room_named
from palazzo.editing.signing import acting_assistant, signed
from palazzo.editing.steps import Change, Step, StepKind, current_drawers, open_step
from palazzo.masking import edits
from palazzo.masking.drawers import shown_text
from palazzo.store import attachments, browsing, origins, writing
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact
from palazzo.store.records import Room, State, room_number
from palazzo.store.writing import NewDrawer


def update_drawer(
    store: Store,
    drawer_id: str,
    *,
    text: str | None = None,
    wing: str | None = None,
    room: str | None = None,
    actor: str | None = None,
) -> Change:
    """Change a drawer's text, wing or room. New text makes a new drawer, which the old id then leads to.

    Whatever an assistant rewords is signed by it, since nobody else said that.
    """
    with open_step(store, StepKind.MOVE_DRAWER if text is None else StepKind.UPDATE, actor) as step:
        [number] = current_drawers(store, drawer_id, same_extent=True)
        old = _copy_of(store, number)
        if text is not None:
            text = edits.with_secrets_restored(store, number, old.text, text)
        if text is not None and text != old.text:
            new = _by_its_writer(store, number, replace(old, text=checked_text(text)), actor)
            [number] = _replace(store, step, [number], [new])
        if wing is not None or room is not None:
            edits.check_move(store, number, old.text if text is None else text)
            step.set_drawer(number, room=_destination(store, number, wing, room))
        return step.change([number])


def set_state(store: Store, drawer_ids: Sequence[str], state: State, kind: StepKind, actor: str | None) -> Change:
    with open_step(store, kind, actor) as step:
        numbers = _numbers(store, drawer_ids)
        for number in numbers:
            step.set_drawer(number, state=state)
        return step.change(numbers)


def archive(store: Store, drawer_ids: Sequence[str], *, actor: str | None = None) -> Change:
    """Take drawers out of searches and lists. They can still be opened by id."""
    return set_state(store, drawer_ids, "archived", StepKind.ARCHIVE_DRAWERS, actor)


def unarchive(store: Store, drawer_ids: Sequence[str], *, actor: str | None = None) -> Change:
    """Bring archived drawers back into searches and lists."""
    return set_state(store, drawer_ids, "active", StepKind.UNARCHIVE_DRAWERS, actor)


def split(store: Store, drawer_id: str, at: Sequence[int | str], *, actor: str | None = None) -> Change:
    """Cut a drawer into parts, losing nothing. Each of `at` starts one: a character offset, or its first words."""
    with open_step(store, StepKind.SPLIT_DRAWER, actor) as step:
        [number] = current_drawers(store, drawer_id, same_extent=True)
        old = _copy_of(store, number)
        offsets = _offsets(shown_text(store, number, old.text), at)
        parts = [old.text[start:end] for start, end in pairwise([0, *offsets, len(old.text)])]
        if len(parts) < 2 or not all(part.strip() for part in parts):
            raise InvalidRequest(Message("editing.bad_split", characters=len(old.text)))
        edits.check_regrouping(store, [(number, old.text)], "", parts)
        return step.change(_replace(store, step, [number], [replace(old, text=part) for part in parts]))


def merge(store: Store, drawer_ids: Sequence[str], separator: str = "", *, actor: str | None = None) -> Change:
    """Join drawers of one speaker in the order given, in the place of the first.

    Joining can change what words mean, so an assistant signs the result, unless it only mends a split.
    """
    if separator.strip():
        raise InvalidRequest(Message("editing.bad_separator"))
    with open_step(store, StepKind.MERGE_DRAWERS, actor) as step:
        numbers = _numbers(store, drawer_ids)
        olds = [_copy_of(store, number) for number in numbers]
        if len(olds) < 2:
            raise InvalidRequest(Message("editing.too_few_drawers"))
        if len({(old.role, old.speaker, old.kind, old.state) for old in olds}) > 1:
            raise InvalidRequest(Message("editing.drawers_differ"))
        merged = replace(olds[0], text=checked_text(separator.join(old.text for old in olds)))
        texts = [(number, old.text) for number, old in zip(numbers, olds, strict=True)]
        edits.check_regrouping(store, texts, separator, [merged.text])
        if not _was_whole(store, numbers[0], merged):
            merged = _by_its_writer(store, numbers[0], merged, actor)
        return step.change(_replace(store, step, numbers, [merged]))


def _by_its_writer(store: Store, number: int, new: NewDrawer, actor: str | None) -> NewDrawer:
    if (client := acting_assistant(store, actor)) is None:
        return new
    is_diary = "SELECT ? COLLATE NOCASE IN (title, source_title) FROM rooms r JOIN drawers d ON r.id = room_id"
    return signed(new, client, in_diary=bool(store.value(f"{is_diary} WHERE d.id = ?", DIARY, number)))


def _was_whole(store: Store, part: int, merged: NewDrawer) -> bool:
    """Whether the room of this part once held the very same text, from the same speaker."""
    sql = (
        "SELECT 1 FROM drawers WHERE room_id = (SELECT room_id FROM drawers WHERE id = ?) AND state = 'replaced'"
        f" AND length = ? AND role = ? AND speaker = {EXACT} AND text = {EXACT}"
    )
    return bool(store.value(sql, part, len(merged.text), merged.role, exact(merged.speaker), exact(merged.text)))


def _numbers(store: Store, drawer_ids: Sequence[str]) -> list[int]:
    return list(dict.fromkeys(current_drawers(store, drawer_id, same_extent=True)[0] for drawer_id in drawer_ids))


def _offsets(text: str, places: Sequence[int | str]) -> list[int]:
    offsets = [0]
    for place in places:
        offsets.append(place if isinstance(place, int) else text.find(place, offsets[-1] + 1))
        if offsets[-1] < 0:
            raise InvalidRequest(Message("editing.no_such_place", place=place))
    return offsets[1:]


def _room_of(store: Store, number: int) -> Room:
    return browsing.room(store, browsing.drawer(store, f"d{number}").room_id)


def _destination(store: Store, number: int, wing: str | None, title: str | None) -> int:
    here = _room_of(store, number)
    wing, title = here.wing if wing is None else wing, here.title if title is None else title
    if (wing, title) == (here.wing, here.title):
        return room_number(here.room_id)
    return room_named(store, wing, title)


def _copy_of(store: Store, number: int) -> NewDrawer:
    columns = "text, role, speaker, authored_at, kind, label, message_id, parent_id, current, state"
    return NewDrawer("", *store.rows(f"SELECT {columns} FROM reachable_drawers WHERE id = ?", number)[0])


def _replace(store: Store, step: Step, olds: list[int], news: list[NewDrawer]) -> list[int]:
    with store.writing() as db:
        room, position = db.execute("SELECT room_id, position FROM drawers WHERE id = ?", olds[:1]).fetchone()
        writing.shift_positions(db, room, position + 1, len(news))
        for number in olds:
            step.set_drawer(number, state="replaced")
        placed = [replace(new, origin=origins.fresh_origin(), position=position + n) for n, new in enumerate(news, 1)]
        numbers = writing.insert_drawers(db, room, placed)
        attachments.carry_over(db, olds, numbers[0])
        for number in numbers:
            step.record_new_drawer(number)
        return numbers
