"""Markdown to the HTML that Qt shows. HTML in the text stays text, and nothing refers to an image or a file."""

import html
import re
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from palazzo_app.widgets.formatting import showable
from palazzo_app.widgets.theme import MONOSPACE, Colours

Form = Literal["markdown", "plain", "code"]

# Deeper than this the parser drops text, and Qt's layout crawls.
MOST_NESTING = 14

_ADDRESS = re.compile(r"(https?://[^\s<>\"]*[^\s<>\".,;:!?)\]'])")
_TAG = re.compile("<[^>]*>")


def to_html(text: str, form: Form, code_style: str | None = None) -> str:
    """Renders a text. Code is coloured only with a Pygments `code_style`, whose first use is slow."""
    text = showable(text)
    if form == "markdown":
        parser = _parser()
        tokens = parser.parse(text)
        if all(token.level < MOST_NESTING for token in tokens):
            rendered: str = parser.renderer.render(tokens, parser.options, {"code_style": code_style, "links": 0})
            return rendered.rstrip()
    escaped = html.escape(text.strip("\n"))
    return _code_block(escaped) if form == "code" else f'<p class="plain">{escaped}</p>'


def prepare() -> None:
    """Sets the parser up ahead of the first rendering."""
    _parser()


def shown_text(text: str, form: Form) -> str:
    return html.unescape(_TAG.sub("", to_html(text, form)))


def style_sheet(scheme: Colours) -> str:
    return f"""
        p, li {{ line-height: 118%; }}
        p {{ margin: 0 0 9px 0; }}
        ul, ol {{ margin: 0 0 9px 0; }}
        li {{ margin-bottom: 3px; }}
        h3, h4 {{ font-weight: 600; margin: 10px 0 6px 0; }}
        h3 {{ font-size: large; }}
        h4 {{ font-size: medium; }}
        strong {{ font-weight: 600; }}
        a {{ color: {scheme.accent}; }}
        blockquote {{ color: {scheme.muted}; margin: 0 0 0 18px; }}
        code, pre {{ font-family: {MONOSPACE}; }}
        code {{ background-color: {scheme.hover}; }}
        pre, .plain {{ white-space: pre-wrap; margin: 0; }}
        table {{ margin: 2px 0 10px 0; }}
        table.grid {{ border-collapse: collapse; }}
        th, td.cell {{ border-bottom: 1px solid {scheme.line}; padding: 6px 18px 6px 0; }}
        th {{ font-weight: 600; border-bottom-color: {scheme.strong_line}; }}
        td.code {{ background-color: {scheme.code}; padding: 10px 12px; }}
    """


class _Renderer(RendererHTML):
    def text(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        content = tokens[idx].content
        if env["links"] or "://" not in content:
            return html.escape(content)
        parts = map(html.escape, _ADDRESS.split(content))
        return "".join(f'<a href="{part}">{part}</a>' if number % 2 else part for number, part in enumerate(parts))

    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        env["links"] += 1
        return f'<a href="{html.escape(str(tokens[idx].attrs["href"]))}">'

    def link_close(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        env["links"] -= 1
        return "</a>"

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        address = html.escape(str(tokens[idx].attrs["src"]))
        return f'<a href="{address}">[{html.escape(tokens[idx].content) or address}]</a>'

    def fence(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        code, language = tokens[idx].content.rstrip("\n"), tokens[idx].info.strip().partition(" ")[0]
        return _code_block(_coloured(code, language, env["code_style"]))

    code_block = fence

    def heading_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return "<h3>" if tokens[idx].tag in ("h1", "h2") else "<h4>"

    def heading_close(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return "</h3>\n" if tokens[idx].tag in ("h1", "h2") else "</h4>\n"

    def table_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return '<table class="grid" cellspacing="0">'

    def th_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return f'<th align="{_alignment(tokens[idx])}">'

    def td_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return f'<td class="cell" align="{_alignment(tokens[idx])}">'


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Accepts only web addresses. Any other link is shown as it was written."""
        return url.lower().startswith(("http://", "https://"))


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "breaks": True}, renderer_cls=_Renderer)
    # A reference's definition would vanish from view, and may lie in another piece than its use.
    parser.enable(["table", "strikethrough"]).disable("reference")
    parser.render("*a*", {"links": 0})  # Its rules are compiled on first use, which is not safe across threads.
    return parser


def _alignment(cell: Token) -> str:
    return str(cell.attrs.get("style", "left")).removeprefix("text-align:")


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
