"""A row of buttons that show their words where there is room, and only their icons where there is not."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QWidget

from palazzo_app.widgets.basic import Button, Item, row

SPACING = 2


class CommandRow(QWidget):
    def __init__(self, items: Sequence[Item], by_importance: Sequence[Button]) -> None:
        """`by_importance` has every button, with the first to lose its words last."""
        super().__init__()
        self._buttons = by_importance
        self._fitted: object = None
        self.setLayout(row(*items, spacing=SPACING))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        shown = [button for button in self._buttons if not button.isHidden()]
        state = self.width(), [button.words for button in shown], self.font()
        if state == self._fitted:  # Fitting asks for another layout.
            return
        self._fitted = state
        for button in shown:
            button.show_icon_only(False)
        for button in reversed(shown):
            if sum(each.sizeHint().width() + SPACING for each in shown) > self.width():
                button.show_icon_only(True)
