"""Make the icons for each system, and fetch the English model. Runs in the build environment."""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from palazzo.base.resources import resources_folder
from palazzo.models import downloads
from palazzo.models.catalogue import default_model

ICON_PIXELS = 1024


def make_icons(folder: Path) -> None:
    canvas = QImage(ICON_PIXELS, ICON_PIXELS, QImage.Format.Format_ARGB32)
    canvas.fill(Qt.GlobalColor.transparent)
    with QPainter(canvas) as painter:
        QSvgRenderer(str(resources_folder() / "icons" / "palazzo.svg")).render(painter)
    canvas.save(str(folder / "palazzo.png"))
    with Image.open(folder / "palazzo.png") as picture:
        picture.save(folder / "palazzo.ico")
        picture.save(folder / "palazzo.icns")
        small = picture.resize((256, 256), Image.Resampling.LANCZOS)
    small.save(folder / "palazzo.png")


if __name__ == "__main__":
    assets = Path(sys.argv[1])
    assets.mkdir(parents=True, exist_ok=True)
    make_icons(assets)
    downloads.download(default_model(), assets / "models", lambda _: None)
