"""Colours, type and the style sheet, in light and dark."""

import sys
from contextlib import suppress
from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from palazzo.base.errors import PalaceError
from palazzo.base.resources import resources_folder
from palazzo.base.settings import Preferences, UserSettings

MONOSPACE = {"darwin": "Menlo", "win32": "Consolas"}.get(sys.platform, "monospace")
SMALLEST_POINTS = 10
USUAL_POINTS = {"darwin": 13}  # A Mac's points are smaller.
SMALL_SCREEN = QSize(1280, 660)  # Room for a window on a small laptop. No font makes one need more.
WINDOW_FRAME = QSize(16, 44)  # A title bar and borders, whose size is unknown until a window is shown.


@dataclass(frozen=True, slots=True)
class Colours:
    page: str
    sidebar: str
    card: str
    hover: str
    line: str
    strong_line: str
    edge: str  # Of what can be typed in or dragged.
    text: str
    muted: str
    accent: str
    accent_hover: str
    accent_soft: str
    on_accent: str
    mark: str
    current_mark: str
    danger: str
    code: str
    code_style: str


LIGHT = Colours(
    page="#fbfaf8", sidebar="#f2f0eb", card="#ffffff", hover="#ebe8e1", line="#e3dfd7", strong_line="#c9c4b9",
    text="#22252a", muted="#5f6166", accent="#17696a", accent_hover="#115657", accent_soft="#e0eeec",
    on_accent="#ffffff", mark="#fbe7a8", current_mark="#f7b955", danger="#b03a2e", code="#f4f2ee", code_style="xcode",
    edge="#88847a",
)  # fmt: skip
DARK = Colours(
    page="#1b1d20", sidebar="#151719", card="#23262a", hover="#2a2d32", line="#30343a", strong_line="#4a4f57",
    text="#e8e7e3", muted="#a6aab1", accent="#6fc7c1", accent_hover="#8ad6d0", accent_soft="#203536",
    on_accent="#0d2425", mark="#5a4a1c", current_mark="#8a5c0c", danger="#f19a8e", code="#141618",
    code_style="github-dark", edge="#767c86",
)  # fmt: skip


def colours() -> Colours:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def scaled_font(scale: float = 1, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setWeight(weight)
    return font


def scaled_length(pixels: int) -> int:
    """A length that holds text at the usual size, grown with the system's font."""
    usual_points = USUAL_POINTS.get(sys.platform, SMALLEST_POINTS)
    return round(pixels * max(1, QApplication.font().pointSizeF() / usual_points))


def side_width(pixels: int) -> int:
    """The width of a side column, which grows half as fast as the font, to leave the page its room."""
    return (pixels + scaled_length(pixels)) // 2


def window_size(width: int, height: int) -> QSize:
    """A window size, grown with the system's font, as far as this screen and a small one allow."""
    return QSize(scaled_length(width), scaled_length(height)).boundedTo(SMALL_SCREEN).boundedTo(screen_room())


def screen_room() -> QSize:
    """The largest contents that a window can show whole on the screen in use."""
    active = QApplication.activeWindow()
    screen = QApplication.screenAt(active.geometry().center()) if active else None
    return (screen or QApplication.primaryScreen()).availableSize() - WINDOW_FRAME


class Theme(QObject):
    changed = Signal()

    def __init__(self, app: QApplication) -> None:
        super().__init__()
        self._app = app
        self._shown: Colours | None = None
        self.appearance = "system"
        with suppress(PalaceError):  # The Settings page reports a file that cannot be read.
            self.appearance = UserSettings().read(Preferences).appearance
        if not app.styleSheet():
            app.setFont(_base_font())
        self.set_appearance(self.appearance)
        app.styleHints().colorSchemeChanged.connect(self._apply)

    def set_appearance(self, appearance: str) -> None:
        self.appearance = appearance
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        self._app.styleHints().setColorScheme(schemes.get(appearance, Qt.ColorScheme.Unknown))  # For the title bar.
        self._apply()

    def _apply(self) -> None:
        system_is_dark = self._app.styleHints().colorScheme() == Qt.ColorScheme.Dark
        wanted = {"light": LIGHT, "dark": DARK}.get(self.appearance, DARK if system_is_dark else LIGHT)
        if wanted is not self._shown:
            self._shown = wanted
            self._app.setPalette(_palette(wanted))
            self._app.setStyleSheet(_style_sheet(wanted))
            self.changed.emit()


def _base_font() -> QFont:
    font = QApplication.font()
    if font.family() in ("Sans Serif", "DejaVu Sans"):  # The desktop has expressed no choice.
        font.setFamilies(["Noto Sans", font.family()])
    elif sys.platform == "win32":  # Where the system's font is missing, Qt would take any, even a typewriter's.
        font.setFamilies([font.family(), "Segoe UI", "Arial", "DejaVu Sans"])
    font.setPointSizeF(max(font.pointSizeF(), SMALLEST_POINTS))
    return font


def _palette(scheme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.card), QColor(scheme.page))
    for colour, roles in (
        (scheme.card, (role.Base, role.ToolTipBase)),
        (scheme.hover, (role.AlternateBase,)),
        (scheme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (scheme.muted, (role.PlaceholderText,)),
        (scheme.accent, (role.Highlight, role.Link, role.LinkVisited, role.Accent)),
        (scheme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(scheme.muted))
    return palette


def _style_sheet(scheme: Colours) -> str:
    points = QApplication.font().pointSizeF()
    scales = {"small": 0.9, "large": 1.2, "title": 1.6, "hero": 2.2}
    return Template((resources_folder() / "window.qss").read_text("utf-8")).substitute(
        asdict(scheme),
        icons=(resources_folder() / "icons").as_posix(),
        scheme="dark" if scheme is DARK else "light",
        box=f"{scaled_length(14)}px",
        **{name: f"{points * scale:.1f}pt" for name, scale in scales.items()},
    )
