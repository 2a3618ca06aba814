"""Metrics, and the Markdown tables that report them."""

from collections.abc import Callable
from statistics import mean

from benchmarks.recall.running import Result

Metric = Callable[[Result], float | None]


def share(unit: str, depth: int) -> Metric:
    """The part of the evidence that is in the top `depth`. `unit` is "chats" or "turns"."""

    def metric(result: Result) -> float | None:
        gold = set(result[f"gold_{unit}"])
        return len(gold & set(result[unit][:depth])) / len(gold) if gold else None

    return metric


def any_of(unit: str, depth: int) -> Metric:
    return lambda result: None if (found := share(unit, depth)(result)) is None else found > 0


def all_of(unit: str, depth: int) -> Metric:
    return lambda result: None if (found := share(unit, depth)(result)) is None else found == 1


def report(results: list[Result], metrics: dict[str, Metric]) -> None:
    print(f"| Mode | Questions | n | {' | '.join(metrics)} |\n|{'---|' * (3 + len(metrics))}")
    for mode in dict.fromkeys(result["mode"] for result in results):
        of_mode = [result for result in results if result["mode"] == mode]
        held_out = [result for result in of_mode if not result["for_tuning"]]
        groups = {"all": of_mode}
        if len(held_out) < len(of_mode):
            groups |= {"tuning": [result for result in of_mode if result["for_tuning"]], "held out": held_out}
        for kind in sorted({result["type"] for result in held_out}):
            groups[f"· {kind}"] = [result for result in held_out if result["type"] == kind]
        for name, group in groups.items():
            cells = [percentage(metric, group) for metric in metrics.values()]
            print(f"| {mode} | {name} | {len(group)} | {' | '.join(cells)} |")


def percentage(metric: Metric, results: list[Result]) -> str:
    values = [value for value in map(metric, results) if value is not None]
    return f"{100 * mean(values):.1f}" if values else ""
