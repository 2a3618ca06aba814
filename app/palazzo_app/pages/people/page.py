"""People and things that facts name, and each one's facts on a timeline."""

import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit

from palazzo.api.facts import Entity, SourcedFact, key_of
from palazzo.base.text import counted
from palazzo_app.components.live_views import LivePage
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.people.fact_dialog import FactDialog
from palazzo_app.pages.people.timeline import Scale, Timeline
from palazzo_app.widgets.basic import STRETCH, Button, ElidedLabel, EmptyState, column, frame, row, shortcut
from palazzo_app.widgets.link_list import PADDING, Caption, LinkList
from palazzo_app.widgets.theme import side_width

NAMES_WIDTH = 190


class PeoplePage(LivePage[list[Entity]]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.entities: list[Entity] | None = None
        self.chosen: Entity | None = None
        self.finder = QLineEdit(placeholderText=self.tr("Find a name"))
        self.finder.setAccessibleName(self.finder.placeholderText())
        self.names = LinkList(self.tr("People and things"), self._caption, marks_choice=True)
        self.title = ElidedLabel(look="heading")
        self.timeline = Timeline()
        self._scale = Scale(self.timeline)
        self.add_button = Button(self.tr("Add a fact"), self._add, "primary", icon="plus")
        self.source_button = Button(self.tr("Source"), lambda: self._open(self.timeline.current_thing), "quiet")
        self.edit_button = Button(self.tr("Edit"), self._edit, "quiet")
        self.end_button = Button(self.tr("End now"), self._end, "quiet")
        self.remove_button = Button(self.tr("Remove"), self._remove, "quiet")
        self._lay_out()
        self.finder.textChanged.connect(self._list_names)
        self.names.currentRowChanged.connect(self._show_facts)
        self.names.opened.connect(lambda: self.timeline.setFocus())
        self.timeline.opened.connect(self._open)
        self.timeline.itemDoubleClicked.connect(self._edit)
        self.timeline.itemSelectionChanged.connect(self._update_buttons)
        for keys, action in ((QKeySequence.StandardKey.Delete, self._remove), ("F2", self._edit)):
            shortcut(self.timeline, keys, action).setContext(Qt.ShortcutContext.WidgetShortcut)
        shortcut(self, QKeySequence.StandardKey.Find, self.finder.setFocus)

    def read(self) -> list[Entity]:
        return self.palace.facts.entities()

    def present(self, found: list[Entity]) -> None:
        if found[:1] != (self.entities or [])[:1] or self.entities is None:
            self.entities = found
            self.show_contents(bool(found))
            self._list_names()

    def _lay_out(self) -> None:
        names = frame(column(self.finder, self.names))
        names.setFixedWidth(side_width(NAMES_WIDTH))
        top = row(self.title, self.add_button, margins=(PADDING, 6, 6, 0), grow=self.title)
        actions = row(self.source_button, self.edit_button, self.end_button, STRETCH, self.remove_button, margins=4)
        facts = frame(column(top, 8, self._scale, self.timeline, actions, spacing=0, margins=8), "card")
        detail = self.tr("Assistants note facts as you talk, such as who works where and since when. So can you.")
        self.lay_out(
            row(names, facts, spacing=16, margins=(28, 22, 28, 22)),
            EmptyState("assistants", self.tr("No facts yet"), detail),
            Button(self.tr("Add a fact"), self._add, "primary", icon="plus"),
        )

    def _caption(self, entity: Entity) -> Caption:
        facts = counted(len(entity.facts), self.tr("fact"), self.tr("facts"))
        return Caption(entity.name or self.tr("Everyone"), facts)

    def _list_names(self) -> None:
        wanted, key = key_of(self.finder.text()), self.chosen.key if self.chosen else ""
        listed = [entity for entity in self.entities or [] if wanted in entity.key]
        self.names.blockSignals(True)
        self.names.show_things(listed, keep_place=True)
        self.names.choose(next((number for number, each in enumerate(listed) if each.key == key), 0))
        self.names.blockSignals(False)
        self._show_facts()

    def _show_facts(self) -> None:
        was, self.chosen = self.chosen, self.names.current_thing
        is_same = bool(was and self.chosen and was.key == self.chosen.key)
        self.title.setText(self._caption(self.chosen).title if self.chosen else self.tr("No such name"))
        self.timeline.show_facts(self.chosen.facts if self.chosen else [], keep_place=is_same)
        self._scale.update()
        self._update_buttons()

    def _update_buttons(self) -> None:
        facts, now = self.timeline.chosen_things, time.time()
        self.source_button.setEnabled(len(facts) == 1 and bool(facts[0].room_id))
        self.edit_button.setEnabled(len(facts) == 1)
        self.end_button.setEnabled(any(fact.window.starts <= now < fact.window.ends for fact in facts))
        self.remove_button.setEnabled(bool(facts))

    def _open(self, fact: SourcedFact | None) -> None:
        if fact and fact.room_id:
            self.context.place_requested.emit(Place(fact.room_id, fact.drawer_id))
        else:
            self._edit()

    def _add(self) -> None:
        FactDialog(self.context, self, about=self.chosen.name if self.chosen else "").open()

    def _edit(self) -> None:
        if self.timeline.current_thing:
            FactDialog(self.context, self, self.timeline.current_thing).open()

    def _end(self) -> None:
        ids = [fact.fact_id for fact in self.timeline.chosen_things]
        self.context.edit(lambda: self.palace.facts.end(ids), self.tr("Ended, and kept in the timeline"))

    def _remove(self) -> None:
        if ids := [fact.fact_id for fact in self.timeline.chosen_things]:
            words = self.tr("Removed {0}").format(counted(len(ids), self.tr("fact"), self.tr("facts")))
            self.context.edit(lambda: self.palace.facts.remove(ids), words)
