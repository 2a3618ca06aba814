import click

from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.mcp.launch import ServerOptions, reserve_stdout


@click.command("mcp")
@click.option("--client", metavar="NAME", default="assistant", help="Whose permissions apply, and who signs its notes.")
@click.option("--read-only", is_flag=True, help="Offer only the tools that change nothing.")
@click.option("--essential", is_flag=True, help="Offer only the essential tools.")
@click.option("--mempalace-names", is_flag=True, help="Name the tools mempalace_… instead of palace_….")
@with_invocation
def mcp(invocation: Invocation, client: str, read_only: bool, essential: bool, mempalace_names: bool) -> None:
    """Serve the palace to an assistant, by MCP on standard input and output."""
    if not client.strip():
        raise click.BadParameter("It cannot be empty.", param_hint="--client")
    wire = reserve_stdout()
    from palazzo.mcp.server import serve

    serve(ServerOptions(invocation.folder, client.strip().lower(), read_only, essential, mempalace_names), wire)
