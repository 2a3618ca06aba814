import dataclasses

import click

from palazzo.api.connections import Connector, assistant_named
from palazzo.base.settings import default_palace_folder
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("disconnect")
@click.argument("name", metavar="ASSISTANT")
@with_invocation
def command(invocation: Invocation, name: str) -> None:
    """Take Palazzo and its hooks out of an assistant's settings. Its saved chats stay."""
    assistant = assistant_named(name)
    # This must work even when the palace is too damaged to open.
    connector = Connector(invocation.folder or default_palace_folder())
    backups = connector.disconnect(assistant)
    line = f"Disconnected. Restart {assistant.name} to finish." if backups else f"{assistant.name} was not connected."
    invocation.report(dataclasses.asdict(connector.state(assistant)) | {"backups": list(map(str, backups))}, [line])
