"""Finding one's own chat again: model-written searches of 600 titled chats from LongMemEval, in one palace."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import mean

from benchmarks.recall import running, scoring
from benchmarks.recall.cases import Case, Chat, Question, Turn, load_json, opaque
from palazzo.models.catalogue import DEFAULT_MODEL, MULTILINGUAL_MODEL

FIRST_START = datetime(2024, 1, 1, tzinfo=UTC)
BETWEEN_STARTS = timedelta(seconds=100_000)
ENGLISH = ("words", "description", "answer", "later", "typo")
SPEAKERS = {"user": "You", "assistant": "ChatGPT"}


def case(path: Path, longmemeval: Path) -> Case:
    data = load_json(path)
    sessions: dict[str, list[dict[str, str]]] = {}
    for item in load_json(longmemeval):
        sessions.update(zip(item["haystack_session_ids"], item["haystack_sessions"], strict=True))
    chats = []
    for number, (key, title) in enumerate(data["titles"].items()):
        said = enumerate(sessions[key])
        turns = [Turn(opaque(key, at), turn["role"], SPEAKERS[turn["role"]], turn["content"]) for at, turn in said]
        chats.append(Chat(opaque(key), FIRST_START + number * BETWEEN_STARTS, turns, title))
    now = FIRST_START + len(chats) * BETWEEN_STARTS
    questions = [
        Question(str(number), asked["kind"], asked["query"], now, frozenset(map(opaque, asked["relevant"])))
        for number, asked in enumerate(data["questions"])
    ]
    return Case("refinding", chats, questions, for_tuning=True)


def report(results: list[running.Result]) -> None:
    print("| Mode | Searches | n | Right chat first | Among the close hits | Close hits a search | Weak |")
    print("|---" * 7 + "|")
    groups = {"English": ENGLISH} | {f"· {kind}": (kind,) for kind in ENGLISH}
    groups |= {"Other languages": ("other-language",), "Absent": ("absent",)}
    for mode in dict.fromkeys(result["mode"] for result in results):
        for name, kinds in groups.items():
            group = [result for result in results if result["mode"] == mode and result["type"] in kinds]
            right = [scoring.percentage(scoring.any_of("chats", 1), group), scoring.percentage(_is_kept, group)]
            shown = mean(len(result["close"]) for result in group)
            weak = scoring.percentage(lambda result: result["weak"], group)
            print(f"| {mode} | {name} | {len(group)} | {' | '.join(right)} | {shown:.1f} | {weak} |")


def _is_kept(result: running.Result) -> bool | None:
    return not set(result["gold_chats"]).isdisjoint(result["close"]) if result["gold_chats"] else None


if __name__ == "__main__":
    parser = running.argument_parser(__doc__, modes=["hybrid"])
    parser.add_argument("longmemeval", type=Path)
    parser.add_argument("--model", choices=[DEFAULT_MODEL, MULTILINGUAL_MODEL], default=DEFAULT_MODEL)
    options = parser.parse_args()
    cases = [case(options.data, options.longmemeval)]
    report(running.run_cases(f"refinding-{options.model}", cases, options, options.model))
