"""How many invented secrets are masked, and how many ordinary messages of an export are masked by mistake."""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.invented_secrets import first_set, held_out, second_set
from benchmarks.invented_secrets.drawing import cases
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.pipeline import Import
from palazzo.masking.drawers import earlier_texts
from palazzo.masking.finding import masked, secrets_in
from palazzo.store.database import Store

SEED = 1
SHOWN_AROUND = 40


def report_caught() -> None:
    for name, kinds in (("Tuned on", first_set.KINDS + second_set.KINDS), ("Held out", held_out.KINDS)):
        drawn = list(cases(kinds, SEED))
        total = Counter(case.kind for case in drawn)
        caught = Counter(case.kind for case in drawn if case.is_hidden_in(masked(case.text)))
        print(f"{name}: {caught.total()} of {total.total()} ({caught.total() / total.total():.1%})")
        for kind, count in total.items():
            print(f"  {kind}: {caught[kind]} of {count}")


def report_alarms(export: Path, *, show: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        Import(store, [export], ImportOptions()).run()
        drawers, alarms, started = store.rows("SELECT id, text FROM drawers"), 0, time.process_time()
        for drawer, text in drawers:
            spans = secrets_in(text, earlier_texts(store, drawer))
            alarms += bool(spans)
            for start, end in spans[: int(show)]:
                print(f"  {text[max(start - SHOWN_AROUND, 0) : start]!r} {text[start:end][:SHOWN_AROUND]!r}")
        each = (time.process_time() - started) / len(drawers)
        print(f"{alarms} of {len(drawers):,} messages have a mask: {1000 * alarms / len(drawers):.2f} in 1,000.")
        print(f"A message takes {1000 * each:.2f} ms.")
        store.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    parser.add_argument("--show", action="store_true", help="print each masked place")
    options = parser.parse_args()
    report_caught()
    report_alarms(options.export, show=options.show)
