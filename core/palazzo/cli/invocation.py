"""What all commands share: the palace, `--json`, and printing."""

import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from palazzo.base.text import to_json

if TYPE_CHECKING:
    from palazzo.api.palace import Palace

Command = TypeVar("Command", bound=Callable[..., Any])

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@dataclass
class Invocation:
    folder: Path | None = None
    as_json: bool = False
    packs_errors: bool = False  # The window reads this command's JSON, and translates an error by its code.

    def palace(self, *, resuming: bool = True) -> "Palace":
        """Open until the command ends. With `resuming`, an erasure that was cut short goes on in the background."""
        from palazzo.api.palace import Palace

        palace = click.get_current_context().with_resource(Palace.open(self.folder, on_upgrade=_show_upgrade))
        if resuming:
            palace.resume_erasure()
        return palace

    def report(self, value: object, lines: Iterable[str]) -> None:
        """Print `value` for a script or `lines` for a person."""
        if self.as_json:
            print_json(value)
        else:
            for line in lines:
                click.echo(_CONTROL.sub(" ", line))  # Chat text must not drive the terminal.


def _show_upgrade(done: int, total: int) -> None:
    if sys.stderr and sys.stderr.isatty():
        click.echo(
            f"\rUpdating the palace for this version: {done / max(total, 1):.0%}", nl=0 < total <= done, err=True
        )


def print_json(value: object) -> None:
    sys.stdout.buffer.write(to_json(value) + b"\n")
    sys.stdout.buffer.flush()


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        setattr(context.ensure_object(Invocation), option.name or "", value)


palace_option = click.option(
    "--palace",
    "folder",
    metavar="DIR",
    type=click.Path(path_type=Path),
    callback=_remember,
    expose_value=False,
    help="The palace's folder. Default: PALAZZO_PALACE, or your own.",
)
json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_remember, expose_value=False, help="Print one JSON value."
)


def with_invocation(command: Command) -> Command:
    """Accept `--palace` and `--json` after the command too, and pass the `Invocation` as the first argument."""
    return palace_option(json_option(click.pass_obj(command)))  # type: ignore[return-value]
