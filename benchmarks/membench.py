"""Recall on MemBench's first-person part: a palace a question. Not yet run on the real data.

DATA is its `FirstAgent` folder: a JSON file a category, from topics to items with `message_list` and `QA`.
"""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from benchmarks.recall import running, scoring
from benchmarks.recall.cases import Case, Chat, Question, Turn, load_json, opaque

METRICS = {"Any in top 5": scoring.any_of("turns", 5)}


def cases(folder: Path, per_topic: int) -> Iterator[Case]:
    for file in sorted(folder.glob("*.json")):
        for topic, items in load_json(file).items():
            for number, item in enumerate(items[:per_topic]):
                yield _case(f"{file.stem}/{topic}/{number}", file.stem, item)


def _case(name: str, category: str, item: dict[str, Any]) -> Case:
    """Build a case. A target's first number is a step's `sid`, and both the message and its reply count."""
    targets = {target[0] if isinstance(target, list) else target for target in item["QA"]["target_step_id"]}
    sessions = item["message_list"]
    chats, gold = [], set()
    for index, session in enumerate(sessions if isinstance(sessions[0], list) else [sessions]):
        turns = []
        for place, step in enumerate(session):
            for role in ("user", "assistant"):
                turns.append(Turn(opaque(index, place, role), role, "—", step.get(role) or step[f"{role}_message"]))
                if step.get("sid", step.get("mid")) in targets:
                    gold.add(turns[-1].id)
        chats.append(Chat(opaque(index), _time(session[0]), turns))
    question = Question(name, category, item["QA"]["question"], _time(item["QA"]), frozenset(), frozenset(gold))
    return Case(name, chats, [question])


def _time(record: dict[str, Any]) -> datetime | None:
    found = re.search(r"\d{4}-\d\d-\d\d \d\d:\d\d", record.get("time") or "")
    return datetime.fromisoformat(found[0]).replace(tzinfo=UTC) if found else None


if __name__ == "__main__":
    parser = running.argument_parser(__doc__)
    parser.add_argument("--per-topic", type=int, default=50)
    options = parser.parse_args()
    scoring.report(running.run_cases("membench", cases(options.data, options.per_topic), options), METRICS)
