"""One search, as every front end asks for it."""

from dataclasses import dataclass
from typing import Literal, get_args

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message, listed
from palazzo.base.times import parse_moment

Per = Literal["room", "drawer"]
Mode = Literal["hybrid", "keyword", "semantic"]
Sort = Literal["relevance", "newest", "oldest"]

MAX_QUERY_CHARACTERS = 20_000


@dataclass(frozen=True, slots=True)
class SearchRequest:
    """Times are ISO 8601; `since` is included and `before` is not. `room` is an id or a title."""

    query: str
    limit: int = 10
    wing: str | None = None
    room: str | None = None
    source: str | None = None
    source_file: str | None = None
    speaker: str | None = None
    since: str | None = None
    before: str | None = None
    per: Per = "room"
    mode: Mode = "hybrid"
    now: str | None = None
    sort: Sort = "relevance"
    rerank: bool = True  # If a reranker is on. A search by keyword alone is never reranked.

    def __post_init__(self) -> None:
        if len(self.query) > MAX_QUERY_CHARACTERS:
            raise InvalidRequest(Message("search.query_too_long", limit=MAX_QUERY_CHARACTERS))
        if self.limit < 1:
            raise InvalidRequest(Message("search.bad_limit"))
        for name, kind in (("per", Per), ("mode", Mode), ("sort", Sort)):
            if getattr(self, name) not in (choices := get_args(kind)):
                raise InvalidRequest(Message("search.bad_choice", name=name, choices=listed(choices)))
        for moment in (self.since, self.before, self.now):
            if moment is not None:
                parse_moment(moment)
