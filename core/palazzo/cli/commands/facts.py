import click

from palazzo.cli.invocation import Invocation, with_invocation


@click.command("facts")
@click.argument("entity", required=False)
@with_invocation
def command(invocation: Invocation, entity: str | None) -> None:
    """List the facts, or those about one ENTITY, oldest first."""
    facts = invocation.palace().facts.list(entity)
    lines = [f"{fact}  ({fact.valid_from or '…'} to {fact.valid_to or 'now'})" for fact in facts]
    invocation.report({"facts": facts}, lines or ["There are no facts."])
