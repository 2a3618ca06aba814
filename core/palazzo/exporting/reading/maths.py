"""Finding TeX in Markdown, and typesetting it as SVG."""

import re
import threading
from dataclasses import dataclass
from functools import lru_cache

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

MOST_CHARACTERS = 3000
MOST_LINES = 100
EM = 20  # The size of the type, in the drawing's units.
_AXIS = -0.27 * EM  # What `vertical-align: middle` lines up with, from the baseline.
_LARGEST = 200 * EM

_SOME = f"{{1,{MOST_CHARACTERS}}}?"
_MARKED = re.compile(
    rf"\\\((?P<inline>.{_SOME})\\\)|\$\$(?P<dollars>.{_SOME})\$\$|\\\[(?P<brackets>.{_SOME})\\\]", re.DOTALL
)
# Prices and shell variables have a space before the second sign, or a letter or digit after it.
_DOLLARS = re.compile(r"\$(?![\s$])(?P<inline>[^$\n`]{1,500})(?<![\s\\/({\"'])\$(?![A-Za-z0-9_({$])")
_PRICE = re.compile(r"\d[^\\^_=+<>]* [A-Za-z]{2}[^\\^_=+<>]*")
_IS_MATHS = re.compile(r"[\\^_=+<>]")
_ENVIRONMENT = re.compile(r"\\begin\{((?:equation|align|gather|aligned|cases|[pbv]?matrix)\*?)\}")
# The font has no letters of other scripts.
_UNKNOWN_LETTER = re.compile("[\u0530-\u1dff\u2e80-\ud7ff\ue000-\U0001d3ff\U0001d800-\U0010ffff]")
_VIEW_BOX = re.compile(r'viewBox="([^ "]+) ([^ "]+) ([^ "]+) ([^ "]+)"')
_typesetting = threading.Lock()


@dataclass(frozen=True, slots=True)
class Formula:
    svg: str  # In `currentColor`. Its middle is the line's.
    width: float  # In ems.
    height: float


def inline_rule(state: StateInline, silent: bool) -> bool:
    found = _MARKED.match(state.src, state.pos, state.posMax)
    if not found and state.env.get("dollars") and state.src[state.pos] == "$":
        follows_word = state.pos and state.src[state.pos - 1].isascii() and state.src[state.pos - 1].isalnum()
        found = None if follows_word else _DOLLARS.match(state.src, state.pos, state.posMax)
        found = None if found and _PRICE.fullmatch(found["inline"]) else found
    if not found or (found.lastgroup == "brackets" and not _IS_MATHS.search(found["brackets"])):
        return False
    if not silent:
        token = state.push("maths", "", 0)
        token.content, token.markup, token.info = found[found.lastgroup or 0], found[0], found.lastgroup or ""
    state.pos = found.end()
    return True


def block_rule(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Maths on lines of its own, which Markdown would take for headings and lists."""

    def line(number: int) -> str:
        return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()

    environment = _ENVIRONMENT.match(line(first))
    opening = "" if environment else line(first)[:2]
    closing = f"\\end{{{environment[1]}}}" if environment else {"$$": "$$", "\\[": "\\]"}.get(opening)
    if not closing or state.is_code_block(first):
        return False
    lines = [line(first).removeprefix(opening)]
    while closing not in lines[-1] and first + len(lines) < min(last, first + MOST_LINES):
        lines.append(line(first + len(lines)))
    body, closed, rest = "\n".join(lines).partition(closing)
    if not closed or rest or not body.strip() or (len(lines) == 1 and opening == "\\[" and not _IS_MATHS.search(body)):
        return False
    if not silent:
        token = state.push("maths_block", "", 0)
        token.content, token.markup = body + closing * bool(environment), opening + body + closing
        token.block, state.line = True, first + len(lines)
    return True


@lru_cache(2000)
def typeset(tex: str, is_displayed: bool) -> Formula | None:
    """The formula, or None if it cannot be drawn faithfully. It takes about 50 ms."""
    if len(tex) > MOST_CHARACTERS or _UNKNOWN_LETTER.search(tex) or tex.count("{") != tex.count("}"):
        return None
    tex = re.sub(r"(\\(?:begin|end)\{)(?:aligned|align|split)(\})", r"\1align*\2", tex)
    tex = re.sub(r"\\(?:begin|end)\{(?:equation|gather)\*?\}", "", tex).strip()
    with _typesetting:
        import ziamath

        ziamath.config.svg2 = False  # Qt does not draw symbols.
        try:
            drawing = ziamath.Latex(tex, size=EM, inline=not is_displayed, color="currentColor")
            if any("\\" in (node.text or "") for node in drawing.element.iter()):  # A command that it does not know.
                return None
            svg = drawing.svg()
        except Exception:  # noqa: BLE001 - TeX from anywhere fails in any way
            return None
    return _centred(svg)


def _centred(svg: str) -> Formula | None:
    if not (box := _VIEW_BOX.search(svg)):
        return None
    left, top, width, height = map(float, box.groups())
    half = max(_AXIS - top, top + height - _AXIS)
    if not (0 < width < _LARGEST and 0 < half < _LARGEST):
        return None
    start = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2f}" height="{2 * half:.2f}" fill="currentColor"'
    body = svg[svg.index(">") :].replace('"black"', '"currentColor"')
    return Formula(
        f'{start} viewBox="{left:.2f} {_AXIS - half:.2f} {width:.2f} {2 * half:.2f}"{body}', width / EM, 2 * half / EM
    )
