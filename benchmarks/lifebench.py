"""Recall in Chinese on LifeBench: a palace a user, and a room for each record of their phone."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from benchmarks.recall import running, scoring
from benchmarks.recall.cases import Case, Chat, Question, Turn, load_json, opaque
from palazzo.models.catalogue import DEFAULT_MODEL, MULTILINGUAL_MODEL

METRICS = {
    "Any in top 10": scoring.any_of("chats", 10),
    "Record R@10": scoring.share("chats", 10),
    "First hit right": scoring.any_of("chats", 1),
}
# What a person would see on the phone. `event_id` gives the evidence away, and `summarized_info` is a model's summary.
SHOWN = ("contactName", "title", "message_content", "content", "description", "caption", "call_result")


def cases(path: Path, users: int, every: int = 1) -> Iterator[Case]:
    """Yield a case a user, without questions whose evidence is missing. One in `every` other records is kept."""
    for item in load_json(path)[:users]:
        chats: dict[str, Chat] = {}
        for kind, records in item["phone_data"].items():
            for record in records:
                key = opaque(kind, str(record["phone_id"]))
                chats.setdefault(key, Chat(key, _time(record), [])).turns.extend(_turns(record))
        questions = []
        for number, asked in enumerate(item["qa"]):
            gold = frozenset(opaque(cited.get("type"), str(cited.get("id"))) for cited in asked.get("evidence") or [])
            if gold and gold <= chats.keys():
                kind = asked.get("question_type") or "untyped"
                questions.append(Question(str(number), kind, asked["question"], _end_of_month(asked), gold))
        evidence = frozenset().union(*(question.gold_chats for question in questions))
        kept = [chat for number, chat in enumerate(chats.values()) if chat.id in evidence or number % every == 0]
        yield Case(item["user"], kept, questions)


def _turns(record: dict[str, Any]) -> list[Turn]:
    said = [
        (role, turn[role]["content"])
        for turn in record.get("conversation", {}).values()
        for role in ("user", "assistant")
        if isinstance(turn.get(role), dict) and turn[role].get("content")
    ] or [("other", "\n".join(str(record[field]) for field in SHOWN if record.get(field)))]
    return [Turn(opaque(number, text), role, "—", str(text)) for number, (role, text) in enumerate(said)]


def _time(record: dict[str, Any]) -> datetime | None:
    try:
        return datetime.fromisoformat(record.get("datetime") or record.get("date") or "").replace(tzinfo=UTC)
    except ValueError:
        return None


def _end_of_month(asked: dict[str, Any]) -> datetime:
    month = re.match(r"(\d{4})-(\d\d)", asked.get("ask_time") or "") or ("", "2025", "12")
    return (datetime(int(month[1]), int(month[2]), 1, tzinfo=UTC) + timedelta(days=32)).replace(day=1) - timedelta(
        hours=1
    )


if __name__ == "__main__":
    parser = running.argument_parser(__doc__, modes=["keyword"])
    parser.add_argument("--users", type=int, default=3, help="how many of the ten, from the first")
    parser.add_argument("--every", type=int, default=1, help="keep one in so many records that are not evidence")
    parser.add_argument("--model", choices=[DEFAULT_MODEL, MULTILINGUAL_MODEL], default=DEFAULT_MODEL)
    options = parser.parse_args()
    name, sample = f"lifebench-{options.model}-{options.every}", cases(options.data, options.users, options.every)
    scoring.report(running.run_cases(name, sample, options, options.model), METRICS)
