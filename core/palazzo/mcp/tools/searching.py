"""Finding drawers."""

from typing import Annotated, Literal

from msgspec import Meta

from palazzo.api.drawers import Drawer
from palazzo.api.rooms import Room
from palazzo.api.searches import Hit, Per, SearchRequest
from palazzo.mcp import budget, formatting
from palazzo.mcp.session import Session
from palazzo.mcp.tool import IGNORED, Day, Limit, Result, tool

MAX_RESULTS = 1000
PREVIEW_TOKENS = 400


@tool("reads", essential=True, quotes=True, asks="query")
def search(
    session: Session,
    query: str,
    limit: Limit = 5,
    wing: str | None = None,
    room: Annotated[str, Meta(description="A title or an id.")] | None = None,
    source_file: str | None = None,
    since: Day | None = None,
    before: Day | None = None,
    max_distance: Annotated[float, IGNORED] | None = None,
    candidate_strategy: Annotated[Literal["vector", "union"], IGNORED] = "vector",
    cli_compatible: Annotated[bool, IGNORED] = False,
    include_media: Annotated[bool, IGNORED] = False,
    query_task: Annotated[Literal["search", "code"], IGNORED] = "search",
    context: Annotated[str, IGNORED] | None = None,
    per: Annotated[Per, Meta(description="With `room`, only the best drawer of each conversation.")] = "drawer",
    offset: Annotated[int, Meta(ge=0, le=MAX_RESULTS)] = 0,
) -> Result:
    """Find exact passages of the user's past chats and notes, by words and by meaning. Ask in plain words; dates such
    as "last month" are understood, as are "a phrase", -word and from:speaker. `weak` means that no hit is `close`.
    """
    filters = {"wing": wing, "room": room, "source_file": source_file, "since": since, "before": before}
    request = SearchRequest(query, offset + limit + 1, wing, room, None, source_file, None, since, before, per)
    answer = session.palace.searches.run(request)
    # Another client may have put a drawer away since the search.
    present = session.palace.drawers.placed(hit.drawer_id for hit in answer.results)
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
    """List drawers worded like `content`. `is_duplicate` is true only if one has the same words: text that is merely
    similar may say something else, and is worth saving.
    """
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


def _shown(hit: Hit, drawer: Drawer, room: Room) -> Result:
    partial = {} if hit.text == drawer.text else {"offset": hit.start, "length": len(drawer.text)}
    return {
        **formatting.heading(drawer, room),
        "text": hit.text,
        **partial,
        "score": hit.score,
        "close": hit.close,
        "source_file": formatting.source_file(drawer, room),
        **({"duplicates": hit.duplicates[:10]} if hit.duplicates else {}),
    }
