import click

from palazzo.api.palace import Palace
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation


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
@with_invocation
def private(invocation: Invocation, name: str) -> None:
    """Hide a wing from assistants."""
    palace = invocation.palace()
    palace.wings.set_private([name], True)
    _report(invocation, palace)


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
    _report(invocation, palace)


def _report(invocation: Invocation, palace: Palace) -> None:
    wings = palace.wings.list()
    lines = [f"{wing.name}  ({counted(wing.rooms, 'room')}{', private' if wing.private else ''})" for wing in wings]
    invocation.report({"wings": wings}, lines or ["There are no wings yet."])
