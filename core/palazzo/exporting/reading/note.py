"""Conversations as one Markdown file, as they looked. The vault has them as they are stored."""

from collections.abc import Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt

from palazzo.base.messages import Message
from palazzo.exporting import jsonl
from palazzo.exporting.markdown import escaped, fenced, link_target, local_time, source_list, with_code_closed
from palazzo.exporting.reading.messages import Shown, absence, shown_room
from palazzo.exporting.saved_files import FileFolder
from palazzo.store.database import Store
from palazzo.store.records import room_number


def note(store: Store, room_ids: Sequence[str], folder: FileFolder | None) -> Iterator[str]:
    """The file, piece by piece. Pictures and files go into `folder`, which lies beside it."""
    for room_id in room_ids:
        shown = shown_room(store, room_id)
        links = (
            folder.save_all(jsonl.room_line(store, room_number(room_id)) or {"drawers": []}, folder.name)
            if folder
            else {}
        )
        address = f" · <{link_target(shown.address)}>" if shown.address else ""
        yield f"# {escaped(shown.room.title)}\n\n{escaped(shown.room.source)}{address}\n\n"
        for block in shown.blocks:
            yield from (f"{paragraph}\n\n" for paragraph in _block(block, links) if paragraph)


def _block(block: Shown, links: dict[str, str]) -> Iterator[str]:
    time = block.drawer.authored_at and local_time(block.drawer.authored_at)
    details = block.speaker, time, block.heading, not block.drawer.current and Message("tools.other_branch")
    yield "### " + " · ".join(escaped(detail) for detail in details if detail)
    for file in block.files:
        if link := links.get(file.sha256 or ""):
            yield "!" * bool(file.width) + f"[{escaped(file.name)}]({link})"
        else:
            yield f"{escaped(file.name)} ({Message('files.not_embedded') if file.sha256 else absence(file)})"
    is_literal = block.form in ("plain", "code") or _would_load_or_run(block.text)
    yield block.text and (fenced(block.text) if is_literal else with_code_closed(block.text))
    yield source_list((source.title, source.url) for source in block.sources)


def _would_load_or_run(text: str) -> bool:
    """Whether another program would take some of it for HTML, fetch a picture for it, or link to a script."""
    tokens = [inner for token in _parser().parse(text) for inner in (token, *(token.children or ()))]
    return any(
        (token.type.startswith("html_") and token.content not in ("<br>", "<br/>"))
        or token.type == "image"
        or not str(token.attrs.get("href", "http")).lower().startswith(("http", "mailto:", "#"))
        for token in tokens
    )


class _AnyLink(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return True


@cache
def _parser() -> MarkdownIt:
    return _AnyLink("commonmark")
