"""The dialog that asks before anything of the user's leaves the computer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row, scrolling_if_cramped, shortcut
from palazzo_app.widgets.theme import SMALL_SCREEN, screen_room, window_size

WIDTH = 620
MARGIN = 24


class ConsentDialog(QDialog):
    """A subclass says what is sent and to whom, with `explain`. Refusing is the default."""

    def explain(
        self,
        question: str,
        sent: str,
        example: QWidget,
        address: str,
        never: str,
        *,
        is_encrypted: bool,
        terms: str = "",
    ) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Send to another computer?"))
        self.heading, self.address = Label(question, "heading", wrap=True), Label(address, wrap=True)
        recipient = [self.address]
        if terms:
            recipient.append(Label(terms, "muted", wrap=True))
        if not is_encrypted:
            exposed = self.tr("This address is not encrypted: others on the network could read what is sent.")
            recipient.append(Label(exposed, "danger", wrap=True))
        self.refuse = Button(self.tr("Don’t send"), self.reject)
        self.agree = Button(self.tr("Agree and send"), self.accept, "primary")
        parts = column(
            self.heading,
            _part(self.tr("What is sent"), Label(sent, wrap=True), example),
            _part(self.tr("To whom"), *recipient),
            _part(self.tr("What is never sent"), Label(never, wrap=True)),
            spacing=16,
            margins=(MARGIN, MARGIN, MARGIN, 0),
        )
        scroll_area = scrolling_if_cramped(parts)
        answers = row(STRETCH, self.refuse, self.agree, margins=MARGIN)
        self.setLayout(column(scroll_area, answers, spacing=0))
        width = window_size(WIDTH, 0).width()
        self.setMinimumWidth(width)
        height = parts.heightForWidth(width) + answers.sizeHint().height()
        self.resize(width, min(height, SMALL_SCREEN.height(), screen_room().height()))
        self.agree.setAutoDefault(False)
        self.refuse.setFocus()
        bar = scroll_area.verticalScrollBar()
        shortcut(self, "PgUp", lambda: bar.triggerAction(bar.SliderAction.SliderPageStepSub))
        shortcut(self, "PgDown", lambda: bar.triggerAction(bar.SliderAction.SliderPageStepAdd))


def _part(title: str, *widgets: QWidget) -> QVBoxLayout:
    return column(Label(title, "strong"), *widgets, spacing=4)
