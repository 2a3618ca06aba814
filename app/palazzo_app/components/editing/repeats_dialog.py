"""The dialog that lists where an assistant repeated what is about to be hidden or erased, and offers to include it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from palazzo.api.rooms import Repeat, Repeats
from palazzo.base.text import showable
from palazzo_app.components.editing.dialogs import EditDialog
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Button, Item, Label, frame, named, row
from palazzo_app.widgets.formatting import one_line
from palazzo_app.widgets.link_list import dotted
from palazzo_app.widgets.theme import scaled_length, window_size

Look = Callable[..., Repeats]  # It takes `thorough`, and runs off the GUI thread.
Go = Callable[[list[Repeat]], object]

_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


def needs_asking(found: Repeats) -> bool:
    return bool(found.places) or not found.is_complete


class RepeatsDialog(EditDialog):
    def __init__(
        self, context: Context, parent: QWidget, question: str, action: str, look: Look, go: Go, *, erases: bool = False
    ) -> None:
        """`go` is given the ticked places. If it `erases`, none is ticked at first and Enter does not confirm."""
        super().__init__(context, parent, question, action)
        self.look, self._go, self._erases = look, go, erases
        self._lane = context.jobs.lane(self)
        self.finished.connect(self._lane.cancel)
        self._items: dict[Repeat, QTreeWidgetItem] = {}
        self.list = named(QTreeWidget(), self.tr("Places that repeat it"))
        self.list.setProperty("look", "plain")
        self.list.setWordWrap(True)
        self.list.setHeaderHidden(True)
        self.list.setIndentation(0)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.list.setMinimumHeight(scaled_length(200))
        self.list.itemChanged.connect(self._name_tick_button)
        self.tick_button = Button("", self._tick_all, "link")
        self._about = Label(wrap=True)
        self._offer = frame(row(self._about, self.tick_button, spacing=16, grow=self._about))
        self._unchecked = Label(look="muted", wrap=True)
        self.check_button = Button(self.tr("Check all of it"), partial(self.look_again, thorough=True))
        self._partial = frame(row(self._unchecked, self.check_button, spacing=16, grow=self._unchecked))
        for button in (self.tick_button, self.check_button):
            button.setAutoDefault(False)

    def ask(self, explanation: str, found: Repeats, *options: Item) -> None:
        self.lay_out(explanation, *options, self._offer, self.list, self._partial)
        self.setMinimumWidth(window_size(620, 0).width())
        if self._erases:
            self.go_button.setDefault(False)
            self.go_button.setAutoDefault(False)
            self.cancel_button.setDefault(True)
            self.cancel_button.setFocus()
        self._show(found)
        self.open()

    def look_again(self, *, thorough: bool = False) -> None:
        self._unchecked.setText(self.tr("Looking for repeats…"))
        self._partial.show()
        self.check_button.hide()
        self.go_button.setEnabled(thorough)  # A long look need not be waited for.
        self._lane.run(partial(self.look, thorough=thorough), self._show, self._show_failure)

    def ticked(self) -> list[Repeat]:
        return [place for place, item in self._items.items() if item.checkState(0) == _TICKS[True]]

    def submit(self) -> None:
        ticked = self.ticked()
        self.accept()
        self._go(ticked)

    def _show(self, found: Repeats) -> None:
        was_ticked = dict.fromkeys(self._items, False) | dict.fromkeys(self.ticked(), True)
        self._items = {}
        self.list.clear()
        for place in found.places:
            item = self._items[place] = QTreeWidgetItem([f"{self._caption(place)}\n{showable(place.snippet)}"])
            item.setCheckState(0, _TICKS[was_ticked.get(place, not self._erases)])
            self.list.addTopLevelItem(item)
        erased = self.tr("Its words seem to be repeated in these places. Tick the ones to erase as well.")
        hidden = self.tr(
            "An assistant seems to have repeated its words. Ticked places become private too, a message with its "
            "whole conversation."
        )
        self._about.setText(erased if self._erases else hidden)
        self._unchecked.setText(self.tr("It is long, so only a part was checked for words that assistants repeated."))
        self._offer.setVisible(bool(self._items))
        self.list.setVisible(bool(self._items))
        self._partial.setVisible(not found.is_complete)
        self.check_button.show()
        self.go_button.setEnabled(True)
        self._name_tick_button()
        self.adjustSize()

    def _show_failure(self, reason: str) -> None:
        self._partial.hide()
        self.go_button.setEnabled(True)
        self._show_problem(reason)

    def _caption(self, place: Repeat) -> str:
        kinds = {
            "message": self.tr("Message in “{0}”"),
            "note": self.tr("Note in “{0}”"),
            "diary": self.tr("Diary entry"),
            "fact": self.tr("Fact"),
        }
        return dotted(kinds[place.kind].format(one_line(place.title, 50)), one_line(place.speaker, 24))

    def _tick_all(self) -> None:
        state = _TICKS[len(self.ticked()) < len(self._items)]
        self.list.blockSignals(True)
        for item in self._items.values():
            item.setCheckState(0, state)
        self.list.blockSignals(False)
        self._name_tick_button()

    def _name_tick_button(self, *_: object) -> None:
        is_all = len(self.ticked()) == len(self._items)
        self.tick_button.setText(self.tr("Untick all") if is_all else self.tr("Tick all"))
