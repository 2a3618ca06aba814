"""Whether the welcome has been shown, and what is left of it."""

from contextlib import suppress
from enum import IntEnum

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from palazzo.base.errors import PalaceError
from palazzo.base.settings import Section, UserSettings
from palazzo_app.widgets.basic import Button, Label, row


class Step(IntEnum):
    PRIVACY = 1
    CHATS = 2
    ASSISTANTS = 3


class Welcomed(Section, frozen=True):
    """The user setting that records that the welcome was shown."""

    section = "welcome"
    seen: bool = False


def is_newcomer() -> bool:
    with suppress(PalaceError):  # The Settings page reports a file that cannot be read.
        return not UserSettings().read(Welcomed).seen
    return False


def remember_welcome() -> None:
    with suppress(PalaceError, OSError):  # At worst it is shown once more.
        UserSettings().update(Welcomed, seen=True)


class LastStepOffer(QFrame):
    """A strip above search that offers the welcome's last step, which an import skips."""

    accepted = Signal()
    declined = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "header")
        words = Label(self.tr("Your AI assistant can search these chats too."), wrap=True)
        self.accept = Button(self.tr("Connect one…"), self.accepted.emit, "link")
        self.decline = Button("", self.declined.emit, "quiet", icon="close", name=self.tr("Skip this step"))
        layout = row(words, self.accept, self.decline, margins=(32, 8, 18, 8), grow=words)
        self.setLayout(layout)
        self.hide()
