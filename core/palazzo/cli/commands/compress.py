import click

from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.maintenance.erase.compressing import compress


@click.command("compress")
@with_invocation
def command(invocation: Invocation) -> None:
    """Rebuild closets and give unused space back. No message is removed."""
    done = compress(invocation.palace().store)
    lines = [
        f"Rebuilt {counted(done.closets, 'closet')}.",
        f"Found {counted(done.repeats, 'repeated message')}. Search shows repeats once, and every one is kept.",
        f"Freed {done.bytes_freed / 1e6:.1f} MB. The database takes {done.bytes_after / 1e6:.1f} MB.",
    ]
    invocation.report(done, lines)
