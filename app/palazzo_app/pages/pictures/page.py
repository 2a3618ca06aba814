"""Every picture of the palace, the newest first. Each leads to its conversation."""

from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPoint, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QMenu, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from palazzo.api.attachments import Picture
from palazzo.base.text import counted
from palazzo_app.components.file_actions import FileActions
from palazzo_app.components.live_views import LivePage
from palazzo_app.components.picture_viewer import PictureViewer
from palazzo_app.controllers.context import Context, Place
from palazzo_app.controllers.thumbnails import Thumbnails
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Button, EmptyState, Label, add_action, column
from palazzo_app.widgets.picture_painting import RADIUS, paint_picture
from palazzo_app.widgets.theme import colours, scaled_font

TILE = 160
GAP = 6

Index = QModelIndex | QPersistentModelIndex


class PictureModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.pictures: list[Picture] = []

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.pictures)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        picture = self.pictures[index.row()]
        words = "\n".join(
            map(formatting.one_line, (picture.room, picture.attachment.name, formatting.day(picture.authored_at)))
        )
        return formatting.tooltip(words) if role == Qt.ItemDataRole.ToolTipRole else words


class _TilePainter(QStyledItemDelegate):
    def __init__(self, view: QListView, model: PictureModel, thumbnails: Thumbnails) -> None:
        super().__init__(view)
        self._view, self._model, self._thumbnails = view, model, thumbnails

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(TILE + 2 * GAP, TILE + 2 * GAP + 2 * self._view.fontMetrics().height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        picture, box = self._model.pictures[index.row()], option.rect.adjusted(GAP, GAP, -GAP, -GAP)
        box.setHeight(TILE)
        side = round(TILE * 1.5 * self._view.devicePixelRatioF())  # The tile shows only a square of it.
        paint_picture(painter, box, self._thumbnails.get(picture.attachment.sha256 or "", side))
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours().accent))
            painter.drawRoundedRect(box.adjusted(-2, -2, 2, 2), RADIUS + 2, RADIUS + 2)
        painter.setFont(scaled_font(0.9))
        metrics = painter.fontMetrics()
        box.translate(2, TILE + 3)
        for text, colour in ((picture.room, colours().text), (formatting.day(picture.authored_at), colours().muted)):
            painter.setPen(QColor(colour))
            painter.drawText(
                box, 0, metrics.elidedText(formatting.one_line(text), Qt.TextElideMode.ElideRight, TILE - 4)
            )
            box.translate(0, metrics.height())
        painter.restore()


class PicturesPage(LivePage[list[Picture]]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.model, self.count = PictureModel(), Label(look="caption")
        view = self.view = QListView()
        view.setProperty("look", "plain")
        view.setAccessibleName(self.tr("Pictures"))
        view.setModel(self.model)
        view.setItemDelegate(_TilePainter(view, self.model, context.thumbnails))
        view.setFlow(QListView.Flow.LeftToRight)
        view.setWrapping(True)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setUniformItemSizes(True)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.verticalScrollBar().setSingleStep(40)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._show_menu)
        view.clicked.connect(self._enlarge)
        view.activated.connect(self._enlarge)
        context.thumbnails.arrived.connect(view.viewport().update)
        context.imports.finished.connect(self.load)
        detail = self.tr("Pictures come with an export. If you imported one with an earlier version, import it again.")
        self.lay_out(
            column(self.count, view, margins=(28, 16, 8, 0)),
            EmptyState("picture", self.tr("No pictures yet"), detail),
            Button(self.tr("Import an export"), lambda: context.page_requested.emit("import"), "primary"),
        )

    def read(self) -> list[Picture]:
        return self.palace.attachments.pictures()

    def present(self, found: list[Picture]) -> None:
        self.count.setText(counted(len(found), self.tr("picture"), self.tr("pictures")))
        if found != self.model.pictures:
            place = self.view.verticalScrollBar().value()
            self.model.beginResetModel()
            self.model.pictures = found
            self.model.endResetModel()
            self.view.verticalScrollBar().setValue(place)
        self.show_contents(bool(found))

    def _enlarge(self, index: QModelIndex) -> None:
        if not any(viewer.isVisible() for viewer in self.window().findChildren(PictureViewer)):
            pictures = self.model.pictures
            files = [picture.attachment for picture in pictures]
            PictureViewer(self.context, self, files, index.row(), lambda row: self._go_to(pictures[row])).open()

    def _go_to(self, picture: Picture) -> None:
        self.context.place_requested.emit(Place(picture.room_id, picture.drawer_id))

    def _show_menu(self, point: QPoint) -> None:
        if (index := self.view.indexAt(point)).isValid() or (index := self.view.currentIndex()).isValid():
            picture, menu = self.model.pictures[index.row()], QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            add_action(menu, self.tr("Go to its conversation"), partial(self._go_to, picture))
            FileActions(self.context, self).add_to(menu, picture.attachment)
            menu.popup(self.view.viewport().mapToGlobal(point))
