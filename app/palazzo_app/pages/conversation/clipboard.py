"""Copying messages: as they are seen, in rich and plain text, or exactly as they are stored."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from palazzo.api.reading import Shown, markdown_html, sources_html, to_plain_text
from palazzo.base.text import showable
from palazzo_app.widgets.messages import translated


def as_seen(blocks: Sequence[Shown], *, signed: bool) -> tuple[str, str]:
    """The blocks as HTML and as plain text. With `signed`, each follows its speaker's name."""
    rich, plain = [], []
    for block in blocks:
        lines = [f"{block.speaker}:"] * signed + [translated(block.heading)] * bool(signed and block.heading)
        lines += [f"[{translated(file.name)}]" for file in block.files]
        rich += [f"<p><b>{escape(showable(line))}</b></p>" for line in lines]
        rich += [markdown_html.to_html(block.text, block.form), sources_html(block.sources)]
        sources = [f"[{number}] {each.title} {each.url}" for number, each in enumerate(block.sources, start=1)]
        body = "\n\n".join(filter(None, [to_plain_text(block.text, block.form), "\n".join(sources)]))
        plain.append("\n".join(filter(None, [*lines, body])))
    return f'<meta charset="utf-8">{"".join(rich)}', "\n\n".join(plain)


def put_on_clipboard(rich_and_plain: tuple[str, str]) -> None:
    data = QMimeData()
    data.setHtml(rich_and_plain[0])
    data.setText(rich_and_plain[1])
    QApplication.clipboard().setMimeData(data)


def exactly(blocks: Sequence[Shown]) -> str:
    return "\n\n".join(f"{block.drawer.speaker}:\n{block.drawer.text}" for block in blocks)


def unfolded(blocks: Sequence[Shown]) -> Sequence[Shown]:
    """What a reader sees without opening anything, or else everything."""
    return [block for block in blocks if block.drawer.current and not block.is_folded] or blocks
