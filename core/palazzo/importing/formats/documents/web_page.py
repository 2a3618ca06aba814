"""HTML: the words that a browser would show, and beside them the addresses that the page links to."""

import re
from collections.abc import Iterator, Mapping

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.base.text import well_formed
from palazzo.importing.conversation import Finding, ImportOptions, Part
from palazzo.importing.formats.documents.raised_text import mark_between
from palazzo.importing.formats.documents.rooms import document_room
from palazzo.importing.readers.input_files import InputFile

_PAGE_END = re.compile(r"</(?:body|html)\s{0,9}>", re.IGNORECASE)
_START = re.compile(r"\s*+<(!doctype html|html)\b", re.IGNORECASE)
_SPACES = re.compile(r"[ \t\r\n\f]+")
_UNSHOWN = {"script", "style", "template"}
_KEEPS_SPACES = {"pre", "textarea"}
_LINES = {"div", "li", "tr", "dt", "dd", "option", "caption", "figcaption", "summary", "legend", "address"}
_PARAGRAPHS = {
    *("title", "p", "pre", "blockquote", "table", "ul", "ol", "dl", "hr", "h1", "h2", "h3", "h4", "h5", "h6"),
    *("article", "section", "header", "footer", "nav", "aside", "main", "form", "figure", "details"),
}
_GAPS = ("", " ", "\t", "\n", "\n\n")


def recognises(file: InputFile) -> bool:
    suffix = file.path.suffix.lower()
    return suffix in (".html", ".htm", ".xhtml") or (not suffix and bool(_START.match(file.head)))


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    text, links = text_and_links(file.text())
    yield document_room(file, {"text": Part(text), "links": Part("\n".join(links), "context", "Links")})


def text_and_links(markup: str) -> tuple[str, list[str]]:
    from lxml import etree  # type: ignore[import-untyped, unused-ignore]

    if etree.LIBXML_VERSION < (2, 14):  # As in the wheels for Windows, which drop whatever follows the page's end.
        markup = _PAGE_END.sub("", markup)
    page = _Page()
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True, no_network=True)
    try:
        parser.feed(well_formed(markup or " ").encode())
        parser.close()
    except etree.LxmlError as error:
        raise UnreadableInput(Message("documents.damaged_page")) from error
    return "".join(page.pieces), list(page.links)


class _Page:
    """Collects text and links from lxml's parser. It builds no tree, so depth costs nothing."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.links: dict[str, None] = {}
        self._gap = self._sign = ""
        self._unshown = self._keeping_spaces = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._cross_tag(tag, 1)
        if tag == "br":
            self._gap = "\n\n" if self._gap.startswith("\n") else "\n"
        elif tag in ("sup", "sub"):
            self._sign = "^" if tag == "sup" else "_"
        elif tag == "img" and attributes.get("alt"):
            self.data(f" {attributes['alt']} ")
        elif tag == "a" and attributes.get("href", "").startswith(("http://", "https://")):
            self.links[attributes["href"]] = None

    def end(self, tag: str) -> None:
        self._cross_tag(tag, -1)
        self._sign = ""

    def data(self, text: str) -> None:
        if self._unshown:
            return
        if self._keeping_spaces:
            self._write(text)
            return
        text = _SPACES.sub(" ", text)
        if text.startswith(" "):
            self._widen_gap(" ")
        if words := text.strip(" "):
            self._write(words)
            self._gap = " " * text.endswith(" ")

    def close(self) -> None:
        pass

    def _cross_tag(self, tag: str, step: int) -> None:
        self._unshown += step * (tag in _UNSHOWN)
        self._keeping_spaces += step * (tag in _KEEPS_SPACES)
        self._widen_gap("\n\n" if tag in _PARAGRAPHS else "\n" if tag in _LINES else "\t" * (tag in ("td", "th")))

    def _widen_gap(self, gap: str) -> None:
        self._gap = max(self._gap, gap, key=_GAPS.index)

    def _write(self, text: str) -> None:
        self.pieces.append(
            (self._gap or mark_between(self.pieces[-1], text, self._sign)) + text if self.pieces else text
        )
        self._gap = self._sign = ""
