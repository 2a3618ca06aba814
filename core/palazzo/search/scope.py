"""Which drawers a search may return: what the audience sees, less what filters, phrases and exclusions rule out."""

from collections.abc import Iterator
from difflib import get_close_matches

import numpy as np

from palazzo.base import authors
from palazzo.base.messages import Message, listed
from palazzo.base.times import parse_moment
from palazzo.search.contents import room_has
from palazzo.search.drawer_arrays import KINDS, DrawerArrays, Mask, parse_ids
from palazzo.search.query import Query
from palazzo.search.records import SearchRequest
from palazzo.search.terms import phrase_expression
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact

WINGS_SUGGESTED = 3

_ROLE_NAMES = {"me": True, "user": True, "assistant": False, "ai": False}


def filtered(store: Store, arrays: DrawerArrays, request: SearchRequest, query: Query) -> Mask:
    """The drawers that pass the filters. One given twice in the query means either, but `has:` means both."""
    scope = arrays.visible.copy()
    if request.wing is not None:
        scope &= _in_wings(arrays, _named(arrays.wings, request.wing, loosely=False))
    if wings := query.values("wing"):
        scope &= _in_wings(arrays, [wing for name in wings for wing in _named(arrays.wings, name, loosely=True)])
    if request.room is not None:
        condition = f"'r' || id = {EXACT} OR title = {EXACT} COLLATE NOCASE"
        scope &= _in_rooms(store, arrays, condition, request.room, request.room)
    if request.source_file is not None:
        scope &= _from_file(store, arrays, request.source_file)
    for sources in (_given(request.source), query.values("source")):
        if sources:
            condition = f"source COLLATE NOCASE IN ({', '.join([EXACT] * len(sources))})"
            scope &= _in_rooms(store, arrays, condition, *sources)
    for speakers in (_given(request.speaker), query.values("from")):
        if speakers:
            scope &= np.logical_or.reduce([_spoken_by(arrays, name) for name in speakers])
    for thing in set(query.values("has")):
        scope &= _in_rooms(store, arrays, room_has(thing))
    if kinds := query.values("kind"):
        scope &= np.isin(arrays.kind, [number for number, kind in enumerate(KINDS) if kind in kinds])
    return scope & _in_time(arrays, request, query)


def _in_time(arrays: DrawerArrays, request: SearchRequest, query: Query) -> Mask:
    scope = np.ones_like(arrays.visible)
    for moment in _given(request.since) + query.values("after"):
        scope &= arrays.time >= parse_moment(moment).timestamp()
    for moment in _given(request.before) + query.values("before"):
        scope &= arrays.time < parse_moment(moment).timestamp()
    return scope


def unknown_wings(arrays: DrawerArrays, request: SearchRequest, query: Query) -> Iterator[Message]:
    """A notice for each wing that is asked for and that the audience does not see, with the nearest that it does."""
    asked = [(name, False) for name in _given(request.wing)] + [(name, True) for name in query.values("wing")]
    names = {name.casefold(): name for name in arrays.wings.values()}
    for name, loosely in asked[:WINGS_SUGGESTED]:
        if not _named(arrays.wings, name, loosely):
            nearest = get_close_matches(name[:100].casefold(), names, WINGS_SUGGESTED, cutoff=0)
            quoted = listed(Message("search.quoted", text=names[each]) for each in nearest)
            yield Message("search.no_such_wing" if nearest else "search.no_wings", name=name[:100], nearest=quoted)


def with_phrase(store: Store, arrays: DrawerArrays, phrase: str) -> Mask:
    """Drawers that have these words in this order, themselves or in their room's title."""
    expression = phrase_expression(phrase)
    if expression is None:
        return np.zeros_like(arrays.visible)
    titled = _matching(store, "title_words", expression, len(arrays.wing_of_room))
    return drawers_with(store, arrays, expression) | titled[arrays.room]


def apply_phrases(store: Store, arrays: DrawerArrays, scope: Mask, query: Query) -> tuple[Mask, bool]:
    """Apply exclusions and phrases, and say whether the phrases could be kept.

    A question may quote a name loosely. So when nothing has every phrase, the rest of the question is still answered.
    """
    for unwanted in query.values("without"):
        scope = scope & ~with_phrase(store, arrays, unwanted)
    phrases = [phrase for phrase in query.values("phrase") if phrase_expression(phrase)]
    strict = np.logical_and.reduce([scope, *(with_phrase(store, arrays, phrase) for phrase in phrases)])
    is_only_phrases = query.words.split() == " ".join(phrases).split()
    return (strict, True) if strict.any() or is_only_phrases or not phrases else (scope, False)


def drawers_with(store: Store, arrays: DrawerArrays, expression: str) -> Mask:
    return _matching(store, "drawer_words", expression, len(arrays.room))


def _matching(store: Store, table: str, expression: str, size: int) -> Mask:
    ids = store.value(f"SELECT group_concat(rowid) FROM {table} WHERE {table} MATCH ?", expression)
    return _marked(size, ids)


def _marked(size: int, ids: str | None) -> Mask:
    mask = np.zeros(size, bool)
    mask[parse_ids(ids)] = True
    return mask


def _given(value: str | None) -> list[str]:
    return [] if value is None else [value]


def _named(names: dict[int, str], wanted: str, loosely: bool) -> list[int]:
    """Equal names in any letter case. Failing that, with `loosely`, names that contain it."""
    wanted = wanted.strip().casefold()
    equal = [number for number, name in names.items() if name.casefold() == wanted]
    return equal or [number for number, name in names.items() if loosely and wanted in name.casefold()]


def _in_wings(arrays: DrawerArrays, wings: list[int]) -> Mask:
    return np.isin(arrays.wing_of_room, wings)[arrays.room]


def _in_rooms(store: Store, arrays: DrawerArrays, condition: str, *texts: str) -> Mask:
    rooms = store.value(f"SELECT group_concat(id) FROM visible_rooms r WHERE {condition}", *map(exact, texts))
    return _marked(len(arrays.wing_of_room), rooms)[arrays.room]


def _from_file(store: Store, arrays: DrawerArrays, name: str) -> Mask:
    """The drawers of rooms imported from this file, and the notes and attachments that are labelled with it."""
    labelled = store.value(f"SELECT group_concat(id) FROM visible_drawers WHERE label = {EXACT}", exact(name))
    return _in_rooms(store, arrays, f"source_file = {EXACT}", name) | _marked(len(arrays.room), labelled)


def _spoken_by(arrays: DrawerArrays, name: str) -> Mask:
    speakers = {code: speaker for speaker, code in arrays.speakers.items()}
    if name.casefold() in _ROLE_NAMES and not _named(speakers, name, loosely=False):
        return arrays.by_user if _ROLE_NAMES[name.casefold()] else arrays.by_assistant
    signers = {code: authors.signer(speaker) for code, speaker in speakers.items()}
    # A name that an assistant gave itself counts only where nobody really bears it.
    found = _named(signers, name, loosely=True) or _named(speakers, name, loosely=True)
    spoken = np.isin(arrays.speaker, found)
    return spoken & ~arrays.by_assistant if authors.is_users_name(name) else spoken
