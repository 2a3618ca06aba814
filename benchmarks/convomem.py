"""Recall on ConvoMem: a palace a question, of that question's own conversations. Not yet run on the real data.

DATA is the set's folder of evidence questions: a folder a category, holding JSON files with `evidence_items`.
"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.recall import running, scoring
from benchmarks.recall.cases import Case, Chat, Question, Turn, load_json, opaque

METRICS = {"Message R@10": scoring.share("turns", 10), "First hit right": scoring.any_of("turns", 1)}


def cases(folder: Path, per_category: int) -> Iterator[Case]:
    for category in sorted(path for path in folder.iterdir() if path.is_dir()):
        items = (item for file in sorted(category.rglob("*.json")) for item in load_json(file)["evidence_items"])
        for number, item in enumerate(islice(items, per_category)):
            yield _case(f"{category.name}/{number}", category.name, item)


def _case(name: str, category: str, item: dict[str, Any]) -> Case:
    """Build a case. Evidence is given as text, and a message is evidence when either contains the other."""
    chats = []
    for index, conversation in enumerate(item["conversations"]):
        turns = [
            Turn(opaque(index, place), "user" if said["speaker"].lower() == "user" else "assistant", "—", said["text"])
            for place, said in enumerate(conversation["messages"])
        ]
        chats.append(Chat(opaque(index), None, turns))
    quoted = [evidence["text"].strip().lower() for evidence in item["message_evidences"]]
    gold = [
        (chat.id, turn.id)
        for chat in chats
        for turn in chat.turns
        if (text := turn.text.strip().lower()) and any(text in quote or quote in text for quote in quoted)
    ]
    gold_chats, gold_turns = frozenset(chat for chat, _ in gold), frozenset(turn for _, turn in gold)
    return Case(name, chats, [Question(name, category, item["question"], None, gold_chats, gold_turns)])


if __name__ == "__main__":
    parser = running.argument_parser(__doc__)
    parser.add_argument("--per-category", type=int, default=50)
    options = parser.parse_args()
    scoring.report(running.run_cases("convomem", cases(options.data, options.per_category), options), METRICS)
