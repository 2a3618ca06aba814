"""Getting a conversation out: on paper, as a file, or at the service that it came from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtWidgets import QMenu, QWidget

from palazzo.api.attachments import safe_name
from palazzo.api.reading import PageStyle
from palazzo_app.components.file_actions import ask_where_to_save
from palazzo_app.controllers.context import Context
from palazzo_app.pages.conversation.paper import RESOLUTION, print_on, write_pdf
from palazzo_app.pages.conversation.transcript import Transcript
from palazzo_app.widgets.basic import add_action, open_link
from palazzo_app.widgets.formatting import day_and_time
from palazzo_app.widgets.messages import translated

Format = Literal["pdf", "html", "markdown"]
_ENDINGS = {"pdf": ".pdf", "html": ".html", "markdown": ".md"}


class SavingActions(QObject):
    def __init__(self, context: Context, parent: QWidget, transcript: Callable[[], Transcript | None]) -> None:
        super().__init__(parent)
        self._context, self._parent, self._transcript = context, parent, transcript

    def menu(self) -> QMenu:
        menu = QMenu(self._parent)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if not (shown := self._transcript()):
            return menu
        is_thread = len(shown.days) > 1
        add_action(menu, self.tr("Print this day…") if is_thread else self.tr("Print…"), self.print_out)
        self._add_formats(menu.addMenu(self.tr("Save this day")) if is_thread else menu, [shown.room.room_id])
        if is_thread:
            self._add_formats(menu.addMenu(self.tr("Save the whole chat")), [day.room_id for day in shown.days])
        if address := shown.shown.address:
            menu.addSeparator()
            add_action(menu, self.tr("Open in {0}").format(shown.room.source), partial(open_link, QUrl(address)))
        return menu

    def print_out(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter()
        printer.setResolution(RESOLUTION)
        if (shown := self._transcript()) and QPrintDialog(printer, self._parent).exec():
            self._run(
                partial(print_on, printer, self._context.palace, [shown.room.room_id]), self.tr("Sent to the printer")
            )

    def save(self, form: Format, room_ids: Sequence[str]) -> None:
        if not (shown := self._transcript()):
            return
        title = shown.room.title.rpartition(" · ")[0] if len(room_ids) > 1 else shown.room.title
        palace, name = self._context.palace, safe_name(title or shown.room.title) + _ENDINGS[form]
        if path := ask_where_to_save(self._parent, self.tr("Save the conversation"), name):
            if form == "pdf":
                self._run(partial(write_pdf, palace, room_ids, path), self.tr("Saved"))
            else:
                style = PageStyle(translated, day_and_time)
                self._run(partial(palace.reading.save, room_ids, form, path, style), self.tr("Saved"))

    def _add_formats(self, menu: QMenu, room_ids: Sequence[str]) -> None:
        add_action(menu, self.tr("Save as PDF…"), partial(self.save, "pdf", room_ids))
        add_action(menu, self.tr("Save as a web page…"), partial(self.save, "html", room_ids))
        add_action(menu, self.tr("Save as Markdown…"), partial(self.save, "markdown", room_ids))

    def _run(self, work: Callable[[], object], done: str) -> None:
        self._context.announced.emit(self.tr("Preparing…"))
        self._context.jobs.run(work, lambda _: self._context.announced.emit(done))
