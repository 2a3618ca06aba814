"""Gemini answers in Markdown, and Takeout renders that as HTML. This turns it back, word for word."""

import re
from typing import Any

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag
from markdownify import MarkdownConverter

_CONVERTER_FAILURES = (ParserRejectedMarkup, RecursionError, ValueError)


class _Converter(MarkdownConverter):
    def convert_pre(self, el: Tag, text: str, parent_tags: Any) -> str:
        """Code keeps its spacing, inside a fence longer than any that it holds."""
        fence = "`" * max([2, *map(len, re.findall("`+", text))]) + "`"
        code = text.removesuffix("\n")
        return f"\n\n{fence}\n{code}\n{fence}\n\n"


# Backslashes would change words such as snake_case.
_converter = _Converter(heading_style="atx", bullets="-", escape_asterisks=False, escape_underscores=False)


def markdown_of(html: str) -> str:
    """HTML that cannot be converted is kept as it is."""
    try:
        return str(_converter.convert_soup(BeautifulSoup(f"<div>{html}</div>", "html.parser"))).strip()
    except _CONVERTER_FAILURES:
        return html
