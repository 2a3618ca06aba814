"""The card that follows an erasure: that it runs, that it is done, and what it could not reach."""

from collections.abc import Callable
from pathlib import PurePath

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from palazzo.api.trash import Erased
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, ProgressBar, column, frame, row
from palazzo_app.widgets.formatting import one_line
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.notices import read_aloud

NAMES_SHOWN = 4


class OutcomeCard(QFrame):
    def __init__(self, context: Context, finish: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.shown: Erased | None = None
        self.title, self.detail = Label(look="strong"), Label(wrap=True)
        self.detail.setMinimumWidth(1)  # A long name must not widen the page.
        self.detail.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._bar = ProgressBar(self.tr("Erasing"))
        self._bar.show_fraction(0, 0)
        self.finish_button = Button(self.tr("Try again now"), finish)
        self.backups_button = Button(self.tr("Show backups"), lambda: context.page_requested.emit("backups"))
        self._close = Button("", self.dismiss, "quiet", icon="close", name=self.tr("Close this message"))
        self._buttons = frame(row(self.finish_button, self.backups_button, STRETCH))
        heading = row(self.title, STRETCH, self._close)
        self.setLayout(column(heading, self.detail, self._bar, self._buttons, margins=(18, 12, 14, 16)))
        self.hide()

    def dismiss(self) -> None:
        self.shown = None
        self.hide()

    def show_running(self) -> None:
        self._show(self.tr("Erasing…"), [self.tr("Your palace’s files are being rewritten without it.")], None)

    def show_erased(self, erased: Erased) -> None:
        if erased == self.shown:
            return
        lines = self._unfinished(erased) or [self.tr("No file of your palace holds it any longer.")]
        if erased.backups:
            lines += [self.tr("These backups still hold it, until you delete them:"), *self._names(erased.backups)]
        if unchecked := erased.unchecked_backups:
            lines += [self.tr("These copies could not be checked, and may still hold it:"), *self._names(unchecked)]
        mentions = {
            "facts": self.tr("A fact that names no source has some of its words. Look under “People and facts”."),
            "tunnels": self.tr("A link between two other conversations has some of its words in its label."),
            "wings": self.tr("The name of a wing has some of its words. You can rename it."),
            "about_me": self.tr("“About me” has some of its words. You can change it in Settings."),
        }
        lines += [mentions[place] for place in erased.mentioned_in]
        self._show(self.tr("Erased") if erased.is_finished else self.tr("Erasing is not finished"), lines, erased)

    def _unfinished(self, erased: Erased) -> list[str]:
        server = self.tr("The server at {0} could not be reached, and still holds numbers that stand for its meaning.")
        lines = [server.format(address) for address in erased.servers]
        if erased.problem:
            lines.insert(0, self.tr("Your palace’s files may still hold it. {0}").format(translated(erased.problem)))
        return [*lines, self.tr("Palazzo will try again by itself.")] if lines else []

    def _names(self, paths: list[str]) -> list[str]:
        names = [one_line(PurePath(path).name, 80) for path in paths[:NAMES_SHOWN]]
        if more := len(paths) - len(names):
            names.append(self.tr("and {0} more").format(more))
        return [f"  •  {name}" for name in names]

    def _show(self, title: str, lines: list[str], erased: Erased | None) -> None:
        self.shown = erased
        self.title.setText(title)
        self.detail.setText("\n".join(lines))
        can_finish = bool(erased and not erased.is_finished)
        has_backups = bool(erased and (erased.backups or erased.unchecked_backups))
        self._bar.setVisible(erased is None)
        self._close.setVisible(bool(erased and erased.is_finished))
        self.finish_button.setVisible(can_finish)
        self.backups_button.setVisible(has_backups)
        self._buttons.setVisible(can_finish or has_backups)
        self.show()
        read_aloud(self, f"{title} {self.detail.text()}")
