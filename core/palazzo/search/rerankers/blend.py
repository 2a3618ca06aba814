"""What the built-in reranker reads, and how its verdict joins the ordinary score."""

from collections.abc import Callable, Sequence

from palazzo.indexing.cleaning import readable
from palazzo.search.answer import Hit
from palazzo.store.database import Store
from palazzo.store.records import drawer_number

# Of the model's logit beside the ordinary score, which also knows dates, speakers and the rest of the room.
WEIGHT = 0.5
# Below this the model sees no answer at all, and how far below says nothing.
LOWEST_LOGIT = -3.0
CONTEXT_CHARACTERS = 300

_PREVIOUS = """
    SELECT p.speaker, p.text FROM visible_drawers d JOIN visible_drawers p
    ON p.room_id = d.room_id AND p.position < d.position AND p.kind = 'speech' AND p.current = d.current
    WHERE d.id = ? ORDER BY p.position DESC LIMIT 1
"""


def blended_order(
    store: Store, question: str, hits: Sequence[Hit], judge: Callable[[str, list[str]], list[float]]
) -> list[int]:
    logits = judge(question, [_passage(store, hit) for hit in hits])
    blended = [hit.score + WEIGHT * max(logit, LOWEST_LOGIT) for hit, logit in zip(hits, logits, strict=True)]
    return sorted(range(len(hits)), key=lambda index: -blended[index])


def _passage(store: Store, hit: Hit) -> str:
    """A reply often makes sense only after what it answers."""
    before = [] if hit.start else store.rows(_PREVIOUS, drawer_number(hit.drawer_id))
    lines = [f"{speaker}: {readable(text[-CONTEXT_CHARACTERS:])}" for speaker, text in before]
    return "\n".join([*lines, f"{hit.speaker}: {readable(hit.text)}"])
