import click

from palazzo.cli.invocation import Invocation, with_invocation


@click.command("activity")
@click.option("--limit", type=click.IntRange(1, 5000), default=50, show_default=True)
@with_invocation
def command(invocation: Invocation, limit: int) -> None:
    """List what assistants asked for and received, newest first."""
    records = invocation.palace().assistants.activity.entries(limit=limit)
    lines = []
    for record in records:
        lines.append(f"{record.at[:16]} UTC  {record.client}  {record.tool}  {record.asked or ''}".rstrip())
        lines += [f"    {each.drawer_id}  [{each.wing}]  {each.title}" for each in record.received]
    invocation.report({"activity": records}, lines or ["No assistant has read anything yet."])
