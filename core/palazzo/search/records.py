"""A search as every front end asks for it, and what it returns."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message, listed
from palazzo.base.times import parse_moment
from palazzo.store.records import Kind, Role

Per = Literal["room", "drawer"]
Mode = Literal["hybrid", "keyword", "semantic"]
Sort = Literal["relevance", "newest", "oldest"]

MAX_QUERY_CHARACTERS = 20_000
EVIDENCE_TOKENS, FEWEST_TOKENS, MOST_TOKENS = 4000, 10, 100_000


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
    only_mentions: bool = False  # Nothing but the messages that have the query's very words.
    rerank: bool = True  # If a reranker is on. A search by keyword alone, or in order of time, is never reranked.
    tokens: int | None = None  # Gather evidence within this budget, in place of a list of hits.

    def __post_init__(self) -> None:
        if len(self.query) > MAX_QUERY_CHARACTERS:
            raise InvalidRequest(Message("search.query_too_long", limit=MAX_QUERY_CHARACTERS))
        if self.limit < 1:
            raise InvalidRequest(Message("search.bad_limit"))
        if self.tokens is not None and not FEWEST_TOKENS <= self.tokens <= MOST_TOKENS:
            raise InvalidRequest(Message("search.bad_tokens", fewest=FEWEST_TOKENS, most=MOST_TOKENS))
        for name, kind in (("per", Per), ("mode", Mode), ("sort", Sort)):
            if getattr(self, name) not in (choices := get_args(kind)):
                raise InvalidRequest(Message("search.bad_choice", name=name, choices=listed(choices)))
        for moment in (self.since, self.before, self.now):
            if moment is not None:
                parse_moment(moment)


@dataclass(frozen=True, slots=True)
class Hit:
    drawer_id: str
    text: str  # An exact substring of the drawer, from `start`.
    speaker: str
    authored_at: str | None
    wing: str
    room: str
    room_id: str
    conversation_id: str | None
    message_id: str | None
    score: float
    role: Role
    kind: Kind
    current: bool
    source: str
    start: int
    highlights: list[tuple[int, int]]  # Ranges of `text` that hold the query's words.
    why: list[str]  # Reasons for the match, in plain words.
    duplicates: list[str]  # Ids of drawers that say nearly the same, folded into this hit.
    runners_up: list[str]  # With one hit a room: ids of that room's next best drawers.
    close: bool  # It is worth showing unasked. Close hits come first.
    length: int = 0  # Of the whole drawer.
    similarity: float = 0.0  # From 0 to 1: the cosine, or with no model the share of the query's words.

    def with_ellipses(self, text: str) -> str:
        """`text`, which stands for the hit's own, with a mark at each end where the message goes on."""
        return "… " * (self.start > 0) + text + " …" * (self.start + len(self.text) < self.length)


@dataclass(frozen=True, slots=True)
class Answer:
    query: str
    mode: Mode  # The one really used.
    weak: bool  # No hit is close.
    results: list[Hit]
    notices: list[str] = field(default_factory=list)
    suggestion: str | None = None  # The query with its typos corrected. The hits are for that.
    mentions: int = 0  # Messages that have the query's very words.


def answer_from(data: dict[str, Any]) -> Answer:
    """Build an answer from the service's reply."""
    hits = [Hit(**hit | {"highlights": list(map(tuple, hit["highlights"]))}) for hit in data["results"]]
    return replace(Answer(**data), results=hits)
