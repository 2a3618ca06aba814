"""Commands that change assistants' settings, or stop Palazzo."""

import dataclasses
import json

import click

from palazzo.api.connections import (
    ASSISTANTS,
    OTHER_CLIENT,
    Connector,
    assistant_named,
    disconnect_installation,
    stop_installation,
    stop_palace,
)
from palazzo.api.palace import Palace
from palazzo.base import processes
from palazzo.base.errors import InvalidRequest, PalaceError
from palazzo.base.settings import default_palace_folder
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("connect", epilog=f"ASSISTANT is one of: {', '.join(ASSISTANTS)}. “other” prints what to paste.")
@click.argument("name", metavar="ASSISTANT")
@click.option("--read-only/--read-write", default=None, help="Whether it may change the palace.")
@click.option("--essential/--all-tools", default=None, help="Whether it gets only the essential tools.")
@click.option("--mempalace-names/--palace-names", default=None, help="Whether the tools are named as MemPalace's.")
@click.option("--auto-save/--no-auto-save", default=None, help="Keep its chats as they go on.")
@click.option("--wake-up/--no-wake-up", default=None, help="Start its chats with the wake-up.")
@click.option("--test", is_flag=True, help="Then start Palazzo as the assistant will.")
@with_invocation
def connect(
    invocation: Invocation,
    name: str,
    read_only: bool | None,
    essential: bool | None,
    mempalace_names: bool | None,
    auto_save: bool | None,
    wake_up: bool | None,
    test: bool,
) -> None:
    """Add Palazzo to an assistant's settings. What is not mentioned stays as it is."""
    assistant = None if name == OTHER_CLIENT else assistant_named(name)
    if (auto_save or wake_up) and not (assistant and assistant.hooks):
        with_hooks = ", ".join(key for key, known in ASSISTANTS.items() if known.hooks)
        raise InvalidRequest(f"Auto-save and the wake-up work only with {with_hooks}.")
    assistants = invocation.palace().assistants
    connector = assistants.connector
    if (read_only, essential) != (None, None):
        client = assistant.key if assistant else OTHER_CLIENT
        assistants.permissions.set_access(client, read_only=read_only, essential=essential)
    # The limit is kept in the palace, where the window can lift it. Lifting it removes a flag that was added by hand.
    flags = {"--essential": False} if essential is False else {}
    flags |= {} if mempalace_names is None else {"--mempalace-names": mempalace_names}
    if assistant is None:
        if test:
            raise InvalidRequest("Only an assistant whose settings Palazzo knows can be tested.")
        invocation.report(json.loads(connector.snippet(flags)), [connector.snippet(flags)])
        return

    was_installed = connector.state(assistant).installed
    backups = connector.connect(assistant, flags)
    steps = [assistant.next_step]
    if assistant.hooks and (auto_save, wake_up) != (None, None):
        backups += connector.switch_hooks(assistant, auto_save=auto_save, wake_up=wake_up)
    state = dataclasses.replace(connector.state(assistant), installed=was_installed)
    if assistant.hooks and assistant.hooks.next_step and (state.auto_save or state.wake_up):
        steps.append(assistant.hooks.next_step)
    tools = connector.test(assistant) if test else None
    lines = [
        f"Palazzo is now in {state.config}.",
        _reach(invocation.palace(), assistant.key),
        "" if was_installed else f"{assistant.name} was not found here. It will find Palazzo once it is installed.",
        *(f"The earlier settings are in {backup}." for backup in backups),
        f"Palazzo answers, with {tools} tools." if test else "",
        state.problem or "",
        *steps,
    ]
    details = {"backups": list(map(str, backups)), "next_steps": steps, "tools": tools}
    invocation.report(dataclasses.asdict(state) | details, filter(None, lines))


def _reach(palace: Palace, client: str) -> str:
    wings = palace.wings.list()
    seen, hidden = (sum(wing.rooms for wing in wings if wing.private == private) for private in (False, True))
    may = "only read" if palace.assistants.permissions.access(client).read_only else "also change the palace"
    return f"Conversations that it can read: {seen:,}. Private ones, which it cannot: {hidden:,}. It may {may}."


@click.command("disconnect")
@click.argument("name", metavar="ASSISTANT")
@with_invocation
def disconnect(invocation: Invocation, name: str) -> None:
    """Take Palazzo and its hooks out of an assistant's settings. Its saved chats stay."""
    assistant = assistant_named(name)
    # This must work even when the palace is too damaged to open.
    connector = Connector(invocation.folder or default_palace_folder())
    backups = connector.disconnect(assistant)
    line = f"Disconnected. Restart {assistant.name} to finish." if backups else f"{assistant.name} was not connected."
    invocation.report(dataclasses.asdict(connector.state(assistant)) | {"backups": list(map(str, backups))}, [line])


@click.command("quit")
@click.option("--disconnect", is_flag=True, help="Also leave assistants' settings and stop starting at login.")
@with_invocation
def quit_(invocation: Invocation, disconnect: bool) -> None:
    """Close the window and the service, as before an upgrade or an uninstall. The palace stays."""
    names, problems = disconnect_installation() if disconnect else ([], [])
    try:
        stop_palace((invocation.folder or default_palace_folder()).expanduser().resolve())
    except PalaceError:
        if not processes.bundle_folder():  # An installed Palazzo can end what does not answer.
            raise
    stop_installation()
    lines = [*(f"Disconnected {name}." for name in names), *problems, "Palazzo is not running."]
    invocation.report({"disconnected": names, "failed": problems}, lines)
    click.get_current_context().exit(1 if problems else 0)
