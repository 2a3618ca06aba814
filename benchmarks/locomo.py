"""Recall on LoCoMo: a palace a history, or with --among all ten in one large palace and no filter."""

import argparse
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from benchmarks.recall import running, scoring
from benchmarks.recall.cached_service import CachedEmbedder
from benchmarks.recall.cases import Case, Chat, Question, Turn, load_json, opaque, write_history

TUNING_HISTORIES = 2
TYPES = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop", 5: "adversarial"}
METRICS = {
    "Session R@5": scoring.share("chats", 5),
    "Session R@10": scoring.share("chats", 10),
    "Message R@10": scoring.share("turns", 10),
    "First hit right": scoring.any_of("chats", 1),
}


def cases(path: Path) -> Iterator[Case]:
    """Yield a case a history, the first ones for tuning, without captions or questions that have no evidence."""
    for number, item in enumerate(load_json(path)):
        name, history = item["sample_id"], item["conversation"]
        chats = [_chat(name, history, int(key[8:])) for key in history if re.fullmatch(r"session_\d+", key)]
        now = max(chat.start for chat in chats if chat.start)
        questions = []
        for index, asked in enumerate(item["qa"]):
            evidence = [(int(a), int(b)) for a, b in re.findall(r"D:?(\d+):(\d+)", " ".join(asked["evidence"]))]
            if evidence:
                gold_chats = frozenset(opaque(name, session) for session, _ in evidence)
                gold_turns = frozenset(opaque(name, f"D{session}:{turn}") for session, turn in evidence)
                kind = TYPES[asked["category"]]
                gold = gold_chats, gold_turns, str(asked.get("answer", ""))
                questions.append(Question(f"{name}/{index}", kind, asked["question"], now, *gold))
        yield Case(name, chats, questions, for_tuning=number < TUNING_HISTORIES)


def _chat(name: str, history: dict[str, Any], session: int) -> Chat:
    start = datetime.strptime(history[f"session_{session}_date_time"], "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
    turns = [Turn(opaque(name, t["dia_id"]), "other", t["speaker"], t["text"]) for t in history[f"session_{session}"]]
    return Chat(opaque(name, session), start, turns)


def _in_one_palace(options: argparse.Namespace) -> list[running.Result]:
    """Ask every question of one large palace, which is kept in the work folder because indexing it is slow."""
    options.work.mkdir(parents=True, exist_ok=True)
    histories = list(cases(options.data))
    history = write_history(options.work / "locomo.jsonl", [chat for case in histories for chat in case.chats])
    saved = running.SavedResults("locomo-large", options)
    folder, embedder = options.work / "large-palace", CachedEmbedder(options.work)
    with running.filled_palace(folder, [options.among, history], embedder) as palace:
        for case in histories:
            if not saved.has(case):
                saved.ask(palace, case)
    return saved.results


if __name__ == "__main__":
    parser = running.argument_parser(__doc__)
    parser.add_argument("--among", type=Path, metavar="EXPORT", help="an export of other chats")
    options = parser.parse_args()
    results = _in_one_palace(options) if options.among else running.run_cases("locomo", cases(options.data), options)
    scoring.report(results, METRICS)
