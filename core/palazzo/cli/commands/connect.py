import dataclasses
import json

import click

from palazzo.api.connections import ASSISTANTS, OTHER_CLIENT, assistant_named
from palazzo.base.errors import InvalidRequest
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("connect", epilog=f"ASSISTANT is one of: {', '.join(ASSISTANTS)}. “other” prints what to paste.")
@click.argument("name", metavar="ASSISTANT")
@click.option("--read-only/--read-write", default=None, help="Whether it may change the palace.")
@click.option("--auto-save/--no-auto-save", default=None, help="Keep its chats as they go on.")
@click.option("--wake-up/--no-wake-up", default=None, help="Start its chats with the wake-up.")
@click.option("--test", is_flag=True, help="Then start Palazzo as the assistant will.")
@with_invocation
def command(
    invocation: Invocation, name: str, read_only: bool | None, auto_save: bool | None, wake_up: bool | None, test: bool
) -> None:
    """Add Palazzo to an assistant's settings. What is not mentioned stays as it is."""
    assistant = None if name == OTHER_CLIENT else assistant_named(name)
    if (auto_save or wake_up) and not (assistant and assistant.hooks):
        with_hooks = ", ".join(key for key, known in ASSISTANTS.items() if known.hooks)
        raise InvalidRequest(f"Auto-save and the wake-up work only with {with_hooks}.")
    assistants = invocation.palace().assistants
    connector = assistants.connector
    if read_only is not None:
        assistants.permissions.set_access(assistant.key if assistant else OTHER_CLIENT, read_only=read_only)
    if assistant is None:
        if test:
            raise InvalidRequest("Only an assistant whose settings Palazzo knows can be tested.")
        invocation.report(json.loads(connector.snippet()), [connector.snippet()])
        return

    was_installed = connector.state(assistant).installed
    backups = connector.connect(assistant)
    steps = [assistant.next_step]
    if assistant.hooks and (auto_save, wake_up) != (None, None):
        backups += connector.switch_hooks(assistant, auto_save=auto_save, wake_up=wake_up)
    state = dataclasses.replace(connector.state(assistant), installed=was_installed)
    if assistant.hooks and assistant.hooks.next_step and (state.auto_save or state.wake_up):
        steps.append(assistant.hooks.next_step)
    tools = connector.test(assistant) if test else None
    lines = [
        f"Palazzo is now in {state.config}.",
        "" if was_installed else f"{assistant.name} was not found here. It will find Palazzo once it is installed.",
        *(f"The earlier settings are in {backup}." for backup in backups),
        f"Palazzo answers, with {tools} tools." if test else "",
        state.problem or "",
        *steps,
    ]
    details = {"backups": list(map(str, backups)), "next_steps": steps, "tools": tools}
    invocation.report(dataclasses.asdict(state) | details, filter(None, lines))
