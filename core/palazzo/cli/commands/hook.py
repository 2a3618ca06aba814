import click

from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.hooks import entry


# The program runs a hook before it loads the command line, which needs this for its help.
@click.command("hook")
@click.argument("assistant", type=click.Choice(entry.ASSISTANTS))
@click.option("--models", metavar="DIR", help="The folder of models, for the service. Default: PALAZZO_MODELS.")
@with_invocation
def hook(invocation: Invocation, assistant: str, models: str | None) -> None:
    """Answer an assistant's event on standard input: save its chat, or give it the wake-up."""
    entry.run_if_hook(["hook", assistant, f"--palace={invocation.folder or ''}", f"--models={models or ''}"])
