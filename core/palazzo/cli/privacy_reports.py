"""What commands say about repeats of hidden or erased words, and about a wing that only sounds private."""

import shlex
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

import click

from palazzo.api.palace import Palace
from palazzo.api.rooms import Repeats
from palazzo.api.wings import sounds_private
from palazzo.base.text import counted

include_option = click.option(
    "--include-repeats", is_flag=True, help="Take along the places where an assistant repeated its words."
)


def repeat_keys(repeats: Repeats, included: bool) -> dict[str, object]:
    return {"repeats": repeats.places, "repeats_complete": repeats.is_complete, "repeats_included": included}


def with_repeats(result: Any, repeats: Repeats, included: bool) -> dict[str, object]:
    """A result's JSON keys, and those of its repeats."""
    return {field.name: getattr(result, field.name) for field in fields(result)} | repeat_keys(repeats, included)


def repeat_lines(repeats: Repeats, ending: str) -> Iterator[str]:
    """List the places. `ending` says what became of them."""
    if repeats.places:
        yield f"An assistant seems to have repeated its words in {counted(len(repeats.places), 'place')}:"
        for place in repeats.places:
            where = f"{place.kind} in “{place.title}” ({place.room_id})" if place.room_id else place.kind
            yield f"  {place.id}  {where}: {place.snippet}"
        yield ending
    if not repeats.is_complete:
        yield "There was too much text to check all of it for repeats. --include-repeats checks all of it."


def hidden_lines(repeats: Repeats, included: bool) -> Iterator[str]:
    still_open = "Assistants can still read them. To hide them too, run this again with --include-repeats."
    return repeat_lines(repeats, "They are private too." if included else still_open)


def warn_if_only_named_private(palace: Palace, wing: str | None) -> None:
    if wing and sounds_private(wing):
        name = palace.wings.current_name(wing.strip())
        if palace.wings.exists(name) and name.lower() not in map(str.lower, palace.wings.private_names()):
            hide = f"palazzo wing private {shlex.quote(name)}"
            click.echo(f"Assistants can read the wing “{name}”, whatever its name. To hide it, run `{hide}`.", err=True)
