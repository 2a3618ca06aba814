"""The Import page, and its tab for bringing something in by hand."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QWidget

from palazzo.api.imports import ImportOptions
from palazzo_app.components.drop_zone import DropZone
from palazzo_app.components.page import Page
from palazzo_app.components.paste_dialog import PasteDialog
from palazzo_app.controllers.context import Context
from palazzo_app.pages.importing.guides import GuideCard
from palazzo_app.pages.importing.history import HistoryTab
from palazzo_app.pages.importing.watching import WatchingTab
from palazzo_app.widgets.basic import STRETCH, Button, Label, card, centred, column, row, scrolling, tab_group
from palazzo_app.widgets.inputs import DropDown


class ImportPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.adding, self.watching, self.history = AddingTab(context), WatchingTab(context), HistoryTab(context)
        titles: dict[QWidget, str] = {
            self.adding: self.tr("Add"),
            self.watching: self.tr("Find automatically"),
            self.history: self.tr("History"),
        }
        self.tab_buttons = tab_group(self, titles, self.show_tab)
        heading = row(Label(self.tr("Import"), "title"), STRETCH, *self.tab_buttons.values(), spacing=4)
        self.setLayout(column(scrolling(centred(column(heading, 2, *self.tab_buttons, STRETCH, spacing=14)))))
        self.show_tab(self.adding)

    def show_tab(self, chosen: QWidget) -> None:
        self.tab_buttons[chosen].setChecked(True)
        for tab in self.tab_buttons:
            tab.setVisible(tab is chosen)


class AddingTab(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._imports = context.imports
        self.guide = GuideCard()
        self.folder_button = Button(self.tr("Choose a folder…"), self._choose_folder)
        self.project_button = Button(self.tr("Choose a project…"), self._choose_project)
        self.paste_button = Button(self.tr("Paste text…"), lambda: PasteDialog(self, context.imports).open())
        self.date_order = DropDown(self.tr("Order of WhatsApp dates"))
        self.date_order.addItem(self.tr("Work it out"), None)
        self.date_order.addItem(self.tr("Day first: 31/12"), "dmy")
        self.date_order.addItem(self.tr("Month first: 12/31"), "mdy")
        self.date_order.addItem(self.tr("Year first: 26/12/31"), "ymd")
        self.date_order.currentIndexChanged.connect(self._set_date_order)
        self.media = DropDown(self.tr("Pictures and files"))
        self.media.addItem(self.tr("Keep them"), True)
        self.media.addItem(self.tr("Leave them out"), False)
        self.media.currentIndexChanged.connect(self._set_media)
        media = self.tr("If they take over 100 MB, Palazzo asks first.")
        project = self.tr("Its notes and code, without key files or what Git ignores.")
        dates = self.tr("Set this if a receipt says they were unclear. Undo that import first.")
        choices = card(
            _labelled(
                self.tr("An unpacked export"), self.tr("A folder of conversations or documents."), self.folder_button
            ),
            _labelled(self.tr("A project"), project, self.project_button),
            _labelled(self.tr("Text"), self.tr("Anything that you have copied, kept as a note."), self.paste_button),
            _labelled(self.tr("Pictures and files"), media, self.media),
            _labelled(self.tr("WhatsApp dates"), dates, self.date_order),
            spacing=14,
        )
        self.setLayout(column(DropZone(context.imports), self.guide, choices, spacing=14))

    def _set_media(self) -> None:
        self._imports.keeps_media = self.media.currentData()

    def _set_date_order(self) -> None:
        self._imports.date_order = self.date_order.currentData()

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.tr("Choose a folder"), str(Path.home())):
            self._imports.start([Path(folder)])

    def _choose_project(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.tr("Choose a project"), str(Path.home())):
            self._imports.start([Path(folder)], ImportOptions(mode="projects"))


def _labelled(title: str, detail: str, control: QWidget) -> QHBoxLayout:
    control.setMinimumWidth(180)
    words = column(Label(title, "strong"), Label(detail, "muted", wrap=True), spacing=0)
    return row(words, control, spacing=16, grow=words)
