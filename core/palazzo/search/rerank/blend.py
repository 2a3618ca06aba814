"""What the built-in reranker reads, and how its verdict joins the ordinary score."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime

from palazzo.base.cleaning import readable
from palazzo.search.records import Hit
from palazzo.store.database import Store
from palazzo.store.records import drawer_number

# Of the model's logit beside the ordinary score, which also knows times, speakers and exact codes.
WEIGHT = 1.2
OTHER_MESSAGE_CHARACTERS = 400
HITS_READ = 10

_FIRST_PERSON = re.compile(r"\b(I'm|I am|I've|I|me|[Mm]y)\b")
_AFTER_THE_NAME = {"I'm": " is", "I am": " is", "I've": " has", "My": "'s", "my": "'s"}


def blended_order(
    store: Store, question: str, hits: Sequence[Hit], judge: Callable[[str, list[str]], list[float]]
) -> list[int]:
    logits = judge(question, [_digest(store, hit) for hit in hits[:HITS_READ]])
    read = sorted(range(len(logits)), key=lambda index: -hits[index].score - WEIGHT * logits[index])
    return [*read, *range(len(read), len(hits))]


def _digest(store: Store, hit: Hit) -> str:
    """The day, the title and the room's best messages: the parts of an answer are often spread over several."""
    messages = [(hit.role, hit.speaker, hit.text)]
    for other in hit.runners_up:
        found = store.rows("SELECT role, speaker, text FROM remembered_drawers WHERE id = ?", drawer_number(other))
        messages += [(role, speaker, text[:OTHER_MESSAGE_CHARACTERS]) for role, speaker, text in found]
    day = datetime.fromisoformat(hit.authored_at) if hit.authored_at else None
    heading = (f"{day.day} {day:%B %Y}. " if day else "") + hit.room
    return "\n".join([heading, *(_line(*message) for message in messages)])


def _line(role: str, speaker: str, text: str) -> str:
    """A message, with another person's name for their “I”: people ask by name, and the model cannot tell."""
    text = readable(text)
    if role == "other":
        text = _FIRST_PERSON.sub(lambda found: speaker + _AFTER_THE_NAME.get(found[0], ""), text)
    return f"{speaker}: {text}"
