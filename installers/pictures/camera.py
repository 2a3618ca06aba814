"""Saving a part of the window as a small PNG, once it has stopped changing."""

import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps
from PySide6.QtCore import QEventLoop, QPoint, QRect, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from palazzo_app.widgets.theme import colours

STILL_SECONDS = 1.5
MOST_SECONDS = 60
COLOURS = 96
FOOT = 32  # Pixels of background that are kept under the last thing shown.


def wait_until_still(window: QWidget) -> None:
    began = changed = time.monotonic()
    last = QImage()
    while time.monotonic() - changed < STILL_SECONDS:
        if time.monotonic() - began > MOST_SECONDS:
            raise TimeoutError("The window kept changing.")
        loop = QEventLoop()
        QTimer.singleShot(200, loop.quit)
        loop.exec()
        if (now := window.grab().toImage()) != last:
            last, changed = now, time.monotonic()


def save_picture(widget: QWidget, area: QRect, file: Path, hidden_text: str) -> None:
    """Refuses an area that shows `hidden_text`."""
    for child in widget.findChildren(QWidget):
        shown = child.visibleRegion().boundingRect().translated(child.mapTo(widget, QPoint()))
        if isinstance(child, QLabel | QLineEdit) and hidden_text in child.text() and shown.intersects(area):
            raise ValueError(f"{file.name} would show a path of this computer.")
    grabbed = widget.grab(area).toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    picture = Image.frombytes("RGBA", (grabbed.width(), grabbed.height()), bytes(grabbed.constBits())).convert("RGB")
    if area.bottom() < widget.rect().bottom():
        picture = _cut_between_things(picture)
    framed = ImageOps.expand(picture, 2, colours().strong_line)
    file.parent.mkdir(parents=True, exist_ok=True)
    framed.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(file, optimize=True)


def _cut_between_things(picture: Image.Image) -> Image.Image:
    """Ends the picture a little below the last thing that it shows whole."""
    rows = np.asarray(picture)
    is_blank = (rows == rows[:, :1]).all(axis=(1, 2))
    last_blank = max(np.flatnonzero(is_blank), default=picture.height)
    bottom = int(max(np.flatnonzero(~is_blank[:last_blank]), default=last_blank)) + 1
    cut = Image.new("RGB", (picture.width, bottom + FOOT), colours().page)
    cut.paste(picture.crop((0, 0, picture.width, bottom)))
    return cut
