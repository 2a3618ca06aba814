"""Update the Chinese translation from the code, compile it, and print as JSON what still lacks a translation."""

import argparse
import json
import sys
from pathlib import Path

from installers.translations.catalogue import CATALOGUE, compile_to, fill, lacking, update

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m installers.translations", description=__doc__)
    parser.add_argument("filled", nargs="?", type=Path, help="that JSON with its translations filled in, to add them")
    options = parser.parse_args()
    update(CATALOGUE)
    if options.filled:
        for key in fill(CATALOGUE, json.loads(options.filled.read_bytes())):
            print(f"Not in the code: {key}", file=sys.stderr)
        update(CATALOGUE)  # Back in Qt's own layout.
    compile_to(CATALOGUE, CATALOGUE.with_suffix(".qm"))
    missing = lacking(CATALOGUE)
    sys.stdout.buffer.write(f"{json.dumps(missing, ensure_ascii=False, indent=2)}\n".encode())
    sys.exit(f"Without a translation, or with the wrong placeholders: {len(missing)}" if missing else 0)
