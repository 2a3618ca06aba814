"""Draw the manual's chart from the results that `longmemeval` and `locomo` saved."""

import argparse
import json
from pathlib import Path
from statistics import mean

from matplotlib.figure import Figure

from benchmarks import locomo, longmemeval
from benchmarks.recall.running import MODES
from benchmarks.recall.scoring import Metric

MEASURES = {
    "LongMemEval\nany evidence in top 5": ("longmemeval", longmemeval.METRICS["Any in top 5"]),
    "LongMemEval\nall evidence in top 5": ("longmemeval", longmemeval.METRICS["All in top 5"]),
    "LoCoMo\nsession R@10": ("locomo", locomo.METRICS["Session R@10"]),
    "LoCoMo\nmessage R@10": ("locomo", locomo.METRICS["Message R@10"]),
}
COLOURS = ("#11696b", "#9fc5c2", "#d8c9a3")
BAR_WIDTH = 0.27


def held_out(work: Path, name: str, metric: Metric, mode: str) -> float:
    lines = (work / f"{name}-{'-'.join(MODES)}.jsonl").read_text().splitlines()
    results = [result for line in lines for result in json.loads(line)["results"]]
    values = [metric(result) for result in results if result["mode"] == mode and not result["for_tuning"]]
    return 100 * mean(value for value in values if value is not None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    work = parser.parse_args().work
    figure = Figure(figsize=(8, 3.4), layout="constrained")
    axes = figure.subplots()
    for offset, (mode, colour) in enumerate(zip(MODES, COLOURS, strict=True), start=-1):
        heights = [held_out(work, name, metric, mode) for name, metric in MEASURES.values()]
        places = [place + offset * BAR_WIDTH for place in range(len(MEASURES))]
        axes.bar_label(axes.bar(places, heights, BAR_WIDTH, label=mode, color=colour), fmt="%.1f", fontsize=9)
    axes.set_xticks(range(len(MEASURES)), list(MEASURES))
    axes.set(ylim=(0, 108), ylabel="Recall on held-out questions, %")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=len(MODES), frameon=False)
    figure.savefig(Path(__file__).parents[1] / "resources/dev/recall.png", dpi=130)
