"""Hits as an assistant or a language model is given them: cut from their drawers after those are masked."""

from collections.abc import Sequence
from dataclasses import replace

from palazzo.masking.drawers import applies, masked_text
from palazzo.masking.finding import masked
from palazzo.masking.names import masked_title
from palazzo.search.records import Answer, Hit
from palazzo.store import browsing, long_texts
from palazzo.store.database import Store
from palazzo.store.long_texts import LONG_CHARACTERS
from palazzo.store.records import Drawer, drawer_number, room_number

MASKED_AROUND = 20_000


def masked_hits(store: Store, hits: Sequence[Hit]) -> list[Hit]:
    """The same hits with their secrets masked. One whose drawer has gone since the search has no text."""
    with store.reading():
        drawers = browsing.drawers_numbered(
            store, [drawer_number(hit.drawer_id) for hit in hits], longest=LONG_CHARACTERS
        )
        return [_masked(store, hit, _masked_text(store, hit, drawers.get(hit.drawer_id))) for hit in hits]


def _masked_text(store: Store, hit: Hit, drawer: Drawer | None) -> str:
    """What shows a word to be a secret may lie outside the hit. Of a very long drawer, pages around it are enough."""
    number, end = drawer_number(hit.drawer_id), hit.start + len(hit.text)
    if drawer is None or drawer.text or not hit.text:
        return masked_text(store, number, drawer.text)[hit.start : end] if drawer else ""
    start = max(hit.start - MASKED_AROUND, 0)
    around = long_texts.stretch(store, number, start, end + MASKED_AROUND)
    return masked_text(store, number, around)[hit.start - start : end - start]


def shown_answer(store: Store, answer: Answer) -> Answer:
    """The answer as the store's audience may read it. A hit that only a secret matched would confirm a guess."""
    if not applies(store):
        return answer
    pairs = zip(answer.results, masked_hits(store, answer.results), strict=True)
    hits = [shown for hit, shown in pairs if shown.highlights or not hit.highlights]
    # A count would confirm a guess too, and a suggestion could spell a secret out.
    known = " ".join([answer.query, *(f"{hit.room} {hit.text}" for hit in hits)]).casefold()
    is_safe = all(word in known for word in (answer.suggestion or "").casefold().split())
    weak = not any(hit.close for hit in hits)
    return replace(answer, results=hits, weak=weak, suggestion=answer.suggestion if is_safe else None, mentions=0)


def shown_evidence(store: Store, answer: Answer) -> Answer:
    """The same for evidence, where the reply to a hit that only a secret matched would confirm the guess as well."""
    shown = shown_answer(store, answer)
    kept = {hit.drawer_id for hit in shown.results}
    guessed = {hit.room_id for hit in answer.results if hit.close and hit.drawer_id not in kept}
    hits = [hit for hit in shown.results if hit.room_id not in guessed]
    return replace(shown, results=hits, weak=not any(hit.close for hit in hits))


def _masked(store: Store, hit: Hit, text: str) -> Hit:
    highlights = [(start, end) for start, end in hit.highlights if text[start:end] == hit.text[start:end]]
    return replace(
        hit,
        text=text,
        speaker=masked(hit.speaker),
        wing=masked(hit.wing),
        room=masked_title(store, room_number(hit.room_id), hit.room),
        highlights=highlights,
        why=hit.why if highlights == hit.highlights else [],  # The reasons quote the highlighted words.
    )
