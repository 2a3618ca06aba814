"""Make the icons for each system, and fetch the English model and the reranker. Runs in the build environment."""

import shutil
import sys
from pathlib import Path

import msgspec
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from palazzo.base.resources import resources_folder
from palazzo.models import bert_graph, downloads
from palazzo.models.catalogue import BUILT_GRAPH, MANIFEST, Model, ModelFile, default_model, reranker_model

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


def carry(model: Model, downloaded: Path, carried: Path) -> None:
    """Copy a model's files. If only its safetensors can be had, a graph of a quarter the size is built of them."""
    downloads.download(model, downloaded, lambda _: None)
    source, target = downloads.own_folder(model, downloaded), downloads.own_folder(model, carried)
    paths = {file.path: source / file.path for file in model.files}
    if is_built := downloads.as_installed(model, downloaded).onnx == BUILT_GRAPH:
        bert_graph.ensure_built(source, graph := source / BUILT_GRAPH)
        paths |= {model.onnx: graph, f"onnx/{bert_graph.DATA}": graph.with_name(bert_graph.DATA)}
    for name, path in paths.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target / name)
    if is_built:
        files = tuple(ModelFile(name, path.stat().st_size, downloads.sha256_of(path)) for name, path in paths.items())
        (target / MANIFEST).write_bytes(msgspec.json.encode(msgspec.structs.replace(model, files=files, weights=())))


if __name__ == "__main__":
    assets = Path(sys.argv[1])
    assets.mkdir(parents=True, exist_ok=True)
    make_icons(assets)
    for built_in in (default_model(), reranker_model()):
        carry(built_in, assets / "downloads", assets / "models")
