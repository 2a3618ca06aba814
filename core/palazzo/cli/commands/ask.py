from collections.abc import Iterator
from typing import Any

import click

from palazzo.api.asking import AskResult
from palazzo.api.searches import EVIDENCE_TOKENS, FEWEST_TOKENS, MOST_TOKENS
from palazzo.base.cleaning import readable
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("ask")
@click.argument("question")
@click.option("--evidence-only", is_flag=True, help="Ask no language model, even if one is chosen.")
@click.option(
    "--tokens",
    type=click.IntRange(FEWEST_TOKENS, MOST_TOKENS),
    default=EVIDENCE_TOKENS,
    show_default=True,
    help="The most evidence to gather.",
)
@click.option("--wing", help="Only this wing.")
@click.option("--now", metavar="TIME", help='What "last month" counts from.')
@with_invocation
def ask(invocation: Invocation, /, **arguments: Any) -> None:
    """Gather the passages that answer a question. If a language model is chosen, it answers from them."""
    result = invocation.palace().ask(**arguments)
    invocation.report(result, _lines(result))
    click.get_current_context().exit(1 if result.failed else 0)


def _lines(result: AskResult) -> Iterator[str]:
    """With an answer, only the passages that it cites are printed."""
    if result.answer:
        yield from (*result.answer.splitlines(), "")
    cited, room_id = {mark.number for mark in result.marks if mark.kind == "citation"}, None
    for number, hit in enumerate([] if result.weak else result.evidence, start=1):
        if number in cited or not cited:
            if hit.room_id != room_id:
                room_id = hit.room_id
                yield f"{hit.room}  [{hit.wing}, {hit.room_id}]"
            yield f"[{number}] {hit.speaker}  {(hit.authored_at or '')[:10]}"
            yield from (f"    {line}" for line in hit.with_ellipses(readable(hit.text)).splitlines())
            yield ""
    yield from result.notices
