from collections.abc import Iterable

import click

from palazzo.api.palace import Palace
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.cli.privacy_reports import hidden_lines, include_option, repeat_keys, warn_if_only_named_private


@click.group("wing")
@with_invocation
def wing(_: Invocation) -> None:
    """List, hide, share or rename wings. Each prints the wings as they then are."""


@wing.command("list")
@with_invocation
def list_(invocation: Invocation) -> None:
    """List the wings."""
    _report(invocation, invocation.palace())


@wing.command()
@click.argument("name")
@include_option
@with_invocation
def private(invocation: Invocation, name: str, include_repeats: bool) -> None:
    """Hide a wing from assistants."""
    palace = invocation.palace()
    repeats = palace.wings.repeats([name], thorough=include_repeats)
    palace.wings.set_private([name], True, including=repeats.places if include_repeats else ())
    _report(invocation, palace, hidden_lines(repeats, include_repeats), **repeat_keys(repeats, include_repeats))


@wing.command()
@click.argument("name")
@with_invocation
def share(invocation: Invocation, name: str) -> None:
    """Let assistants read a wing."""
    palace = invocation.palace()
    palace.wings.set_private([name], False)
    _report(invocation, palace)


@wing.command()
@click.argument("old")
@click.argument("new")
@with_invocation
def rename(invocation: Invocation, old: str, new: str) -> None:
    """Rename a wing. Later imports for it still find it."""
    palace = invocation.palace()
    palace.wings.rename(old, new)
    warn_if_only_named_private(palace, new)
    _report(invocation, palace)


def _report(invocation: Invocation, palace: Palace, more: Iterable[str] = (), **keys: object) -> None:
    wings = palace.wings.list()
    lines = [f"{wing.name}  ({counted(wing.rooms, 'room')}{', private' if wing.private else ''})" for wing in wings]
    invocation.report({"wings": wings, **keys}, [*(lines or ["There are no wings yet."]), *more])
