"""“Copy for any AI”: choose messages and a size, see what fits, and put it on the clipboard."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QHeaderView, QTreeView, QWidget

from palazzo.api.exports import Bundle, Quote, QuotingSettings, bundle
from palazzo.api.searches import Hit
from palazzo.base.settings import UserSettings
from palazzo.base.text import counted
from palazzo_app.controllers.context import Context
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import STRETCH, Button, Glyph, Label, ProgressBar, column, frame, named, row
from palazzo_app.widgets.link_list import Index
from palazzo_app.widgets.theme import colours, window_size

SIZES = (2_000, 4_000, 8_000, 16_000, 32_000, 100_000, 400_000)
WINGS_NAMED = 3

Ticked = Collection[str] | None  # Ids of rooms or drawers; None for all.
_ROOT = QModelIndex()


def copy_for_any_ai(context: Context, parent: QWidget, ids: Sequence[str], ticked: Ticked = None) -> None:
    """Opens the dialog for the rooms or drawers in `ids`. With `ticked`, only those start chosen."""

    def read() -> tuple[list[Quote], int]:
        return context.palace.exports.quotes(ids), UserSettings().read(QuotingSettings).characters

    context.jobs.run(read, lambda found: CopyDialog(context, parent, *found, ticked).open(), owner=parent)


def copy_evidence(context: Context, parent: QWidget, question: str, gather: Callable[[], Sequence[Hit]]) -> None:
    """Opens the dialog for a question's evidence. The best passages that fit the size start chosen."""

    def read() -> tuple[list[Quote], int, Ticked]:
        quotes, size = context.palace.exports.evidence_quotes(gather()), UserSettings().read(QuotingSettings).characters
        return quotes, size, {quote.drawer.drawer_id for quote in bundle(quotes, size, question=question).taken}

    context.jobs.run(read, lambda found: CopyDialog(context, parent, *found, question).open(), owner=parent)


class QuoteTable(QAbstractTableModel):
    ticks_changed = Signal()

    def __init__(self, quotes: list[Quote], ticked: Ticked) -> None:
        super().__init__()
        self.quotes = quotes
        self.ticks = [ticked is None or q.drawer.drawer_id in ticked or q.room.room_id in ticked for q in quotes]
        self.skip_reasons: dict[str, str] = {}  # Why a ticked drawer will not be copied.
        self._is_one_room = len({quote.room.room_id for quote in quotes}) == 1

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.quotes)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 2

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        quote, roles = self.quotes[index.row()], Qt.ItemDataRole
        skip_reason = self.skip_reasons.get(quote.drawer.drawer_id)
        if index.column() == 0 and role == roles.DisplayRole:
            where = quote.drawer.speaker if self._is_one_room else quote.room.title
            return f"{formatting.one_line(where, 36)}  ·  {formatting.one_line(quote.text, 120)}"
        if index.column() == 0:
            state = Qt.CheckState.Checked if self.ticks[index.row()] else Qt.CheckState.Unchecked
            return state if role == roles.CheckStateRole else None
        if role == roles.DisplayRole:
            return skip_reason or counted(len(quote.text), self.tr("character"), self.tr("characters"))
        if role == roles.ForegroundRole:
            return QColor(colours().danger if skip_reason else colours().muted)
        return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter if role == roles.TextAlignmentRole else None

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        self.ticks[index.row()] = Qt.CheckState(value) == Qt.CheckState.Checked
        self.dataChanged.emit(index, index)
        self.ticks_changed.emit()
        return True

    def tick_all(self, on: bool) -> None:
        self.ticks = [on] * len(self.quotes)
        self.ticks_changed.emit()


