from collections.abc import Iterator
from typing import Any, get_args

import click

from palazzo.api.searches import Answer, Mode, Per, SearchRequest, Sort
from palazzo.base.cleaning import readable
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("search")
@click.argument("query")
@click.option("--limit", type=click.IntRange(min=1), default=10, show_default=True)
@click.option("--wing", help="Only this wing.")
@click.option("--room", help="Only the room with this id or title.")
@click.option("--source", help="Only this source, such as ChatGPT.")
@click.option("--speaker", help="Only this speaker.")
@click.option("--since", metavar="DATE", help="Only what was written from this time on.")
@click.option("--before", metavar="DATE", help="Only what was written before this time.")
@click.option("--per", type=click.Choice(get_args(Per)), default="room", show_default=True)
@click.option("--mode", type=click.Choice(get_args(Mode)), default="hybrid", show_default=True)
@click.option("--sort", type=click.Choice(get_args(Sort)), default="relevance", show_default=True)
@click.option("--mentions", "only_mentions", is_flag=True, help="Only messages that have these very words.")
@click.option("--now", metavar="TIME", help='What "last month" counts from.')
@with_invocation
def search(invocation: Invocation, /, **arguments: Any) -> None:
    """Find messages by their words and their meaning."""
    request = SearchRequest(**arguments)
    answer = invocation.palace().searches.run(request)
    invocation.report(answer, _lines(answer))


def _lines(answer: Answer) -> Iterator[str]:
    yield from answer.notices
    if answer.suggestion:
        yield f"Did you mean: {answer.suggestion}"
    if answer.weak:
        yield "Nothing matches well." + (" These come closest:" if answer.results else "")
    close = sum(hit.close for hit in answer.results)
    for rank, hit in enumerate(answer.results, start=1):
        if close and rank == close + 1:
            yield "Less related:"
        yield f"{rank}. {hit.room}  [{hit.wing}, {hit.room_id}]  {hit.speaker}  {(hit.authored_at or '')[:10]}"
        yield from (f"   {line}" for line in readable(hit.text).splitlines())
        yield ""
