from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

import click
from tqdm import tqdm

from palazzo.api.models import Models, ModelStatus, OnProgress
from palazzo.cli.invocation import Invocation, with_invocation


@click.command(
    "models",
    epilog="MODEL is from the list. add also takes a folder, a name on Hugging Face, ollama:NAME or lm-studio:NAME.",
)
@click.argument("action", type=click.Choice(["list", "add", "remove", "use"]), default="list")
@click.argument("name", metavar="[MODEL]", required=False)
@click.option("--address", default="", help="With add: where Ollama or LM Studio listens on this computer.")
@with_invocation
def models(invocation: Invocation, action: str, name: str | None, address: str) -> None:
    """List, add, remove or use models. After `use`, `index --wait` follows the switch."""
    if (action == "list") != (name is None):
        raise click.UsageError("Name a model with add, remove and use, and none with list.")
    library = invocation.palace().models
    if name is not None:
        _change(library, action, name, address)
    entries = library.entries()
    invocation.report({"models": list(map(_described, entries))}, map(_line, entries))


def _change(library: Models, action: str, name: str, address: str) -> None:
    with _progress() as show:
        if action == "remove":
            library.remove(library.named(name))
        elif action == "add":
            library.wait_for(library.add(name, show, address), show, Event())
        else:
            library.wait_for(library.use(library.named(name)), show, Event())


@contextmanager
def _progress() -> Iterator[OnProgress]:
    with tqdm(unit="B", unit_scale=True, leave=False, delay=1) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show


def _described(entry: ModelStatus) -> dict[str, object]:
    model = entry.model
    return {
        "name": model.name,
        "kind": "embedding" if model.purpose == "search" else "reranker",
        "installed": entry.download.state == "ready",
        "active": entry.is_active,
        "id": model.identity,
        "outgoing": entry.is_outgoing,
        "languages": model.languages,
        "licence": model.licence or None,
        "bytes": model.size,
        "passages_per_second": entry.speed,
    }


def _line(entry: ModelStatus) -> str:
    model = entry.model
    state = {"ready": "installed", "missing": "not installed"}.get(entry.download.state, entry.download.state)
    facts = (
        model.purpose,
        f"{model.size / 1e6:,.0f} MB" if model.size else "",
        state,
        f"{entry.speed:,.0f} passages a second" if entry.speed else "",
        "answers until the switch is done" if entry.is_outgoing else "",
    )
    return f"{'*' if entry.is_active else ' '} {model.identity}: {', '.join(filter(None, facts))}"
