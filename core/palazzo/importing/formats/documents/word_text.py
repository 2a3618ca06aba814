"""The text that Word would show for one XML part. Equations are written on one line, as (a+b)/2 or 10^3."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import IO
from xml.parsers import expat

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.formats.documents.raised_text import mark_between

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "\u2011"}
# A second copy for older programs, text that was moved or deleted, and the tab stops of a paragraph.
_UNSHOWN = {"Fallback", "moveFrom", "del", "pPr"}
_SIGN_BEFORE = {"num": "", "den": "/", "sup": "^", "sub": "_", "lim": "_"}
_EQUATION_PARTS = {*_SIGN_BEFORE, "f", "rad", "deg", "d", "nary", "func", "m", "mr", "eqArr", "e", "sSup", "sSub"}
_BETWEEN = {"mr": ", ", "m": "; ", "eqArr": "\n"}
_LINK_FIELD = re.compile(r'HYPERLINK\s+"([^"]+)"')
_DEEPEST_EQUATION = 200


@dataclass(slots=True)
class _Open:
    """A part of an equation that has not ended yet."""

    name: str
    start: int
    signs: dict[str, str] = field(default_factory=dict)
    children: int = 0


def parser() -> expat.XMLParserType:
    def refuse_entities(*_: object) -> None:
        raise UnreadableInput(Message("documents.damaged_word"))

    made = expat.ParserCreate()
    made.buffer_text = True
    made.StartDoctypeDeclHandler = refuse_entities
    return made


def local(attributes: Mapping[str, str]) -> dict[str, str]:
    return {name.rpartition(":")[2]: value for name, value in attributes.items()}


class TextReader:
    def __init__(self, embedded: Callable[[str], str]) -> None:
        """`embedded` gives the text of the file that a relationship's id leads to."""
        self._embedded = embedded
        self._pieces: list[str] = []
        self._fields: list[str] = []
        self._equation: list[_Open] = []
        self._unshown = 0
        self._inside = self._position = self._last_sign = ""

    @property
    def links(self) -> list[str]:
        return _LINK_FIELD.findall("".join(self._fields))

    def read(self, xml: IO[bytes]) -> str:
        reader = parser()
        reader.StartElementHandler, reader.EndElementHandler = self._start, self._end
        reader.CharacterDataHandler = self._data
        reader.ParseFile(xml)
        return "".join(self._pieces).removesuffix("\n")

    def _start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name = self._inside = tag.rpartition(":")[2]
        self._unshown += name in _UNSHOWN
        if self._unshown:
            return
        if name in _CHARACTERS:
            self._pieces.append(_CHARACTERS[name])
        elif name in ("r", "vertAlign"):
            self._position = local(attributes).get("val", "")
        elif name == "altChunk":
            self._pieces += [self._embedded(local(attributes).get("id", "")), "\n"]
        elif name == "fldSimple":
            self._fields.append(local(attributes).get("instr", ""))
        elif name in ("chr", "begChr", "endChr", "sepChr") and self._equation:
            self._equation[-1].signs[name] = local(attributes).get("val", "")
        elif name in _EQUATION_PARTS and not tag.startswith(("c:", "a:", "dgm:")):
            if len(self._equation) > _DEEPEST_EQUATION:
                raise OverLimit(Message("reading.nested_too_deep", limit=_DEEPEST_EQUATION))
            self._equation.append(_Open(name, len(self._pieces)))

    def _end(self, tag: str) -> None:
        name, self._inside = tag.rpartition(":")[2], ""
        if self._unshown:
            self._unshown -= name in _UNSHOWN
        elif self._equation and self._equation[-1].name == name:
            self._close(self._equation.pop())
        elif name == "p":
            self._pieces.append("\n")
        elif name in ("tc", "tr") and self._pieces and self._pieces[-1] in ("\n", "\t"):
            self._pieces[-1] = "\t" if name == "tc" else "\n"

    def _data(self, text: str) -> None:
        if self._unshown:
            return
        if self._inside == "t":
            before = self._pieces[-1] if self._pieces else ""
            sign = {"superscript": "^", "subscript": "_"}.get(self._position, "")
            self._pieces.append(mark_between(before, text, sign if sign != self._last_sign else "") + text)
            self._last_sign = sign
        elif self._inside == "instrText":
            self._fields.append(text)

    def _close(self, part: _Open) -> None:
        text = "".join(self._pieces[part.start :])
        del self._pieces[part.start :]
        outer = self._equation[-1] if self._equation else _Open("", 0)
        text = _on_one_line(part, text, outer)
        if part.name in ("e", "mr"):
            outer.children += 1
            between = outer.signs.get("sepChr", "|") if outer.name == "d" else _BETWEEN.get(outer.name, "")
            text = between * (outer.children > 1) + text
        elif part.name == "f" and self._pieces and self._pieces[-1][-1:].isalnum():
            text = f" {text}"  # Two and a half is not 21/2.
        self._pieces.append(text)


def _on_one_line(part: _Open, text: str, outer: _Open) -> str:
    grouped = text if re.fullmatch(r"[\w.]*", text) else f"({text})"
    match part.name, outer.name:
        case (("num" | "den" | "sup" | "sub" | "lim"), _):
            return grouped and _SIGN_BEFORE[part.name] + grouped
        case "deg", _:
            return text and f"[{text}]"
        case "e", ("rad" | "func"):
            return f"({text})"
        case "e", "nary":
            return f" {text}"
        case "rad", _:
            return f"√{text}"
        case "nary", _:
            return part.signs.get("chr", "∫") + text
        case "d", _:
            return part.signs.get("begChr", "(") + text + part.signs.get("endChr", ")")
    return text
