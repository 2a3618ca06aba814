"""What a search returns."""

from dataclasses import dataclass, field, replace
from typing import Any

from palazzo.base.times import parse_moment
from palazzo.search.request import Mode, Sort
from palazzo.store.records import Kind, Role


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


@dataclass(frozen=True, slots=True)
class Answer:
    query: str
    mode: Mode  # The one really used.
    weak: bool
    results: list[Hit]
    notices: list[str] = field(default_factory=list)

    def sorted_by(self, sort: Sort) -> "Answer":
        """The same hits in order of time, with the undated last. For `relevance`, as they are."""
        if sort == "relevance":
            return self
        dated = [hit for hit in self.results if hit.authored_at]
        dated.sort(key=lambda hit: parse_moment(hit.authored_at or ""), reverse=sort == "newest")
        return replace(self, results=dated + [hit for hit in self.results if not hit.authored_at])


def answer_from(data: dict[str, Any]) -> Answer:
    """Build an answer from the service's reply."""
    hits = [Hit(**hit | {"highlights": list(map(tuple, hit["highlights"]))}) for hit in data["results"]]
    return Answer(data["query"], data["mode"], data["weak"], hits, data["notices"])
