"""A question, and what comes of asking it."""

from dataclasses import dataclass, field
from typing import Literal

from palazzo.search.records import EVIDENCE_TOKENS, Hit


@dataclass(frozen=True, slots=True)
class Mark:
    """A range of an answer that cites a passage, or that the evidence does not bear out."""

    start: int
    end: int
    kind: Literal["citation", "bad_citation", "bad_quotation"]
    number: int = 0  # Of the passage, from 1.


@dataclass(frozen=True, slots=True)
class AskResult:
    question: str
    evidence: list[Hit]  # Oldest first. An answer's [1] is the first.
    weak: bool  # No passage is close.
    notices: list[str] = field(default_factory=list)
    answer: str | None = None  # A language model's words, as it wrote them.
    marks: list[Mark] = field(default_factory=list)
    model: str | None = None  # The one that was asked.
    failed: bool = False  # A model is chosen, and gave no answer or only a part. The last notice says why.


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    evidence_only: bool = False
    tokens: int = EVIDENCE_TOKENS
    wing: str | None = None
    now: str | None = None
    earlier: tuple[AskResult, ...] = ()  # What it follows up, oldest first.


@dataclass(frozen=True, slots=True)
class EvidenceCopy:
    text: str  # Empty if nothing that may be copied is close.
    passages: int
    has_private: bool  # Passages were left out because they are private.
