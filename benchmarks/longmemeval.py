"""Recall on LongMemEval-S: a palace a question, both sides of every chat, abstention questions included."""

from collections.abc import Iterator
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from benchmarks.recall import running, scoring
from benchmarks.recall.cases import Case, Chat, Question, Turn, load_json, opaque

METRICS = {
    "Any in top 5": scoring.any_of("chats", 5),
    "All in top 5": scoring.all_of("chats", 5),
    "Message R@10": scoring.share("turns", 10),
    "First hit right": scoring.any_of("chats", 1),
}


def cases(path: Path) -> Iterator[Case]:
    """Yield a case a question. A fifth of them, by a hash of their ids, is for tuning."""
    for item in load_json(path):
        name = item["question_id"]
        chats, gold_turns = {}, set()
        for session, date, turns in zip(
            item["haystack_session_ids"], item["haystack_dates"], item["haystack_sessions"], strict=True
        ):
            spoken = [
                Turn(opaque(session, number), turn["role"], "You" if turn["role"] == "user" else "—", turn["content"])
                for number, turn in enumerate(turns)
            ]
            gold_turns |= {opaque(session, number) for number, turn in enumerate(turns) if turn.get("has_answer")}
            chats[session] = Chat(opaque(session), _time(date), spoken)
        gold = frozenset(map(opaque, item["answer_session_ids"]))
        asked_at = _time(item["question_date"])
        asked = name, item["question_type"], item["question"], asked_at
        question = Question(*asked, gold, frozenset(gold_turns), str(item["answer"]))
        in_order = sorted(chats.values(), key=lambda chat: (chat.start, chat.id))
        yield Case(name, in_order, [question], for_tuning=int(sha256(name.encode()).hexdigest(), 16) % 5 == 0)


def _time(text: str) -> datetime:
    day, _, clock = text.split()
    return datetime.strptime(f"{day} {clock}", "%Y/%m/%d %H:%M").replace(tzinfo=UTC)


if __name__ == "__main__":
    options = running.argument_parser(__doc__).parse_args()
    scoring.report(running.run_cases("longmemeval", cases(options.data), options), METRICS)
