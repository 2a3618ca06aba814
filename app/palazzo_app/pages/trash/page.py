"""The archive and the trash: restoring what is in them, and erasing it for good."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from palazzo.api.rooms import Repeat, Repeats
from palazzo.api.trash import Erased, RemovedItem, RemovedState
from palazzo.base.text import counted
from palazzo_app.components.dialogs import confirm
from palazzo_app.components.editing.repeats_dialog import RepeatsDialog, needs_asking
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.trash.listing import RemovedList
from palazzo_app.pages.trash.outcome import OutcomeCard
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
    EmptyState,
    Label,
    centred,
    column,
    frame,
    row,
    tab_group,
    wrapping,
)
from palazzo_app.widgets.formatting import one_line

# Another process may be the one that finishes an erasure.
REFRESH_MILLISECONDS = 3000


class TrashPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rooms, self._trash = context.palace.rooms, context.palace.trash
        self._loading, self._looking = context.jobs.lane(self), context.jobs.lane(self)
        self._is_erasing = False
        self.state: RemovedState = "trashed"
        self._refresh_timer = QTimer(self, singleShot=True, interval=REFRESH_MILLISECONDS)
        self._refresh_timer.timeout.connect(self._load)

        titles: dict[RemovedState, str] = {"trashed": self.tr("Trash"), "archived": self.tr("Archive")}
        self.tabs = tab_group(self, titles, self.show_state)
        self._about = Label(look="muted", wrap=True)
        self.outcome = OutcomeCard(context, self._finish)
        self.list = RemovedList()
        self.empty = EmptyState("trash")
        self.select_button = Button("", self._select_all_or_none)
        self._count = Label(look="muted")
        self.restore_button = Button("", self._restore)
        self.discard_button = Button(self.tr("Move to the trash"), self._move_to_trash)
        self.erase_button = Button(self.tr("Erase…"), lambda: self._confirm_erase(self.list.chosen()))
        self.empty_button = Button(self.tr("Empty the trash…"), lambda: self._confirm_erase(self.list.items))
        actions = self.restore_button, self.discard_button, self.erase_button, self.empty_button
        choosing = wrapping(frame(row(self.select_button, self._count, margins=(0, 0, 12, 0))), *actions)
        self._contents = frame(column(self._about, choosing, self.list))
        heading = row(Label(self.tr("Archive and trash"), "title"), STRETCH, *self.tabs.values(), spacing=4)
        content = column(heading, self.outcome, self._contents, self.empty, STRETCH, spacing=14)
        for filling in (self._contents, self.empty):
            content.setStretchFactor(filling, 1000)
        self.setLayout(centred(content))

        self.list.selectionModel().selectionChanged.connect(self._show_choice)
        self.list.opened.connect(self._open)
        context.palace_changed.connect(self._load)
        self.show_state("trashed")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._load()

    def show_state(self, state: RemovedState) -> None:
        self.state, is_trash = state, state == "trashed"
        self.tabs[state].setChecked(True)
        self.list.setAccessibleName(self.tabs[state].text())
        if is_trash:
            about = self.tr("What you or an assistant delete waits here, unseen by assistants, until you erase it.")
        else:
            about = self.tr("What you archive is kept, but left out of searches and lists.")
        self._about.setText(about)
        self.empty.detail.setText(about)
        self.empty.title.setText(self.tr("The trash is empty") if is_trash else self.tr("Nothing is archived"))
        self.restore_button.setText(self.tr("Restore") if is_trash else self.tr("Take out of the archive"))
        self.discard_button.setVisible(not is_trash)
        self.erase_button.setVisible(is_trash)
        self.empty_button.setVisible(is_trash)
        self.list.show_items([])
        self._contents.hide()
        self.empty.hide()
        self._load()

    def _load(self) -> None:
        if self.isVisible():
            state = self.state
            self._loading.run(lambda: (self._trash.contents(state), self._trash.erasure_status()), self._show)

    def _show(self, found: tuple[list[RemovedItem], Erased]) -> None:
        items, status = found
        self.list.show_items(items)
        self._contents.setVisible(bool(items))
        self.empty.setVisible(not items)
        self._show_choice()
        shown = self.outcome.shown
        if self._is_erasing or (status.is_finished and (shown is None or shown.is_finished)):
            return
        if status.is_finished:
            self._finish()  # Nothing is left but to name the backups.
            return
        problem = status.problem and ((shown and shown.problem) or status.problem)
        self.outcome.show_erased(replace(shown or status, problem=problem, servers=status.servers))
        self._refresh_timer.start()

    def _show_choice(self, *_: object) -> None:
        chosen, total = len(self.list.chosen()), len(self.list.items)
        self.select_button.setText(self.tr("Select none") if chosen else self.tr("Select all"))
        self._count.setText(self.tr("{0:,} of {1:,} selected").format(chosen, total))
        for button in (self.restore_button, self.discard_button, self.erase_button):
            button.setEnabled(bool(chosen))
        self._contents.setEnabled(not self._is_erasing)

    def _select_all_or_none(self) -> None:
        if self.list.chosen():
            self.list.clearSelection()
        else:
            self.list.selectAll()

    def _open(self, item: RemovedItem) -> None:
        self.context.place_requested.emit(Place(item.room_id, None if item.is_room else item.id))

    def _restore(self) -> None:
        chosen = self.list.chosen()
        words = self.tr("Restored {0}") if self.state == "trashed" else self.tr("Took {0} out of the archive")
        work = partial(self._rooms.untrash, [item.id for item in chosen])
        self.context.edit(work, words.format(self._describe(chosen)))

    def _move_to_trash(self) -> None:
        chosen = self.list.chosen()
        work = partial(self._rooms.trash, [item.id for item in chosen])
        self.context.edit(work, self.tr("Moved {0} to the trash").format(self._describe(chosen)))

    def _describe(self, items: list[RemovedItem]) -> str:
        rooms = sum(item.is_room for item in items)
        if rooms == len(items) == 1:
            return self.tr("“{0}”").format(one_line(items[0].title, 60))
        whole = counted(rooms, self.tr("conversation"), self.tr("conversations"))
        single = counted(len(items) - rooms, self.tr("message"), self.tr("messages"))
        return whole if rooms == len(items) else self.tr("{0} and {1}").format(whole, single) if rooms else single

    def _confirm_erase(self, items: list[RemovedItem]) -> None:
        detail = self.tr(
            "This cannot be undone. The words leave every file of your palace, with their earlier wordings and the "
            "facts drawn from them. Importing the same export will not bring them back unless you ask.\n\n"
            "Your exports and backups are not changed. Palazzo will tell you which backups still hold them."
        )
        question = self.tr("Erase {0} for good?").format(self._describe(items))
        ids, action = [item.id for item in items], self.tr("Erase for good")
        look = partial(self._trash.repeats, ids)

        def erase(including: list[Repeat]) -> None:
            self._run(partial(self._trash.erase, ids, from_trash=True, including=including))

        def ask(found: Repeats) -> None:
            if needs_asking(found):
                RepeatsDialog(self.context, self, question, action, look, erase, erases=True).ask(detail, found)
            else:
                confirm(self, question, detail, action, partial(erase, []))

        self._looking.run(look, ask)

    def _finish(self) -> None:
        self._run(self._trash.finish_erasure)

    def _run(self, work: Callable[[], Erased]) -> None:
        context, earlier = self.context, self.outcome.shown

        def refresh() -> None:
            self._is_erasing = False
            context.palace_changed.emit()
            context.index.refresh()

        def done(erased: Erased) -> None:
            if earlier and not (erased.rooms or erased.drawers):
                erased = replace(erased, mentioned_in=earlier.mentioned_in)
            self.outcome.show_erased(erased)
            if not self.isVisible():
                context.announced.emit(self.outcome.title.text())
            refresh()

        def failed(reason: str) -> None:
            self.outcome.dismiss()
            context.jobs.failed.emit(reason)
            refresh()

        self._is_erasing = True
        context.history.clear()
        self.outcome.show_running()
        self._show_choice()
        context.jobs.run(work, done, failed, self)
