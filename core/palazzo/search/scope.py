"""Which drawers a search may return: what the audience sees, less what filters, phrases and exclusions rule out."""

import numpy as np

from palazzo.base.times import parse_moment
from palazzo.search.drawer_arrays import DrawerArrays, Ids, Mask
from palazzo.search.query import Query
from palazzo.search.request import SearchRequest
from palazzo.search.terms import WORD, phrase_expression
from palazzo.store.database import EXACT, Store, exact

_ROLE_NAMES = {"me": True, "user": True, "assistant": False, "ai": False}


def filtered(store: Store, layout: DrawerArrays, request: SearchRequest, query: Query) -> Mask:
    """By place, speaker and time. A filter given twice in the query means either."""
    scope = layout.visible.copy()
    if request.wing is not None:
        scope &= _in_wings(layout, _named(layout.wings, request.wing, loosely=False))
    if wings := query.values("wing"):
        scope &= _in_wings(layout, [wing for name in wings for wing in _named(layout.wings, name, loosely=True)])
    if request.room is not None:
        condition = f"'r' || id = {EXACT} OR title = {EXACT} COLLATE NOCASE"
        scope &= _in_rooms(store, layout, condition, request.room, request.room)
    if request.source_file is not None:
        scope &= _from_file(store, layout, request.source_file)
    for sources in (_given(request.source), query.values("source")):
        if sources:
            condition = f"source COLLATE NOCASE IN ({', '.join([EXACT] * len(sources))})"
            scope &= _in_rooms(store, layout, condition, *sources)
    for speakers in (_given(request.speaker), query.values("from")):
        if speakers:
            scope &= np.logical_or.reduce([_spoken_by(layout, name) for name in speakers])
    for moment in _given(request.since) + query.values("after"):
        scope &= layout.time >= parse_moment(moment).timestamp()
    for moment in _given(request.before) + query.values("before"):
        scope &= layout.time < parse_moment(moment).timestamp()
    return scope


def having(store: Store, layout: DrawerArrays, phrase: str) -> Mask:
    """Drawers that have these words in this order, themselves or in their room's title."""
    expression = phrase_expression(phrase)
    if expression is None:
        return np.zeros_like(layout.visible)
    titled = _matching(store, "title_words", expression, len(layout.wing_of_room))
    return drawers_with(store, layout, expression) | titled[layout.room]


def with_wording(store: Store, layout: DrawerArrays, scope: Mask, query: Query) -> tuple[Mask, bool]:
    """Apply exclusions and phrases, and say whether the phrases could be kept.

    A question may quote a name loosely. So when nothing has every phrase, the rest of the question is still answered.
    """
    for unwanted in query.values("without"):
        scope = scope & ~having(store, layout, unwanted)
    phrases = [phrase for phrase in query.values("phrase") if WORD.search(phrase)]
    strict = np.logical_and.reduce([scope, *(having(store, layout, phrase) for phrase in phrases)])
    is_only_phrases = query.words.split() == " ".join(phrases).split()
    return (strict, True) if strict.any() or is_only_phrases or not phrases else (scope, False)


def drawers_with(store: Store, layout: DrawerArrays, expression: str) -> Mask:
    return _matching(store, "drawer_words", expression, len(layout.room))


def parse_ids(listed: str | None) -> Ids:
    """From `group_concat`, which is many times quicker than a Python row for each."""
    return np.fromstring(listed, np.int64, sep=",") if listed else np.zeros(0, np.int64)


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


def _in_wings(layout: DrawerArrays, wings: list[int]) -> Mask:
    return np.isin(layout.wing_of_room, wings)[layout.room]


def _in_rooms(store: Store, layout: DrawerArrays, condition: str, *texts: str) -> Mask:
    rooms = store.value(f"SELECT group_concat(id) FROM visible_rooms WHERE {condition}", *map(exact, texts))
    return _marked(len(layout.wing_of_room), rooms)[layout.room]


def _from_file(store: Store, layout: DrawerArrays, name: str) -> Mask:
    """An imported room names its file. A note, like an attachment, names its own in its label."""
    labelled = store.value(f"SELECT group_concat(id) FROM visible_drawers WHERE label = {EXACT}", exact(name))
    return _in_rooms(store, layout, f"source_file = {EXACT}", name) | _marked(len(layout.room), labelled)


def _spoken_by(layout: DrawerArrays, name: str) -> Mask:
    speakers = {code: speaker for speaker, code in layout.speakers.items()}
    if name.casefold() in _ROLE_NAMES and not _named(speakers, name, loosely=False):
        return layout.by_user if _ROLE_NAMES[name.casefold()] else layout.by_assistant
    return np.isin(layout.speaker, _named(speakers, name, loosely=True))
