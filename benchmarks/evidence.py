"""The share of evidence messages within 4,000 tokens: gathered evidence against plain search hits in the same space.

With --answers, the language model that the PALAZZO_ASK variables name also answers each question. The answers are
kept in the work folder, beside the data set's own, for a judge.
"""

import argparse
import os
import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import mean, median
from urllib.parse import quote

from benchmarks import locomo, longmemeval, refinding
from benchmarks.recall import running, scoring
from benchmarks.recall.cases import Case, Question
from palazzo import Palace
from palazzo.base import tokens
from palazzo.search.records import EVIDENCE_TOKENS, Hit

PLAIN_HITS = 300
LOCOMO_TUNING_HISTORIES = 5
WAYS = {"Search": "search", "Search by message": "by_message", "Evidence": "evidence", "Evidence, uncut": "uncut"}


def argument_parser() -> argparse.ArgumentParser:
    parser = running.argument_parser(__doc__, modes=["hybrid"])
    parser.add_argument("--set", choices=["longmemeval", "locomo", "refinding"], required=True, dest="name")
    parser.add_argument("--chats", type=Path, help="LongMemEval, which holds the refinding set's chats")
    parser.add_argument("--tuning", action="store_true", help="only the cases that the weights were chosen on")
    parser.add_argument("--answers", action="store_true", help="ask the model that PALAZZO_ASK names")
    parser.add_argument("--agree-to-send", action="store_true", help="needed if the data set leaves this computer")
    return parser


def cases(options: argparse.Namespace) -> Iterator[Case]:
    if options.name == "refinding":
        yield refinding.case(options.data, options.chats)
    elif options.name == "locomo":
        numbered = enumerate(locomo.cases(options.data))
        yield from (replace(case, for_tuning=number < LOCOMO_TUNING_HISTORIES) for number, case in numbered)
    else:
        yield from longmemeval.cases(options.data)


def measure(palace: Palace, case: Case, question: Question, mode: str) -> running.Result:
    palace.search(question.text, now=question.now)  # The first search of a palace loads its arrays.
    started = time.perf_counter()
    palace.search(question.text, now=question.now)
    searched = time.perf_counter()
    found = palace.ask(question.text, evidence_only=True, now=question.now)
    evidence = found.evidence
    gathered = time.perf_counter()
    return {
        "type": question.type,
        "for_tuning": case.for_tuning,
        "mode": mode,
        "gold_turns": sorted(question.gold_turns),
        "search": _fitting(palace.search(question.text, PLAIN_HITS, now=question.now).results),
        "by_message": _fitting(palace.search(question.text, PLAIN_HITS, per="drawer", now=question.now).results),
        "evidence": [hit.message_id for hit in evidence],
        "uncut": [hit.message_id for hit in evidence if len(hit.text) == hit.length],
        "has_reply": any(hit.role == "assistant" and hit.conversation_id in question.gold_chats for hit in evidence),
        "weak": found.weak,
        "tokens": sum(tokens.typical(hit.text) for hit in evidence),
        "seconds": [searched - started, gathered - searched],
    }


def answer(agrees: bool, palace: Palace, case: Case, question: Question, mode: str) -> running.Result:
    asking = palace.asking
    while (destination := asking.destination(asking.choice())) and not asking.has_consent(destination):
        if not agrees:
            raise SystemExit(f"This would send the data set to {destination.recipient}. Add --agree-to-send.")
        asking.agree(destination)
    result = palace.ask(question.text, now=question.now)
    if result.failed and not result.answer:
        raise SystemExit(result.notices[-1])  # A later run goes on from here.
    return {
        "question": question.id,
        "type": question.type,
        "for_tuning": case.for_tuning,
        "mode": mode,
        "gold": question.answer,
        "answer": result.answer or "",
        "marks": [mark.kind for mark in result.marks],
    }


def _has_gold_words(result: running.Result) -> bool | None:
    """A floor for accuracy: a right answer in other words does not count."""
    gold, said = (set(re.findall(r"\w+", result[key].casefold())) for key in ("gold", "answer"))
    return gold <= said if gold else None


ANSWER_METRICS: dict[str, scoring.Metric] = {
    "Has the gold answer's words": _has_gold_words,
    "Cites": lambda result: "citation" in result["marks"],
    "Bad citation": lambda result: "bad_citation" in result["marks"],
    "Bad quotation": lambda result: "bad_quotation" in result["marks"],
}


def _fitting(hits: Iterable[Hit]) -> list[str | None]:
    """The messages of the hits that fit the budget, taken in order."""
    left, taken = EVIDENCE_TOKENS, []
    for hit in hits:
        if (cost := tokens.typical(hit.text)) <= left:
            left -= cost
            taken.append(hit.message_id)
    return taken


def _share(way: str) -> scoring.Metric:
    return lambda result: mean(turn in result[way] for turn in result["gold_turns"]) if result["gold_turns"] else None


def report(name: str, results: list[running.Result]) -> None:
    if name == "refinding":
        scoring.report(
            [result | {"for_tuning": False} for result in results if result["type"] in refinding.ENGLISH],
            {"Holds a reply from the right chat": lambda result: result["has_reply"]},
        )
    else:
        scoring.report(results, {title: _share(way) for title, way in WAYS.items()})
    search, gathering = (median(result["seconds"][step] for result in results) for step in (0, 1))
    sizes = [result["tokens"] for result in results]
    print(f"\nGathering takes {gathering / search:.2f} times a search (medians; {1000 * gathering:.0f} ms).")
    print(f"Tokens: {mean(sizes):.0f} on average, {max(sizes)} at most.")
    print(f"Nothing close: {scoring.percentage(lambda result: result['weak'], results)}%.")


if __name__ == "__main__":
    options = argument_parser().parse_args()
    chosen = (case for case in cases(options) if case.for_tuning or not options.tuning)
    if options.answers:
        name = f"answers-{options.name}-{quote(os.environ.get('PALAZZO_ASK_MODEL', ''), safe='')}"
        scoring.report(
            running.run_cases(name, chosen, options, ask=partial(answer, options.agree_to_send)), ANSWER_METRICS
        )
    else:
        report(options.name, running.run_cases(f"evidence-{options.name}", chosen, options, ask=measure))
