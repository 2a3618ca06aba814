"""Hints in a query: a time, a speaker, a wing, a code. Each raises scores, and never filters."""

import re
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from palazzo.search.dates.finder import Dates, find_dates
from palazzo.search.drawer_arrays import DrawerArrays, Ids, Mask, Scores
from palazzo.search.scope import drawers_with, with_phrase
from palazzo.search.terms import COMMON_WORDS, WORD, Term, phrase_expression
from palazzo.store.database import Store
from palazzo.store.folding import normalised
from palazzo.store.keywords import UNSPACED_RUN

MOST_EXACT = 4
LONGEST_QUOTATION_WORDS = 60

# Letters with digits, a long number, or a name joined by punctuation: E4021, 550-113, max_retries, main.rs.
_CODE = re.compile(
    r"(?<![0-9A-Za-z])(?=[\w.:/#-]{4})(?![0-9]{1,4}+(?:-?[a-z]++){0,20}\b(?![.:/#-][0-9]))"
    r"(?:[A-Za-z_.:/#-]{0,200}+[0-9][\w.:/#-]*|[A-Za-z]{2,}+(?:[_.][A-Za-z]{2,})+)",
    re.ASCII,
)
_ADDRESSES_ASSISTANT = re.compile(r"\byour?\b|你|您", re.IGNORECASE)
_SPEAKS_OF_SELF = re.compile(r"\b(?:i|my|me)\b|我", re.IGNORECASE)
_ASKS_FOR_REPLIES = re.compile(
    r"\b(?:recommended|suggested|advised|proposed|advice|(?:was|were) (?:i|we) (?:told|given|shown|offered|taught)"
    r"|did (?!i |we )(?:\w+ ){1,2}(?:recommend|suggest|advise|propose|say|tell|list|give)"
    r"|(?:it|you) (?:said|told|listed|gave|wrote|explained))\b|推荐|建议",
    re.IGNORECASE,
)
_QUESTION = re.compile(
    r"^(?:wh(?:at|en|ere|ich|o|om|ose|y)|how|did|do|does|is|are|was|were|can|could|have|has)\b|[?？¿؟]|什么|怎么|多少|[吗哪]",
    re.IGNORECASE,
)
# They ask what was said at a time, and name no subject.
_RECALLING = re.compile(
    r"\b(?:(?:talk|discuss|ask|mention|happen|learn|work|chat|plan|decid|decision|conversation|message|note|topic)"
    r"(?:s|e|es|t|[tn]?ed|[tn]?ing)?|say|said|tell|told|write|wrote|think|thought|done|make|made|up|show|all|"
    r"(?:every|any)?things?)\b|聊天?|讨论|决定|发生|什么|哪些|事情?|对话|我们?|[说问做写了过都的些]",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class QueryHints:
    dates: Dates
    speakers: list[int]
    speaker_words: frozenset[str]
    speakers_rooms: Mask  # By room id: where someone speaks whom the question clearly names.
    wings: list[int]
    wing_words: frozenset[str]
    about_self: bool
    about_assistant: bool
    about_replies: bool  # It asks what the user was told.
    is_question: bool  # It asks for a fact, which a message holds. Any other query describes a conversation.

    @property
    def names_only_a_time(self) -> bool:
        """Whether it has a time and no subject, as in “what did I decide last month”."""
        rest = WORD.findall(_RECALLING.sub(" ", self.subject()).casefold())
        return bool(self.dates.periods) and COMMON_WORDS.issuperset(rest)

    def subject(self) -> str:
        """The question without its time and its speakers, which other signals stand for."""
        words = self.dates.rest.split()
        return " ".join(word for word in words if _bare(word) not in self.speaker_words)

    def nearness(self, times: Scores) -> Scores:
        return np.max([np.zeros_like(times), *(period.nearness(times) for period in self.dates.periods)], axis=0)

    def is_within(self, times: Scores) -> Mask:
        return self.nearness(times) >= 1

    def in_named_wing(self, arrays: DrawerArrays, drawers: Ids) -> Mask:
        return np.isin(arrays.wing_of_room[arrays.room[drawers]], self.wings)


def _bare(word: str) -> str:
    return word.casefold().strip(".,;:!?").removesuffix("'s").removesuffix("’s")


def find_hints(question: str, now: datetime, arrays: DrawerArrays) -> QueryHints:
    folded = normalised(question).casefold()
    words = set(WORD.findall(folded)) - COMMON_WORDS

    def is_named(name: str, in_part: bool) -> bool:
        parts = WORD.findall(normalised(name).casefold().removeprefix("wing_"))
        found = [
            part in words or (len(part) > 1 and bool(UNSPACED_RUN.match(part)) and part in folded) for part in parts
        ]
        return bool(found) and (found[0] if in_part else all(found))

    speakers = {name: code for name, code in arrays.speakers.items() if is_named(name, in_part=True)}
    wings = {name: wing for wing, name in arrays.wings.items() if is_named(name, in_part=False)}
    # "Mark" is a name, and "mark" may be a verb.
    plain_words = {word for word in WORD.findall(normalised(question)) if word.islower()}
    clearly = [code for name, code in speakers.items() if plain_words.isdisjoint(WORD.findall(name.casefold())[:1])]
    speakers_rooms = np.zeros(len(arrays.wing_of_room), bool)
    if clearly:
        speakers_rooms[arrays.room[np.isin(arrays.speaker, clearly)]] = True
    about_assistant = bool(_ADDRESSES_ASSISTANT.search(question))
    return QueryHints(
        dates=find_dates(question, now),
        speakers=list(speakers.values()),
        speaker_words=frozenset(WORD.findall(" ".join(speakers).casefold())),
        speakers_rooms=speakers_rooms,
        wings=list(wings.values()),
        wing_words=frozenset(WORD.findall(" ".join(wings).casefold())),
        about_self=bool(_SPEAKS_OF_SELF.search(question)) and not about_assistant,
        about_assistant=about_assistant,
        about_replies=bool(_ASKS_FOR_REPLIES.search(question)),
        is_question=bool(_QUESTION.search(question)),
    )


def exact_matches(store: Store, arrays: DrawerArrays, question: str, hints: QueryHints, terms: list[Term]) -> Scores:
    """By drawer id: the share of the question's codes that it has, plus 1 if it or its title has the whole question."""
    codes = _CODE.findall(hints.dates.rest)[:MOST_EXACT]
    exact = np.zeros(len(arrays.room))
    for expression in filter(None, map(phrase_expression, codes)):
        exact += drawers_with(store, arrays, expression) / len(codes)
    if terms and len(WORD.findall(question)) <= LONGEST_QUOTATION_WORDS:
        exact += with_phrase(store, arrays, question)
    return exact
