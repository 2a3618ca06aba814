"""Markdown to HTML that both Qt and browsers show. HTML in the text stays text, and nothing is loaded from anywhere."""

import base64
import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from palazzo.base.text import showable
from palazzo.exporting.reading import maths

# In a "chat" between people, a dollar sign is money.
Form = Literal["markdown", "chat", "plain", "code"]

# Deeper than this the parser drops text, and Qt's layout crawls.
MOST_NESTING = 14
LONGEST_UNBROKEN_CELL = 24

_ADDRESS = re.compile(r"(https?://[^\s<>\"]*[^\s<>\".,;:!?)\]'])")
_NUMBER = re.compile(r"([-−+$€£¥]?\d(?:[.,/:'’\u00a0 -]?\d){0,40}%?)")
_CELL_START = re.compile(r"\A([^<]{12,26})(?= \D)")
_CITATION = re.compile(r"\[\d{1,4}\]")
_LINE_BREAK = re.compile(r"&lt;br ?/?&gt;")
_TAG = re.compile("<[^<>]*>")
_SLOW_PARTS = re.compile(r"```|~~~|\$|\\[(\[]|\\begin")


@dataclass(frozen=True, slots=True)
class Finish:
    """What the slow steps need: colouring code, and typesetting maths."""

    code_style: str  # Of Pygments.
    colour: str
    em: float  # The size of the text, in pixels.


def to_html(text: str, form: Form, finish: Finish | None = None) -> str:
    """Render a text. Without `finish`, code has no colours and maths is shown as it was written."""
    if tokens := tokens_of(text, form):
        parser = _parser()
        rendered: str = parser.renderer.render(tokens, parser.options, {"finish": finish, "links": 0, "cell": False})
        return rendered.rstrip()
    escaped = html.escape(showable(text).strip("\n"))
    return _code_block(escaped) if form == "code" else f'<p class="plain">{escaped}</p>'


def tokens_of(text: str, form: Form) -> list[Token]:
    """The parsed text, or nothing if it is shown as it is."""
    if form in ("plain", "code"):
        return []
    tokens = _parser().parse(showable(text), {"dollars": form == "markdown"})
    return tokens if all(token.level < MOST_NESTING for token in tokens) else []


def needs_finish(text: str, form: Form) -> bool:
    return form in ("markdown", "chat") and _SLOW_PARTS.search(text) is not None


def code_blocks(text: str, form: Form) -> list[str]:
    """The text of each block of code, in order."""
    return [token.content for token in tokens_of(text, form) if token.type in ("fence", "code_block")]


def prepare() -> None:
    """Set the parser up ahead of the first rendering."""
    _parser()


def shown_text(text: str, form: Form) -> str:
    return html.unescape(_TAG.sub("", to_html(text, form)))


class _Renderer(RendererHTML):
    def text(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        content = tokens[idx].content
        if env["cell"] and "://" not in content:
            # Qt narrows a column to its longest word, so the first few words are kept together.
            split = _CELL_START.split(content) if idx == 0 and len(content) > LONGEST_UNBROKEN_CELL else [content]
            pieces = enumerate(map(html.escape, [*split[:-1], *_NUMBER.split(split[-1])]))
            marked = "".join(f'<span class="unbroken">{piece}</span>' if n % 2 else piece for n, piece in pieces)
            return _LINE_BREAK.sub("<br>", marked)  # A cell has no other way to break a line.
        if env["links"] or "://" not in content:
            return html.escape(content)
        parts = map(html.escape, _ADDRESS.split(content))
        return "".join(f'<a href="{part}">{part}</a>' if number % 2 else part for number, part in enumerate(parts))

    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        env["links"] += 1
        kind = ' class="cite"' if _CITATION.fullmatch(tokens[idx + 1].content) else ""
        return f'<a href="{html.escape(str(tokens[idx].attrs["href"]))}"{kind}>'

    def link_close(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        env["links"] -= 1
        return "</a>"

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        address = html.escape(str(tokens[idx].attrs["src"]))
        return f'<a href="{address}">[{html.escape(tokens[idx].content) or address}]</a>'

    def fence(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        code, language = tokens[idx].content.rstrip("\n"), tokens[idx].info.strip().partition(" ")[0]
        return _code_block(_coloured(code, language, env["finish"] and env["finish"].code_style))

    code_block = fence

    def maths(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        token, finish = tokens[idx], env["finish"]
        written = html.escape(token.markup)
        if not (formula := finish and maths.typeset(token.content, token.info != "inline")):
            return written.replace("\n", "<br>")
        svg = base64.b64encode(formula.svg.replace("currentColor", finish.colour).encode()).decode()
        size = f'width="{formula.width * finish.em:.0f}" height="{formula.height * finish.em:.0f}"'
        return f'<img src="data:image/svg+xml;base64,{svg}" alt="{written}" {size} style="vertical-align: middle">'

    def maths_block(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return f'<p align="center" style="line-height: 100%">{self.maths(tokens, idx, options, env)}</p>\n'

    def heading_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return "<h3>" if tokens[idx].tag in ("h1", "h2") else "<h4>"

    def heading_close(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return "</h3>\n" if tokens[idx].tag in ("h1", "h2") else "</h4>\n"

    def table_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return '<table class="grid" cellspacing="0">'

    def th_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return f"<th {_cell_attributes(tokens, idx, env)}>"

    def td_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return f'<td class="cell" {_cell_attributes(tokens, idx, env)}>'

    def table_close(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        env["cell"] = False
        return "</table>\n"


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Accepts only web addresses. Any other link is shown as it was written."""
        return url.lower().startswith(("http://", "https://"))


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "breaks": True}, renderer_cls=_Renderer)
    # A reference's definition would vanish from view, and may lie in another piece than its use.
    parser.enable(["table", "strikethrough"]).disable("reference")
    parser.inline.ruler.before("escape", "maths", maths.inline_rule)
    parser.block.ruler.before("fence", "maths", maths.block_rule, {"alt": ["paragraph", "list", "blockquote"]})
    parser.render(
        "*a*", {"links": 0, "cell": False}
    )  # Its rules are compiled on first use, which is not safe across threads.
    return parser


def _cell_attributes(tokens: Sequence[Token], idx: int, env: Any) -> str:
    env["cell"] = True
    alignment = str(tokens[idx].attrs.get("style", "left")).removeprefix("text-align:")
    is_short = len(tokens[idx + 1].content) <= LONGEST_UNBROKEN_CELL
    return f'align="{alignment}"' + ' style="white-space: nowrap"' * is_short


def _code_block(content: str) -> str:
    return f'<table width="100%" cellspacing="0"><tr><td class="code"><pre>{content}</pre></td></tr></table>\n'


def _coloured(code: str, language: str, style: str | None) -> str:
    if not style or not language:
        return html.escape(code)
    from pygments.lexers import get_lexer_by_name
    from pygments.styles import get_style_by_name
    from pygments.util import ClassNotFound

    try:
        lexer = get_lexer_by_name(language, stripnl=False, ensurenl=False)
    except ClassNotFound:
        return html.escape(code)
    tokens = list(lexer.get_tokens(code))
    if "".join(text for _, text in tokens) != code:  # Some lexers drop or add characters.
        return html.escape(code)
    looks, parts = get_style_by_name(style), []
    for kind, text in tokens:
        colour = text.strip() and looks.styles_token(kind) and looks.style_for_token(kind)["color"]
        parts.append(f'<span style="color:#{colour}">{html.escape(text)}</span>' if colour else html.escape(text))
    return "".join(parts)
