"""How to get an export from each service."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QWidget

from palazzo_app.widgets.basic import STRETCH, Button, Frame, Label, clear, column, frame, open_link, row, tab_group
from palazzo_app.widgets.theme import scaled_length


@dataclass(frozen=True, slots=True)
class ExportGuide:
    service: str
    steps: tuple[str, ...]
    address: str = ""
    site: str = ""  # What the address is called, if not by the service's name.


class ExportSteps(Frame):
    """A card with the steps for ChatGPT and Claude. A subclass offers more through its own `chooser`."""

    def __init__(self) -> None:
        super().__init__("card")
        self._steps = column(spacing=8)
        heading = row(Label(self.tr("How to get your export"), "strong"), STRETCH, self.chooser())
        self.setLayout(column(heading, self._steps, spacing=10, margins=(18, 12, 18, 16)))
        self.show_guide(self.main_guides()[0])

    def chooser(self) -> QWidget:
        guides = self.main_guides()
        tabs = tab_group(self, {guide: guide.service for guide in guides}, self.show_guide)
        tabs[guides[0]].setChecked(True)
        return frame(row(*tabs.values(), spacing=4))

    def main_guides(self) -> tuple[ExportGuide, ...]:
        download = self.tr("Download it within 24 hours, and drop it on this window.")
        wait = self.tr("Wait for the email with your link. It can take a few days.")
        ask = self.tr("In ChatGPT, open Settings, then Data controls, and choose Export data.")
        chatgpt = ExportGuide("ChatGPT", (ask, wait, download), "https://chatgpt.com")
        wait = self.tr("Wait for the email with your link.")
        ask = self.tr("In Claude, open Settings, then Privacy, and choose Export data.")
        return chatgpt, ExportGuide("Claude", (ask, wait, download), "https://claude.ai")

    def show_guide(self, guide: ExportGuide) -> None:
        clear(self._steps)
        for number, step in enumerate(guide.steps, 1):
            badge = Label(str(number), "badge", centred=True)
            badge.setFixedSize(scaled_length(22), scaled_length(22))
            line = row(badge, spacing=10)
            line.setAlignment(badge, Qt.AlignmentFlag.AlignTop)
            line.addWidget(Label(step, wrap=True), 1)
            if number == 1 and guide.address:
                visit = partial(open_link, QUrl(guide.address))
                line.addWidget(Button(self.tr("Open {0}").format(guide.site or guide.service), visit, "link"))
            self._steps.addLayout(line)
