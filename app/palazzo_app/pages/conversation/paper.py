"""Laying conversations out on numbered pages. Nothing here touches a widget, so it runs in any thread."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QEventLoop, QLocale, QMarginsF, QUrl
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPdfWriter, QTextDocument, QTextOption

from palazzo.api.exports import explained
from palazzo.api.palace import Palace
from palazzo.api.reading import PageStyle
from palazzo.base import disk, folders
from palazzo.base.messages import Message
from palazzo_app.widgets.formatting import day_and_time
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.rich_text import embedded_image, style_sheet
from palazzo_app.widgets.theme import LIGHT, scaled_font

# Qt lines formulas up with their text only at a screen's resolution. Pictures and type keep their own.
RESOLUTION = 96
POINTS = 10
TABLE_POINTS = (10, 9, 8, 7, 6, 5, 4)
EM = 15
SHARPNESS = 4
MARGINS = 4 / 2.54 * RESOLUTION  # Qt leaves 2 cm on each side.

_TABLE = re.compile(r'<table class="grid"(?:(?!<table class="grid").)*?</table>', re.DOTALL)
_FORMULA_SIZE = re.compile(r'width="(\d+)" height="(\d+)"(?= style="vertical-align)')


class _Document(QTextDocument):
    def __init__(self, html: str, wrap: QTextOption.WrapMode) -> None:
        super().__init__()
        font, option = scaled_font(), QTextOption()
        font.setPointSizeF(POINTS)
        option.setWrapMode(wrap)
        self.setUseDesignMetrics(True)
        option.setUseDesignMetrics(True)
        self.setDefaultFont(font)
        self.setDefaultTextOption(option)
        self.setDefaultStyleSheet(
            f"{style_sheet(LIGHT)} body {{ color: {LIGHT.text}; }} th, td.cell {{ padding-right: 8px; }}"
        )
        self.setHtml(html)

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        return embedded_image(name, SHARPNESS)


def print_on(device: QPagedPaintDevice, palace: Palace, room_ids: Sequence[str]) -> None:
    QEventLoop()  # Gives this thread what Qt's layout needs for its timers.
    html = "".join(palace.reading.page(room_ids, PageStyle(translated, day_and_time, EM, for_paper=True)))
    width = device.width() * RESOLUTION / device.logicalDpiX() - MARGINS
    html = _TABLE.sub(partial(_fitted_table, width), _FORMULA_SIZE.sub(partial(_fitted_formula, width * 0.9), html))
    _Document(html, QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere).print_(device)


def _fitted_formula(width: float, size: re.Match[str]) -> str:
    scale = min(1, width / max(int(size[1]), 1))
    return f'width="{int(size[1]) * scale:.0f}" height="{int(size[2]) * scale:.0f}"'


def _fitted_table(width: float, found: re.Match[str]) -> str:
    """Paper does not scroll, so a wide table gets smaller type. If that is not enough, even its numbers may break."""
    table = found[0].replace(' style="white-space: nowrap"', "")
    for points in TABLE_POINTS:
        sized = table.replace("<table ", f'<table style="font-size: {points}pt" ', 1)
        trial = _Document(sized, QTextOption.WrapMode.WordWrap)
        trial.setTextWidth(width)
        if trial.size().width() <= width + 1:
            return sized
    return sized.replace(' class="unbroken"', "")


def write_pdf(palace: Palace, room_ids: Sequence[str], path: Path) -> None:
    output = QBuffer()
    output.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(output)
    writer.setResolution(RESOLUTION)
    is_american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if is_american else QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(), QPageLayout.Unit.Point)  # The document adds its own.
    writer.setTitle(path.stem)
    print_on(writer, palace, room_ids)
    with explained(Message("files.not_saved")):
        disk.write_atomically(folders.outside(palace.folder, path), bytes(output.data().data()))
