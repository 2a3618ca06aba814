"""The shared widgets. Their looks are named in resources/window.qss, and their text is always plain."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, QKeyCombination, QSize, Qt, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from palazzo.base.text import showable
from palazzo_app.widgets.flow_layout import FlowLayout
from palazzo_app.widgets.formatting import one_line, tooltip
from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.theme import colours, scaled_length

COLUMN_WIDTH = 780
ICON_SIZE = 16
PICTURE_SIZE = 44  # An icon grows with the font up to this.
STRETCH = None

Action = Callable[[], object]
Margins = int | tuple[int, int, int, int]
Item = QWidget | QLayout | int | None  # A number is a gap.
L = TypeVar("L", bound=QBoxLayout)
W = TypeVar("W", bound=QWidget)
Key = TypeVar("Key")


class Frame(QFrame):
    def __init__(self, look: str = "plain") -> None:
        super().__init__()
        self.setProperty("look", look)


class Label(QLabel):
    def __init__(self, text: str = "", look: str = "", *, wrap: bool = False, centred: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", look)
        self.setWordWrap(wrap)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(showable(text))

    def show_text(self, text: str) -> None:
        """Sets the text, and hides the label while it is empty."""
        self.setText(text)
        self.setVisible(bool(text))


class ElidedLabel(Label):
    """A one-line label that is cut to its width with an ellipsis."""

    def __init__(self, text: str = "", look: str = "") -> None:
        super().__init__(text, look)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def setText(self, text: str) -> None:
        super().setText(one_line(text, 400))
        self.setToolTip(tooltip(self.text()) if len(text) > 50 else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class Button(QPushButton):
    """A push button. `name` is its tooltip and accessible name, where its text does not say what it does."""

    def __init__(
        self, text: str = "", on_click: Action | None = None, look: str = "", *, icon: str = "", name: str = ""
    ) -> None:
        super().__init__(f" {text}" if icon and text else text)  # Qt sets text very close to an icon.
        self._icon_name, self.words, self._is_icon_only = icon, text, False
        self.setIconSize(QSize(scaled_length(ICON_SIZE), scaled_length(ICON_SIZE)))
        self.setProperty("look", look)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if name:
            self.setAccessibleName(name)
            self.setToolTip(tooltip(name))
        if on_click:
            self.clicked.connect(lambda: on_click())
        self._recolour_icon()

    def show_icon_only(self, is_narrow: bool) -> None:
        """Moves the text to the tooltip where room is scarce, and back."""
        self._is_icon_only = is_narrow
        self.setText("" if is_narrow else f" {self.words}")
        self.setAccessibleName(self.words)
        self.setToolTip(tooltip(self.words) if is_narrow else "")

    def set_words(self, words: str) -> None:
        """Changes what stands beside the icon, or in its tooltip."""
        self.words = words
        self.show_icon_only(self._is_icon_only)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._recolour_icon()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def _recolour_icon(self) -> None:
        if self._icon_name:
            is_primary = self.property("look") == "primary"
            self.setIcon(icon(self._icon_name, colours().on_accent if is_primary else colours().muted))


class Glyph(QWidget):
    """An icon on its own. `colour` names a field of `Colours`."""

    def __init__(self, name: str, size: int = 18, colour: str = "muted") -> None:
        super().__init__()
        size = max(size, min(scaled_length(size), PICTURE_SIZE))
        self._name, self._size, self._colour = name, size, colour
        self.setFixedSize(QSize(size, size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            icon(self._name, getattr(colours(), self._colour), self._size).paint(painter, self.rect())


class ProgressBar(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setTextVisible(False)
        self.setAccessibleName(name)

    def show_fraction(self, done: int, total: int) -> None:
        """Shows the share done, or a busy indicator if there is no total."""
        self.setMaximum(1000 if total else 0)
        self.setValue(min(1000, 1000 * done // total) if total else 0)


class EmptyState(QWidget):
    def __init__(self, icon_name: str, title: str = "", detail: str = "") -> None:
        super().__init__()
        self.title = Label(title, "heading", wrap=True, centred=True)
        self.detail = Label(detail, "muted", wrap=True, centred=True)
        picture = row(STRETCH, Glyph(icon_name, 44, "strong_line"), STRETCH)
        self.setLayout(column(STRETCH, picture, 6, self.title, self.detail, STRETCH, STRETCH, margins=32))


def row(*items: Item, spacing: int = 8, margins: Margins = 0, grow: QWidget | QLayout | None = None) -> QHBoxLayout:
    """Items side by side. The one named by `grow` takes the spare room."""
    return _filled(QHBoxLayout(), items, spacing, margins, grow)


def column(*items: Item, spacing: int = 8, margins: Margins = 0, grow: QWidget | QLayout | None = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margins, grow)


def frame(layout: QLayout, look: str = "plain") -> QFrame:
    widget = Frame(look)
    widget.setLayout(layout)
    return widget


def named(widget: W, name: str) -> W:
    """Gives a widget its name for screen readers."""
    widget.setAccessibleName(name)
    return widget


def tab_group(owner: QWidget, titles: Mapping[Key, str], choose: Callable[[Key], object]) -> dict[Key, Button]:
    """Buttons of which only one is down at a time."""
    group = QButtonGroup(owner)
    buttons = {key: Button(title, partial(choose, key), "tab") for key, title in titles.items()}
    for button in buttons.values():
        button.setCheckable(True)
        group.addButton(button)
    return buttons


def wrapping(*widgets: QWidget, centred: bool = False) -> QWidget:
    """A row that goes on in another line when it is too long."""
    holder = QWidget()
    layout = FlowLayout(holder, centred=centred)
    for widget in widgets:
        layout.addWidget(widget)
    return holder


def card(*items: Item, spacing: int = 8) -> QFrame:
    return frame(column(*items, spacing=spacing, margins=18), "card")


def centred(layout: QLayout, margins: Margins = (32, 28, 32, 28), width: int = COLUMN_WIDTH) -> QHBoxLayout:
    """A column of readable width in the middle of a page."""
    content = frame(layout)
    content.setMaximumWidth(scaled_length(width))
    outer = row(STRETCH, content, STRETCH, spacing=0, margins=margins)
    outer.setStretchFactor(content, 1000)
    return outer


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(frame(layout))
    return area


class _ShrinkingFrame(Frame):
    def heightForWidth(self, width: int) -> int:
        """The least height, not the preferred one, so that a scroll area shrinks its lists before it scrolls."""
        layout = self.layout()
        return layout.totalMinimumHeightForWidth(width) if layout else -1


def scrolling_if_cramped(layout: QLayout) -> QScrollArea:
    """A scroll area whose contents shrink to fit, and scroll only when a large font leaves too little room."""
    area, content = scrolling(column()), _ShrinkingFrame()
    content.setLayout(layout)
    area.setWidget(content)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def shortcut(widget: QWidget, keys: str | QKeySequence.StandardKey | QKeyCombination, action: Action) -> QShortcut:
    """Binds keys that work anywhere in the window while `widget` is visible."""
    made = QShortcut(widget)
    if isinstance(keys, QKeySequence.StandardKey):
        made.setKeys(keys)
    else:
        made.setKey(QKeySequence(keys))
    made.activated.connect(action)
    return made


def add_action(menu: QMenu, text: str, act: Action) -> QAction:
    action = menu.addAction(text)
    action.setMenuRole(QAction.MenuRole.NoRole)  # Or macOS moves such entries as Quit to its own menu.
    action.triggered.connect(lambda: act())
    return action


def message_box(parent: QWidget | None, title: str, detail: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(showable(f"{title}\n\n{detail}"))
    return box


def open_link(url: QUrl) -> None:
    """Opens a web page, and nothing else: other schemes can start programs."""
    if url.scheme() in ("http", "https") and url.host():
        QDesktopServices.openUrl(url)


def _filled(layout: L, items: tuple[Item, ...], spacing: int, margins: Margins, grow: Item) -> L:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item, int(item is grow))
        else:
            layout.addWidget(item, int(item is grow))
    return layout
