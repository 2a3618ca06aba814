"""Line icons from resources/icons, drawn in a colour of the theme."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from palazzo.base.resources import resources_folder


def app_icon() -> QIcon:
    return QIcon(str(resources_folder() / "icons" / "palazzo.svg"))


@cache
def icon(name: str, colour: str, size: int = 16) -> QIcon:
    drawing = (resources_folder() / "icons" / f"{name}.svg").read_bytes()
    renderer = QSvgRenderer(drawing.replace(b"currentColor", colour.encode()))
    result = QIcon()
    for ratio in (1, 2, 3):
        pixmap = QPixmap(size * ratio, size * ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        result.addPixmap(pixmap)
        result.addPixmap(pixmap, QIcon.Mode.Selected)
    return result
