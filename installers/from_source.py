"""Install Palazzo from this clone into `.venv`, then open it or test it.

python installers/from_source.py           # open the window
python installers/from_source.py test      # run the tests; further arguments go to pytest
"""

import hashlib
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CPU_TORCH = "torch==2.13.0+cpu"


class Environment:
    def __init__(self, folder: Path, *, has_torch: bool = True) -> None:
        self.folder, self._has_torch = folder, has_torch
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def run(self, *arguments: str, quietly: bool = False) -> int:
        command = [str(self.python), "-m", *arguments]
        return subprocess.run(command, cwd=ROOT, capture_output=quietly, check=False).returncode

    def install(self, *arguments: str, depends_on: bytes = b"") -> None:
        """Run `pip install` with these arguments, unless that was done and nothing it depends on has changed."""
        project = (ROOT / "pyproject.toml").read_bytes()
        digest = hashlib.sha256(project + depends_on + repr(arguments).encode()).hexdigest()
        if (stamp := self.folder / f"installed-{digest[:16]}").exists():
            return
        print("Installing Palazzo. The first time takes a few minutes.", flush=True)
        if not self.python.exists():
            venv.create(self.folder, with_pip=True, symlinks=sys.platform != "win32")
        if sys.platform == "linux" and self._has_torch:
            dependencies = tomllib.loads(project.decode())["project"]["dependencies"]
            self._install_cpu_torch(next(line for line in dependencies if line.startswith("torch")))
        if self.run("pip", "install", "--quiet", "--no-compile", *arguments):
            sys.exit("The installation failed; the lines above say why.")
        stamp.touch()

    def _install_cpu_torch(self, requirement: str) -> None:
        """Install torch without the gigabytes of CUDA that Linux's usual build brings, through uv if pip cannot."""
        if not self.run("pip", "install", "--no-compile", CPU_TORCH, quietly=True):
            return
        if self.run("pip", "install", "uv>=0.8,<1") or self.run(
            "uv", "pip", "install", "--torch-backend=cpu", requirement
        ):
            print("No CPU build of torch was found, so the usual, larger one is installed.", flush=True)


if __name__ == "__main__":
    testing, environment = sys.argv[1:2] == ["test"], Environment(ROOT / ".venv")
    environment.install("--editable", ".[dev]" if testing else ".")
    module = ["pytest", "-n", "auto", *sys.argv[2:]] if testing else ["palazzo", *sys.argv[1:]]
    sys.exit(environment.run(*module))
