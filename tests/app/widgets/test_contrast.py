"""WCAG 2.2, level AA: 4.5 to 1 for text, and 3 to 1 for what shows a control or its state."""

import re
from types import SimpleNamespace

import pytest
from pygments.styles import get_style_by_name
from pygments.token import Whitespace
from PySide6.QtGui import QColor

from palazzo.base.resources import resources_folder
from palazzo_app.pages.home import tiles
from palazzo_app.widgets.theme import DARK, LIGHT

GROUNDS = ("page", "sidebar", "card", "hover", "accent_soft", "code")
PAINTED_TEXT = [
    *((ink, ground) for ink in ("text", "muted", "accent", "danger") for ground in GROUNDS),
    ("text", "mark"),
    ("text", "current_mark"),
    ("on_accent", "accent"),
    ("on_accent", "accent_hover"),
]
CONTROLS = [*(("edge", ground) for ground in ("page", "sidebar", "card")), ("muted", "line"), ("accent", "line")]


def luminance(colour):
    parts = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in QColor(colour).getRgbF()]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def styled_text():
    """A rule that names no background may lie on any."""
    for rule in re.findall(r"\{(.*?)\}", (resources_folder() / "window.qss").read_text("utf-8")):
        grounds = re.findall(r"background: \$(\w+)", rule) or GROUNDS
        yield from ((ink, ground) for ink in re.findall(r" color: \$(\w+)", rule) for ground in grounds)


def test_the_formula_gives_the_known_ratios():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("shades", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize(("pairs", "least"), [([*PAINTED_TEXT, *styled_text()], 4.5), (CONTROLS, 3)])
def test_colours_stand_out_from_their_grounds(shades, pairs, least):
    ratios = {pair: contrast(*(getattr(shades, name) for name in pair)) for pair in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least} == {}


@pytest.mark.parametrize("shades", [LIGHT, DARK], ids=["light", "dark"])
def test_coloured_code_can_be_read(shades):
    inks = {look["color"] for kind, look in get_style_by_name(shades.code_style) if kind is not Whitespace}
    assert [ink for ink in inks if ink and contrast(f"#{ink}", shades.code) < 4.5] == []


@pytest.mark.parametrize("shades", [LIGHT, DARK], ids=["light", "dark"])
def test_the_maps_words_can_be_read_in_every_hue(monkeypatch, shades):
    monkeypatch.setattr(tiles, "colours", lambda: shades)
    for number in range(len(tiles.HUES)):
        tint = tiles.Tile([SimpleNamespace(number=number)], None).tint()
        ground = tiles.blend(shades.card, tint, tiles.GROUND)
        faintest, strongest = (tiles.blend(ground, tint, share * tiles.UNDER_TITLES) for share in tiles.IN_A_PERIOD)
        assert contrast(shades.muted, ground) >= 4.5 and contrast(shades.muted, faintest) >= 4.5
        assert contrast(shades.text, strongest) >= 4.5
