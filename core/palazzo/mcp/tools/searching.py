"""Finding drawers."""

from typing import Annotated, Literal

from msgspec import Meta

from palazzo.api.drawers import Drawer
from palazzo.api.rooms import Room
from palazzo.api.searches import FEWEST_TOKENS, Hit, Per, SearchRequest
from palazzo.mcp import budget, formatting
from palazzo.mcp.session import Session
from palazzo.mcp.tool import UNLISTED, Day, Limit, Result, tool

MAX_RESULTS = 1000
PREVIEW_TOKENS = 400
# More seldom fits a result, whose size is judged by an estimate that counts about double.
RECALL_TOKENS = 2500


@tool("reads", essential=True, quotes=True, asks="question")
def recall(
    session: Session,
    question: str,
    wing: str | None = None,
    tokens: Annotated[int, Meta(ge=FEWEST_TOKENS)] = RECALL_TOKENS,
) -> Result:
    """Answer from this: the best exact passages of the user's past chats, with their replies, oldest first."""
    found = session.palace.ask(question, evidence_only=True, tokens=min(tokens, budget.PAGE_TOKENS), wing=wing)
    evidence = [] if found.weak else found.evidence
    by_worth = sorted(range(len(evidence)), key=lambda place: (not evidence[place].close, -evidence[place].score))
    passages = budget.fitting(_passage(evidence[place]) for place in by_worth)
    in_order = dict(sorted(zip(by_worth, passages, strict=False)))
    return {
        "weak": found.weak,
        "evidence": list(in_order.values()),
        "left_out": len(evidence) - len(passages),
        "notices": found.notices,
    }


@tool("reads", essential=True, quotes=True, asks="query")
def search(
    session: Session,
    query: str,
    limit: Limit = 5,
    wing: str | None = None,
    room: str | None = None,
    source_file: str | None = None,
    since: Day | None = None,
    before: Day | None = None,
    max_distance: Annotated[float, UNLISTED] | None = None,
    candidate_strategy: Annotated[Literal["vector", "union"], UNLISTED] = "vector",
    cli_compatible: Annotated[bool, UNLISTED] = False,
    include_media: Annotated[bool, UNLISTED] = False,
    query_task: Annotated[Literal["search", "code"], UNLISTED] = "search",
    context: Annotated[str, UNLISTED] | None = None,
    per: Per = "drawer",
    offset: Annotated[int, Meta(ge=0, le=MAX_RESULTS)] = 0,
) -> Result:
    """Find passages of the user's chats by words and meaning. Understands "last month", "a phrase", -word and
    from:speaker. `room` is a title or id. `weak`: nothing is close.
    """
    filters = {"wing": wing, "room": room, "source_file": source_file, "since": since, "before": before}
    request = SearchRequest(query, offset + limit + 1, wing, room, None, source_file, None, since, before, per)
    answer = session.palace.searches.run(request)
    # Another client may have put a drawer away since the search.
    present = session.palace.drawers.placed((hit.drawer_id for hit in answer.results), with_text=False)
    hits = [hit for hit in answer.results if hit.drawer_id in present]
    results = budget.fitting(_shown(hit, *present[hit.drawer_id]) for hit in hits[offset : offset + limit])
    following = offset + len(results)
    return {
        "query": budget.clipped(query),
        "filters": filters,
        "mode": answer.mode,
        "weak": answer.weak,
        "suggestion": answer.suggestion and budget.clipped(answer.suggestion),
        "results": results,
        "next_offset": following if following < min(len(hits), MAX_RESULTS) else None,
        "notices": answer.notices,
    }


@tool("reads", quotes=True)
def check_duplicate(session: Session, content: str, threshold: Annotated[float, Meta(ge=0, le=1)] = 0.9) -> Result:
    """Drawers worded like `content`."""
    likes = session.palace.searches.worded_like(content, threshold)
    present = session.palace.drawers.placed(like.drawer.drawer_id for like in likes)
    matches = [
        formatting.heading(*present[like.drawer.drawer_id])
        | {"id": like.drawer.drawer_id, "similarity": like.similarity, "same_words": like.same_words}
        | budget.excerpt("content", present[like.drawer.drawer_id].drawer.text, PREVIEW_TOKENS)
        for like in likes
        if like.drawer.drawer_id in present
    ]
    return {"is_duplicate": any(like.same_words for like in likes), "matches": budget.fitting(matches)}


def _passage(hit: Hit) -> Result:
    text = budget.start_of(hit.text, budget.TEXT_TOKENS)
    return {
        "drawer_id": hit.drawer_id,
        "room": budget.clipped(hit.room),
        "room_id": hit.room_id,
        **formatting.voice(hit),
        "text": text,
        **({} if len(text) == hit.length else {"offset": hit.start, "length": hit.length}),
    }


def _shown(hit: Hit, drawer: Drawer, room: Room) -> Result:
    partial = {} if len(hit.text) == hit.length else {"offset": hit.start, "length": hit.length}
    return {
        **formatting.heading(drawer, room),
        "text": hit.text,
        **partial,
        "score": hit.score,
        "similarity": hit.similarity,
        "distance": round(1 - hit.similarity, 3),
        "created_at": drawer.authored_at,
        "close": hit.close,
        "source_file": formatting.source_file(drawer, room),
        **({"duplicates": hit.duplicates[:10]} if hit.duplicates else {}),
    }
