"""The `palazzo` command group, and the boundary that turns every error into a sentence and an exit status."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from palazzo import __version__
from palazzo.base.errors import DamagedPalace, InvalidRequest, LockedPalace, PalaceError
from palazzo.base.messages import Message, joined, pack
from palazzo.cli.commands import COMMANDS
from palazzo.cli.invocation import Invocation, json_option, palace_option, print_json

ALIASES = {"daemon": "service"}


class _LazyGroup(click.Group):
    """Imports only the command that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(name for names in COMMANDS.values() for name in names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = ALIASES.get(cmd_name, cmd_name)
        for module in (module for module, names in COMMANDS.items() if name in names):
            defined = vars(import_module(f"palazzo.cli.commands.{module}")).values()
            return next(each for each in defined if isinstance(each, click.Command) and each.name == name)
        return None


@click.command(cls=_LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@palace_option
@json_option
@click.version_option(__version__, prog_name="Palazzo")
@click.pass_context
def palazzo(context: click.Context) -> None:
    """One private, verbatim memory for you and your AI assistants. With no command, opens the window."""
    if context.invoked_subcommand is None:
        from palazzo.cli.commands.window import open_

        context.invoke(open_, paths=())


def run() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected, Windows would use a code page that cannot spell most of the world's text.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace")
    invocation = Invocation()
    try:
        status = palazzo.main(prog_name="palazzo", obj=invocation, standalone_mode=False)
    except click.ClickException as error:
        error.show()
        status = error.exit_code
    except click.Abort:
        status = _fail(invocation, "Stopped. What was saved before is safe.")
    except PalaceError as error:
        status = _fail(invocation, _with_command(error), 2 if isinstance(error, InvalidRequest) else 1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes it again on leaving.
        status = 1
    except OSError as error:
        status = _fail(invocation, f"{Path(error.filename) if error.filename else 'A file'}: {error.strerror}.")
    except Exception as error:  # noqa: BLE001 - the boundary: never a traceback
        status = _fail(invocation, f"Palazzo met an unexpected {type(error).__name__}: {error}")
    sys.exit(status or 0)


def _with_command(error: PalaceError) -> str:
    """The core's remedies name places in the window. Add the command that does the same."""
    if isinstance(error, DamagedPalace):
        return joined(error.message, Message("command.repair"))
    return joined(error.message, Message("command.unlock")) if isinstance(error, LockedPalace) else error.message


def _fail(invocation: Invocation, message: str, status: int = 1) -> int:
    click.echo(message, err=True)
    if invocation.as_json:
        print_json({"error": message} | ({"packed_error": pack(message)} if invocation.packs_errors else {}))
    return status
