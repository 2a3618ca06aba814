"""Indexing time and the service's peak memory with the multilingual model, against the default one."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.measuring import peak_memory, seconds
from palazzo.api.palace import Palace
from palazzo.models.catalogue import Model, default_model, multilingual_model


def measure(export: Path, folder: Path, model: Model) -> float:
    with Palace.open(folder) as palace:
        palace.models.use(model)
        palace.wait_until_indexed()
        palace.index.set_paused(True)
        palace.import_paths([export])
        service = palace._service.start()
        with peak_memory(lambda: [service.pid]) as peak:
            taken = seconds(palace.wait_until_indexed)
            palace.search("a first search")
        palace._service.stop()
    print(f"{model.name}: {taken:.1f} s, {peak.megabytes:.0f} MB")
    return taken


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    export = parser.parse_args().export
    with tempfile.TemporaryDirectory() as scratch:
        default, other = (measure(export, Path(scratch, m.name), m) for m in (default_model(), multilingual_model()))
    print(f"Ratio: {other / default:.1f}")
