"""LoCoMo's first-hit rate with and without a reranker, on an even sample of the held-out questions.

With a language model, the questions and excerpts of the data set are sent to it. Its key is read from
PALAZZO_RERANK_KEY or the keyring.
"""

import argparse
import tempfile
import time
from pathlib import Path
from threading import Event

from benchmarks import locomo
from benchmarks.measuring import percentiles
from benchmarks.recall import running, scoring
from benchmarks.recall.cached_service import CachedEmbedder
from benchmarks.recall.cases import Question, write_history
from palazzo.api.palace import Palace
from palazzo.llm.choice import BUILT_IN, PROVIDERS, LlmChoice
from palazzo.search.records import Answer, SearchRequest
from palazzo.search.rerank.settings import DEPTH

METRICS = {"First hit right": scoring.any_of("chats", 1), "Session R@5": scoring.share("chats", 5)}


def argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"), help="the vector cache")
    parser.add_argument("--reranker", choices=[BUILT_IN, *PROVIDERS], default=BUILT_IN)
    parser.add_argument("--model", default="")
    parser.add_argument("--url", default="")
    parser.add_argument("--agree-to-send", action="store_true", help="needed if the data set leaves this computer")
    parser.add_argument("--every", type=int, default=3, metavar="N", help="ask every Nth question of each history")
    parser.add_argument("--tuning", action="store_true", help="use the tuning histories, not the held-out ones")
    return parser


def measure(options: argparse.Namespace) -> tuple[list[running.Result], list[running.Result]]:
    """Return the results without the reranker, and with it."""
    options.work.mkdir(parents=True, exist_ok=True)
    choice = LlmChoice(options.reranker, options.model, options.url, from_environment=True)
    embedder, ordinary, reranked = CachedEmbedder(options.work), [], []
    for case in locomo.cases(options.data):
        if case.for_tuning != options.tuning:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            folder, history = Path(scratch, "palace"), write_history(Path(scratch, "history.jsonl"), case.chats)
            with running.filled_palace(folder, [history], embedder), Palace.open(folder) as palace:
                _prepare(palace, choice, options.agree_to_send)
                for question in case.questions[:: options.every]:
                    now = question.now.isoformat() if question.now else None
                    answer = palace.searches.run(SearchRequest(question.text, DEPTH, now=now, rerank=False))
                    started = time.perf_counter()
                    refined = palace.reranking.refine(answer, choice, says_what_was_sent=False)
                    ordinary.append(_result(question, "ordinary", answer))
                    reranked.append(
                        _result(question, choice.provider, refined) | {"seconds": time.perf_counter() - started}
                    )
    return ordinary, reranked


def _prepare(palace: Palace, choice: LlmChoice, agrees: bool) -> None:
    reranking = palace.reranking
    if not choice.is_llm:
        reranking.fetch_built_in(lambda *_: None, Event())
    while (destination := reranking.destination(choice)) and not reranking.has_consent(destination):
        if not agrees:
            raise SystemExit(f"This would send the data set to {destination.recipient}. Add --agree-to-send.")
        reranking.agree(destination)


def _result(question: Question, mode: str, answer: Answer) -> running.Result:
    return {
        "type": question.type,
        "for_tuning": False,
        "mode": mode,
        "gold_chats": sorted(question.gold_chats),
        "chats": [hit.conversation_id for hit in answer.results],
        "notices": answer.notices,
    }


if __name__ == "__main__":
    before, after = measure(argument_parser().parse_args())
    scoring.report(before + after, METRICS)
    first = METRICS["First hit right"]
    changes = [(first(new) or 0) - (first(old) or 0) for old, new in zip(before, after, strict=True)]
    failures = [new["notices"][-1] for old, new in zip(before, after, strict=True) if new["notices"] != old["notices"]]
    print(f"\nFirst hits: {changes.count(1)} gained, {changes.count(-1)} lost. Not reranked: {len(failures)}.")
    print("Reranking: median {:.0f} ms, p95 {:.0f} ms".format(*percentiles([new["seconds"] for new in after])))
    print(*dict.fromkeys(failures), sep="\n")
