"""What each picture shows."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from installers.pictures.camera import wait_until_still
from installers.pictures.invented_palace import Content, room_titled
from palazzo.base.resources import resources_folder
from palazzo_app.controllers.context import Place
from palazzo_app.pages.help.guide import manual_folder
from palazzo_app.pages.welcome.progress import Step
from palazzo_app.shell.main_window import MainWindow

PAGE_WIDTH = 830
TALL_PAGE = 1400  # So that a page of which only the top is shown has no scroll bar.
README_SIZE = (1100, 620)
# Pages that need only be opened: the picture's name, the page's key, its height, and whether it is shown whole.
PLAIN_PAGES = (
    ("sort", "topics", 470, True),
    ("people", "people", 370, True),
    ("assistants", "assistants", 280, False),
    ("backups", "backups", 270, False),
    ("trash", "trash", 340, False),
)

Scene = tuple[Path, QRect]


def empty_scenes(window: MainWindow, language: str) -> Iterator[Scene]:
    window.show_welcome(Step.CHATS)
    yield _page(window, language, "welcome", 710, is_whole=True)


def filled_scenes(window: MainWindow, language: str, content: Content) -> Iterator[Scene]:
    """Puts the window in each state in turn, and gives the file for it and the area to keep."""
    _type(window, "search", content.search)
    window.offers.hide()  # As once they have been answered.
    yield _page(window, language, "search", 520)
    if language == "en":
        window.resize(*README_SIZE)
        wait_until_still(window)
        yield resources_folder() / "screenshots" / "search.png", window.rect()
    QTest.keyClick(_type(window, "ask", content.question), Qt.Key.Key_Return)
    yield _page(window, language, "ask", 402, is_whole=True)
    window.context.place_requested.emit(Place(room_titled(window.context.palace, content.illustrated[0])))
    yield _page(window, language, "reading", 560)
    yield _page(window, language, "private", 96)
    for name, key, height, is_whole in PLAIN_PAGES:
        window.show_page(key)
        yield _page(window, language, name, height, is_whole=is_whole)


def _type(window: MainWindow, key: str, text: str) -> QLineEdit:
    window.show_page(key)
    wait_until_still(window)
    box = window.page(key).focusWidget()
    assert isinstance(box, QLineEdit), f"The page {key} does not start in a text box."
    box.setText(text)
    return box


def _page(window: MainWindow, language: str, name: str, height: int, *, is_whole: bool = False) -> Scene:
    """The current page without the sidebar: made to fit `height`, or only that much of its top."""
    page = window.page(window.page_key)
    window.resize(*README_SIZE)  # Wide enough for the sidebar to be unfolded when it is measured.
    wait_until_still(window)
    corner = page.mapTo(window, QPoint())
    window.resize(corner.x() + PAGE_WIDTH, corner.y() + (height if is_whole else TALL_PAGE))
    wait_until_still(window)
    area = QRect(page.mapTo(window, QPoint()), QSize(PAGE_WIDTH, height))
    return manual_folder(language) / "pictures" / f"{name}.png", area
