"""What the built-in reranker reads, and how its verdict joins the ordinary score."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime

from palazzo.base.cleaning import readable
from palazzo.search.records import Hit
from palazzo.store.database import Store
from palazzo.store.records import drawer_number

# Of the model's logits beside the ordinary score, which also knows times, speakers and exact codes.
EXCHANGE_WEIGHT = 0.35
DIGEST_WEIGHT = 1.15
OTHER_MESSAGE_CHARACTERS = 400

_NEIGHBOUR = """
    SELECT n.speaker, n.text FROM remembered_drawers d JOIN remembered_drawers n
    ON n.room_id = d.room_id AND n.position {} d.position AND n.kind = 'speech' AND n.current = d.current
    WHERE d.id = ? ORDER BY n.position {} LIMIT 1
"""
_PREVIOUS, _NEXT = _NEIGHBOUR.format("<", "DESC"), _NEIGHBOUR.format(">", "ASC")
_FIRST_PERSON = re.compile(r"\b(I'm|I am|I've|I|me|[Mm]y)\b")
_AFTER_THE_NAME = {"I'm": " is", "I am": " is", "I've": " has", "My": "'s", "my": "'s"}


def blended_order(
    store: Store, question: str, hits: Sequence[Hit], judge: Callable[[str, list[str]], list[float]]
) -> list[int]:
    logits = judge(question, [reading(store, hit) for hit in hits for reading in (_exchange, _digest)])
    verdicts = zip(hits, logits[::2], logits[1::2], strict=True)
    blended = [hit.score + EXCHANGE_WEIGHT * exchange + DIGEST_WEIGHT * digest for hit, exchange, digest in verdicts]
    return sorted(range(len(hits)), key=lambda index: -blended[index])


def _exchange(store: Store, hit: Hit) -> str:
    """The hit between its neighbours: a message often makes sense only beside a question or an answer."""
    number, most = drawer_number(hit.drawer_id), OTHER_MESSAGE_CHARACTERS
    before = [] if hit.start else [(speaker, text[-most:]) for speaker, text in store.rows(_PREVIOUS, number)]
    after = [(speaker, text[:most]) for speaker, text in store.rows(_NEXT, number)]
    return "\n".join(f"{speaker}: {readable(text)}" for speaker, text in [*before, (hit.speaker, hit.text), *after])


def _digest(store: Store, hit: Hit) -> str:
    """The day, and the room's best messages: the parts of an answer are often spread over several."""
    messages = [(hit.role, hit.speaker, hit.text)]
    for other in hit.runners_up:
        found = store.rows("SELECT role, speaker, text FROM remembered_drawers WHERE id = ?", drawer_number(other))
        messages += [(role, speaker, text[:OTHER_MESSAGE_CHARACTERS]) for role, speaker, text in found]
    day = datetime.fromisoformat(hit.authored_at) if hit.authored_at else None
    return (f"{day.day} {day:%B %Y}. " if day else "") + "\n".join(_line(*message) for message in messages)


def _line(role: str, speaker: str, text: str) -> str:
    """A message, with another person's name for their “I”: people ask by name, and the model cannot tell."""
    text = readable(text)
    if role == "other":
        text = _FIRST_PERSON.sub(lambda found: speaker + _AFTER_THE_NAME.get(found[0], ""), text)
    return f"{speaker}: {text}"
