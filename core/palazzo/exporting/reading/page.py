"""Conversations as one HTML page that needs no other file, and runs and fetches nothing."""

import base64
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from urllib.parse import urlsplit

from palazzo.base import pictures
from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.base.resources import resources_folder
from palazzo.base.text import showable
from palazzo.exporting.file_names import name_of_file
from palazzo.exporting.markdown import local_time
from palazzo.exporting.reading.markdown_html import Finish, to_html
from palazzo.exporting.reading.messages import Shown, ShownRoom, absence, shown_room
from palazzo.store import files
from palazzo.store.attachments import Attachment, Source
from palazzo.store.database import Store

MOST_EMBEDDED_BYTES = 20 * 2**20
LONGEST_SIDE = 1400
SHOWN_SIZE = 420

_WEB_PICTURES = ("image/jpeg", "image/png", "image/gif", "image/webp")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


@dataclass(frozen=True, slots=True)
class PageStyle:
    translate: Callable[[str], str] = str
    write_time: Callable[[str], str] = local_time
    em: float = 16
    for_paper: bool = False  # Folds cannot be opened there, nor files saved, so they are left out.


def page(store: Store, room_ids: Sequence[str], style: PageStyle) -> Iterator[str]:
    """The page, piece by piece."""
    sheet = "" if style.for_paper else (resources_folder() / "conversation.css").read_text(encoding="utf-8")
    for number, room_id in enumerate(room_ids):
        shown = shown_room(store, room_id)
        if not number:
            yield (
                '<!DOCTYPE html>\n<html><head><meta charset="utf-8">\n'
                f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
                '<meta name="viewport" content="width=device-width"><meta name="referrer" content="no-referrer">\n'
                f"<title>{_text(shown.room.title)}</title><style>{sheet}</style></head><body>\n"
            )
        yield from _room(store, shown, style)
    yield "</body></html>\n"


def sources_html(sources: Sequence[Source], first: int = 1) -> str:
    items = (
        f'<li><a href="{_text(each.url)}">{_text(each.title or each.url)}</a> {_text(_site(each.url))}</li>'
        for each in sources
    )
    return f'<ol class="small" start="{first}">{"".join(items)}</ol>' if sources else ""


def _site(url: str) -> str:
    with suppress(ValueError):
        return (urlsplit(url).hostname or "").removeprefix("www.")
    return ""


def _room(store: Store, shown: ShownRoom, style: PageStyle) -> Iterator[str]:
    link = f' · <a href="{_text(shown.address)}">{_text(shown.address)}</a>' if shown.address else ""
    yield f'<h2>{_text(shown.room.title)}</h2>\n<p class="small">{_text(shown.room.source)}{link}</p>\n'
    for block in shown.blocks:
        if block.drawer.current and not block.is_folded:
            yield f'<div class="message {block.role}">{_signed(store, block, style)}</div>\n'
        elif not style.for_paper:
            heading = block.heading if block.drawer.current else Message("tools.other_branch")
            body = _content(store, block, style) if block.drawer.current else _signed(store, block, style)
            yield f"<details><summary>{_text(style.translate(heading))}</summary>{body}</details>\n"


def _signed(store: Store, block: Shown, style: PageStyle) -> str:
    time = style.write_time(block.drawer.authored_at) if block.drawer.authored_at else ""
    heading = f'<p class="small"><b>{_text(style.translate(block.heading))}</b></p>' if block.heading else ""
    signature = f'<p class="speaker"><b>{_text(block.speaker)}</b> <span class="small">{_text(time)}</span></p>'
    return signature + heading + _content(store, block, style)


def _content(store: Store, block: Shown, style: PageStyle) -> str:
    attached = "".join(f"<p style='line-height: 100%'>{_file(store, file, style)}</p>" for file in block.files)
    text = to_html(block.text, block.form, Finish("xcode", "#22252a", style.em)) if block.text else ""
    return f'{attached}<div dir="auto">{text}</div>{sources_html(block.sources)}'


def _file(store: Store, file: Attachment, style: PageStyle) -> str:
    name, is_small = _text(style.translate(file.name)), (file.bytes or 0) <= MOST_EMBEDDED_BYTES
    if file.sha256 and file.width and file.height:
        with suppress(UnreadableInput):
            content, media_type = files.picture_bytes(store, file.sha256), file.media_type
            if style.for_paper or not (is_small and media_type in _WEB_PICTURES):
                content, media_type = pictures.encoded(content, LONGEST_SIDE)
            scale = min(1, SHOWN_SIZE / max(file.width, file.height))
            size = f'width="{max(1, round(file.width * scale))}" height="{max(1, round(file.height * scale))}"'
            return f'<img class="picture" src="{_address(media_type, content)}" alt="{name}" {size}>'
    if file.sha256 and is_small and not style.for_paper:
        address = _address("application/octet-stream", b"".join(files.chunks(store, file.sha256)))
        return f'<a download="{_text(name_of_file(file.name, file.media_type))}" href="{address}">{name}</a>'
    why = Message("files.not_embedded") if file.sha256 else absence(file)
    return f'{name} <span class="small">({_text(style.translate(why))})</span>'


def _address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _text(text: str) -> str:
    return escape(showable(text))
