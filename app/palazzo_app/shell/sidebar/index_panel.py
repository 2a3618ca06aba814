"""The sidebar's card that says how far search by meaning has come."""

from PySide6.QtWidgets import QFrame

from palazzo.api.index import IndexStatus
from palazzo_app.controllers.index_monitor import IndexMonitor, model_megabytes
from palazzo_app.shell.sidebar.multilingual_offer import Recommendation
from palazzo_app.widgets.basic import STRETCH, Button, Label, ProgressBar, column, frame, row
from palazzo_app.widgets.messages import translated


class IndexPanel(QFrame):
    def __init__(self, monitor: IndexMonitor) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._monitor = monitor
        self.title = Label(look="strong", wrap=True)
        self.detail = Label(look="small", wrap=True)
        self.button = Button("", self._act, "link")
        self._bar = ProgressBar(self.tr("Progress of search by meaning"))
        self._progress = frame(column(self.title, self._bar, self.detail, row(STRETCH, self.button), spacing=6))
        self.recommendation = Recommendation(monitor)
        self.setLayout(column(self._progress, self.recommendation, margins=(12, 10, 12, 8)))
        self._progress.hide()
        self.hide()
        monitor.changed.connect(self.show_status)
        monitor.recommendation_changed.connect(self._show_if_needed)

    def show_status(self, status: IndexStatus) -> None:
        self._progress.setVisible(status.state == "failed" or (status.state != "ready" and status.total > 0))
        self._show_if_needed()
        title, detail, action = self._words(status)
        self.title.setText(title)
        self.detail.setText(detail)
        self.button.setText(action)
        self.button.setVisible(bool(action))
        self._bar.setVisible(status.state not in ("needs_model", "failed"))
        if status.state == "downloading":
            self._bar.show_fraction(status.downloaded_bytes, status.download_bytes)
        else:
            self._bar.show_fraction(status.done, status.total)

    def _show_if_needed(self) -> None:
        self.setVisible(not self._progress.isHidden() or self._monitor.recommended is not None)

    def _words(self, status: IndexStatus) -> tuple[str, str, str]:
        counts = self.tr("{0:,} of {1:,} messages.").format(status.done, status.total)
        megabytes = model_megabytes(status)
        match status.state:
            case "needs_model" if status.model and not status.download_bytes:
                detail = self.tr("This palace’s model is not on this computer. Choose one in Settings, under Models.")
                return self.tr("Search by meaning"), detail, ""
            case "needs_model":
                detail = self.tr("It needs a {0} MB model, downloaded once. Nothing of yours leaves this computer.")
                return self.tr("Search by meaning"), detail.format(megabytes), self.tr("Download")
            case "downloading":
                detail = self.tr("{0:.0f} of {1} MB, once only. Nothing of yours leaves this computer.")
                detail = detail.format(status.downloaded_bytes / 1e6, megabytes)
                return self.tr("Getting the model"), detail, self.tr("Cancel")
            case "failed" if status.is_switching:
                return self.tr("The new model is not ready"), translated(status.error), self.tr("Retry")
            case "failed":
                return self.tr("Search by meaning is off"), translated(status.error), self.tr("Retry")
            case "paused":
                return self.tr("Indexing is paused"), counts, self.tr("Resume")
            case _ if status.is_switching:
                detail = self.tr("{0:,} of {1:,} messages. The old one answers meanwhile.")
                return self.tr("Switching the model"), detail.format(status.done, status.total), self.tr("Pause")
            case _:
                meanwhile = self.tr("Search by keyword already works.")
                return self.tr("Indexing by meaning"), f"{counts} {meanwhile}", self.tr("Pause")

    def _act(self) -> None:
        state = self._monitor.status and self._monitor.status.state
        if state in ("needs_model", "failed"):
            self._monitor.fetch_model()
        elif state == "downloading":
            self._monitor.cancel_download()
        else:
            self._monitor.set_paused(state != "paused")
