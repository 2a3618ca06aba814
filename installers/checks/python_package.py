"""Install a wheel, and then the committed code straight from git, into new environments, and try each."""

import os
import sys
import tempfile
from pathlib import Path

from installers.checks.installed import Installed
from installers.checks.main_job import do_main_job
from installers.from_source import Environment
from installers.project import DIST, ROOT, VERSION, run

if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", DIST, ".")
    for source in (str(DIST / f"palazzo-{VERSION}-py3-none-any.whl"), f"git+{ROOT.as_uri()}"):
        print(source, flush=True)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            environment = Environment(Path(scratch, "environment"))
            environment.install(source)
            (home := Path(scratch, "home")).mkdir()
            do_main_job(Installed(environment.python.with_stem("palazzo"), home), is_bundle=False)
