"""The dialogs that name a wing. Each offers the switch that makes it private."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from palazzo.api.history import Change
from palazzo.api.wings import sounds_private
from palazzo_app.components.editing.dialogs import Choice, ChoiceDialog, Find, NameDialog
from palazzo_app.controllers.context import Context
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Glyph, Item, Label, column, row
from palazzo_app.widgets.inputs import Switch


class PrivateSwitch(QWidget):
    """It turns itself on for a name such as “Private”, until the user has set it."""

    def __init__(self, *, is_fixed_on: bool = False) -> None:
        super().__init__()
        self._is_set = is_fixed_on
        self.switch = Switch(self.tr("Keep this wing private"))
        self.switch.setChecked(is_fixed_on)
        self.switch.setEnabled(not is_fixed_on)
        self.switch.clicked.connect(self._stop_following)
        self.switch.toggled.connect(self._explain)
        self.detail = Label(look="small", wrap=True)
        labels = column(Label(self.switch.accessibleName()), self.detail, spacing=0)
        self.setLayout(row(Glyph("lock"), labels, self.switch, spacing=12, grow=labels))
        self._explain()

    @property
    def is_on(self) -> bool:
        return self.switch.isChecked()

    def follow(self, name: str) -> None:
        if not self._is_set:
            self.switch.setChecked(sounds_private(name))

    def _stop_following(self, *_: object) -> None:
        self._is_set = True

    def _explain(self, *_: object) -> None:
        hidden, shown = self.tr("Assistants cannot read it."), self.tr("Assistants can read it, whatever its name.")
        self.detail.setText(hidden if self.is_on else shown)


class WingNameDialog(NameDialog):
    def __init__(
        self,
        context: Context,
        parent: QWidget,
        title: str,
        action: str,
        step: Callable[..., Change],
        summary: str,
        *,
        is_private: bool = False,
    ) -> None:
        """`step` takes the name and `private`."""
        super().__init__(context, parent, title, action, step, summary)
        self._named_step = step
        self.private = PrivateSwitch(is_fixed_on=is_private)
        self.box.textChanged.connect(self.private.follow)

    def lay_out(self, explanation: str, *items: Item) -> None:
        super().lay_out(explanation, *items, self.private)

    def submit(self) -> None:
        name = self.box.text().strip()
        work = partial(self._named_step, name, private=self.private.is_on)
        self.save(work, self._summary.format(formatting.one_line(name)))


class MoveDialog(ChoiceDialog):
    def __init__(
        self, context: Context, parent: QWidget, find: Find, move: Callable[[str, bool], object], *, is_private: bool
    ) -> None:
        """`move` takes the wing's name, and whether a new one is private. With `is_private` it always is."""
        private = PrivateSwitch(is_fixed_on=is_private)
        title, action = self.tr("Move to a wing"), self.tr("Move")
        super().__init__(context, parent, title, action, find, lambda to: move(to.key, to.is_new and private.is_on))
        self.private = private
        self.box.setPlaceholderText(self.tr("Find a wing, or name a new one"))
        self.box.textChanged.connect(private.follow)
        self.list.currentItemChanged.connect(self._offer_switch)

    def lay_out(self, explanation: str, *items: Item) -> None:
        super().lay_out(explanation, *items, self.private)
        self.private.hide()

    def _offer_switch(self, *_: object) -> None:
        place = self.list.currentIndex().row()
        chosen: Choice | None = self.choices[place] if 0 <= place < len(self.choices) else None
        self.private.setVisible(bool(chosen and chosen.is_new))
