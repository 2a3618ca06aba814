import click

from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("compress")
@with_invocation
def command(invocation: Invocation) -> None:
    """Rebuild closets and give unused space back. No message is removed."""
    done = invocation.palace().trash.compress()
    lines = [
        f"Rebuilt {counted(done.closets, 'closet')}.",
        f"Found {counted(done.repeats, 'repeated message')}. Search shows repeats once, and every one is kept.",
        f"Freed {done.bytes_freed / 1e6:.1f} MB. The database takes {done.bytes_after / 1e6:.1f} MB.",
    ]
    invocation.report(done, lines)