class CopyDialog(QDialog):
    def __init__(
        self, context: Context, parent: QWidget, quotes: list[Quote], size: int, ticked: Ticked, question: str = ""
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Copy for any AI"))
        self._context, self._question = context, question
        self._bundle = Bundle("", [], [])
        self.table = QuoteTable(quotes, ticked)
        self._list = self._quote_list()
        self.sizes = self._size_box(size)
        self.warning = Label(look="danger", wrap=True)
        self.with_private = QCheckBox(self.tr("Copy them anyway"))
        self._privacy = frame(row(Glyph("lock", 18, "danger"), self.warning, self.with_private, spacing=10))
        self.warning.setSizePolicy(self._list.sizePolicy().horizontalPolicy(), self.sizes.sizePolicy().verticalPolicy())
        self.with_secrets = QCheckBox(self.tr("Copy them unmasked"))
        masking = Label(
            self.tr("Passwords, keys and card numbers in these excerpts will be masked."), "muted", wrap=True
        )
        self._secrets = frame(row(Glyph("lock", 18, "muted"), masking, self.with_secrets, spacing=10, grow=masking))
        self._meter = ProgressBar(self.tr("How much of the size is used"))
        self.summary = Label(look="muted", wrap=True)
        self.copy_button = Button(self.tr("Copy"), self._copy, "primary", icon="copy")
        self._lay_out()
        self.table.ticks_changed.connect(self._update_bundle)
        self.sizes.currentIndexChanged.connect(self._update_bundle)
        self.with_private.toggled.connect(self._update_bundle)
        self.with_secrets.toggled.connect(self._update_bundle)
        self._update_bundle()

    def _quote_list(self) -> QTreeView:
        view = QTreeView(uniformRowHeights=True, rootIsDecorated=False, headerHidden=True, allColumnsShowFocus=True)
        view.setProperty("look", "plain")
        view.setAccessibleName(self.tr("Excerpts to copy"))
        view.ensurePolished()  # Or the rows keep the height that they had without the style sheet.
        view.setModel(self.table)
        view.header().setStretchLastSection(False)
        view.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        widest = counted(SIZES[-1], self.tr("character"), self.tr("characters")), self.tr("Does not fit")
        view.header().resizeSection(1, max(map(self.fontMetrics().horizontalAdvance, widest)) + 16)
        return view

    def _size_box(self, size: int) -> QComboBox:
        box = named(QComboBox(), self.tr("Size"))
        for each in sorted({*SIZES, size}):
            box.addItem(self.tr("Up to {0} characters").format(f"{each:,}"), each)
        box.setCurrentIndex(box.findData(size))
        return box

    def _lay_out(self) -> None:
        purpose = self.tr("Whole messages, word for word and with their sources, ready to paste into any assistant.")
        if self._question:
            purpose = self.tr("Your question and what was said about it, ready to paste into any assistant.")
        every = Button(self.tr("All"), lambda: self.table.tick_all(True), "link")
        none = Button(self.tr("None"), lambda: self.table.tick_all(False), "link")
        cancel = Button(self.tr("Cancel"), self.reject)
        for button in (every, none, cancel):
            button.setAutoDefault(False)
        self.copy_button.setDefault(True)
        heading = column(Label(self.windowTitle(), "heading"), Label(purpose, "muted", wrap=True), spacing=2)
        caption = row(Label(self.tr("Excerpts"), "caption"), STRETCH, every, none, spacing=0)
        passages = frame(column(self._list, margins=6), "card")
        buttons = row(self.sizes, STRETCH, cancel, self.copy_button)
        footer = self._privacy, self._secrets, self._meter, self.summary, buttons
        self.setLayout(column(heading, caption, passages, *footer, spacing=10, margins=22, grow=passages))
        self.resize(window_size(760, 560))

    def _update_bundle(self) -> None:
        ticked = [quote for quote, tick in zip(self.table.quotes, self.table.ticks, strict=True) if tick]
        private = [quote for quote in ticked if quote.private]
        held_back = [] if self.with_private.isChecked() else private
        size = self.sizes.currentData()
        offered = [quote for quote in ticked if not (held_back and quote.private)]
        self._bundle = fitted = bundle(
            offered, size, with_secrets=self.with_secrets.isChecked(), question=self._question
        )
        self._secrets.setVisible(any(quote.masked for quote in offered))
        self.table.skip_reasons = {
            **dict.fromkeys((quote.drawer.drawer_id for quote in fitted.left_out), self.tr("Does not fit")),
            **dict.fromkeys((quote.drawer.drawer_id for quote in held_back), self.tr("Private")),
        }
        self._list.viewport().update()
        wings = list(dict.fromkeys(quote.room.wing for quote in private))
        names = ", ".join(formatting.wing_name(wing, 30) for wing in wings[:WINGS_NAMED])
        names += "…" if len(wings) > WINGS_NAMED else ""
        self.warning.setText(self.tr("Some come from a private wing ({0}), which assistants never see.").format(names))
        self._privacy.setVisible(bool(private))
        self._meter.show_fraction(len(fitted.text), size)
        self.summary.setText(self._summary(len(ticked)))
        self.copy_button.setEnabled(bool(fitted.text))

    def _summary(self, ticked: int) -> str:
        fitted = self._bundle
        if not ticked:
            return self.tr("Tick the excerpts to copy.")
        amount = counted(len(fitted.taken), self.tr("excerpt"), self.tr("excerpts"))
        summary = self.tr("{0} will be copied, in {1:,} characters.").format(amount, len(fitted.text))
        advice = self.tr("{0} will not fit: choose a larger size, or untick others.")
        return f"{summary} " + advice.format(f"{len(fitted.left_out):,}") if fitted.left_out else summary

    def _copy(self) -> None:
        fitted, size = self._bundle, self.sizes.currentData()
        QGuiApplication.clipboard().setText(fitted.text)
        self._context.jobs.run(lambda: UserSettings().update(QuotingSettings, characters=size))
        amount = counted(len(fitted.taken), self.tr("excerpt"), self.tr("excerpts"))
        missing = len(self.table.skip_reasons)
        message = self.tr("Copied {0}, and left out {1}") if missing else self.tr("Copied {0}")
        self._context.announced.emit(message.format(amount, missing))
        self.accept()
