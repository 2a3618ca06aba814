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
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
CPU_TORCH = "torch==2.13.0+cpu"


def run(*arguments: str, quietly: bool = False) -> int:
    return subprocess.run([PYTHON, "-m", *arguments], cwd=ROOT, capture_output=quietly, check=False).returncode


def install(target: str) -> None:
    project = (ROOT / "pyproject.toml").read_bytes()
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(project + target.encode()).hexdigest()[:16]}"
    if stamp.exists():
        return
    print("Installing Palazzo. The first time takes a few minutes.", flush=True)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=sys.platform != "win32")
    if sys.platform == "linux":
        dependencies = tomllib.loads(project.decode())["project"]["dependencies"]
        install_cpu_torch(next(requirement for requirement in dependencies if requirement.startswith("torch")))
    if run("pip", "install", "--quiet", "--no-compile", "--editable", target):
        sys.exit("The installation failed; the lines above say why.")
    stamp.touch()


def install_cpu_torch(requirement: str) -> None:
    """Linux's usual torch brings gigabytes of CUDA. uv knows where PyTorch keeps its CPU builds if pip does not."""
    if not run("pip", "install", "--no-compile", CPU_TORCH, quietly=True):
        return
    if run("pip", "install", "uv>=0.8,<1") or run("uv", "pip", "install", "--torch-backend=cpu", requirement):
        print("No CPU build of torch was found, so the usual, larger one is installed.", flush=True)


if __name__ == "__main__":
    testing = sys.argv[1:2] == ["test"]
    install(".[dev]" if testing else ".")
    sys.exit(run("pytest", "-n", "auto", *sys.argv[2:]) if testing else run("palazzo", *sys.argv[1:]))
