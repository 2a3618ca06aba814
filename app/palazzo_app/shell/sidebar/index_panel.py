"""What the sidebar shows of search by meaning: its progress, a better model, and where vectors are sent."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from palazzo.api.index import IndexStatus, Model
from palazzo.api.vector_store import VectorStoreSettings, VectorStoreState
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.index_monitor import IndexMonitor, model_megabytes
from palazzo_app.widgets.basic import STRETCH, Button, Frame, Label, ProgressBar, column, frame, row
from palazzo_app.widgets.formatting import tooltip
from palazzo_app.widgets.messages import translated

POLL_MILLISECONDS = 2000


class IndexPanel(Frame):
    def __init__(self, monitor: IndexMonitor) -> None:
        super().__init__("card")
        self._monitor = monitor
        self.title = Label(look="strong", wrap=True)
        self.detail = Label(look="small", wrap=True)
        self.button = Button("", monitor.toggle, "link")
        self._bar = ProgressBar(self.tr("Progress of search by meaning"))
        self._progress = frame(column(self.title, self._bar, self.detail, row(STRETCH, self.button), spacing=6))
        self.recommendation = ModelOffer(monitor)
        self.setLayout(column(self._progress, self.recommendation, margins=(12, 10, 12, 8)))
        self._progress.hide()
        self.hide()
        monitor.changed.connect(self.show_status)
        monitor.recommendation_changed.connect(self._show_if_needed)

    def show_status(self, status: IndexStatus) -> None:
        self._progress.setVisible(status.state == "failed" or (status.state != "ready" and status.total > 0))
        self._show_if_needed()
        title, detail, action = self._texts(status)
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

    def _texts(self, status: IndexStatus) -> tuple[str, str, str]:
        counts = self.tr("{0:,} of {1:,} messages.").format(status.done, status.total)
        megabytes = model_megabytes(status)
        match status.state:
            case "needs_model" if status.model and not status.download_bytes:
                detail = self.tr(
                    "This palace’s search model is not on this computer. Choose one under Settings, Advanced, Search "
                    "model."
                )
                return self.tr("Search by meaning"), detail, ""
            case "needs_model":
                detail = self.tr("It needs a {0} MB model, downloaded once. Nothing of yours leaves this computer.")
                return self.tr("Search by meaning"), detail.format(megabytes), self.tr("Download")
            case "downloading":
                detail = self.tr("{0:.0f} of {1} MB, once only. Nothing of yours leaves this computer.")
                detail = detail.format(status.downloaded_bytes / 1e6, megabytes)
                return self.tr("Getting the model"), detail, self.tr("Cancel")
            case "failed" if status.needs_full_edition:
                return self.tr("Search by meaning is off"), translated(status.error), self.tr("Use the built-in model")
            case "failed" if status.is_switching:
                return self.tr("The new model is not ready"), translated(status.error), self.tr("Retry")
            case "failed":
                return self.tr("Search by meaning is off"), translated(status.error), self.tr("Retry")
            case "paused" if status.waits_for_power:
                detail = self.tr("It goes on when the computer is plugged in.")
                return self.tr("Search by meaning is paused"), f"{counts} {detail}", self.tr("Use the battery")
            case "paused":
                return self.tr("Search by meaning is paused"), counts, self.tr("Resume")
            case _ if status.is_switching:
                detail = self.tr("{0:,} of {1:,} messages. The old one answers meanwhile.")
                return self.tr("Switching the model"), detail.format(status.done, status.total), self.tr("Pause")
            case _:
                meanwhile = self.tr("You can already search by words.")
                return (
                    self.tr("Preparing search by meaning"),
                    f"{counts} {self._time_left(status) or meanwhile}",
                    self.tr("Pause"),
                )

    def _time_left(self, status: IndexStatus) -> str:
        if status.seconds_left is None:
            return ""
        if (minutes := round(status.seconds_left / 60)) < 2:
            return self.tr("About a minute left.")
        if minutes < 100:
            return self.tr("About {0} minutes left.").format(minutes)
        return self.tr("About {0} hours left.").format(round(minutes / 60))


class ModelOffer(QWidget):
    """Offers the multilingual model to a palace that is mostly not in English."""

    def __init__(self, monitor: IndexMonitor) -> None:
        super().__init__()
        self.detail = Label(look="small", wrap=True)
        self.accept = Button(self.tr("Use it"), lambda: monitor.answer_recommendation(True), "link")
        self.accept.setAccessibleName(self.tr("Use the model for many languages"))
        self.decline = Button(self.tr("No, thanks"), lambda: monitor.answer_recommendation(False), "link")
        title = Label(self.tr("Mostly not in English?"), "strong", wrap=True)
        buttons = row(STRETCH, self.decline, self.accept, spacing=0)
        self.setLayout(column(title, self.detail, buttons, spacing=6))
        monitor.recommendation_changed.connect(self._show)
        self.hide()

    def _show(self, model: Model | None) -> None:
        if model:
            detail = self.tr("A model for many languages will understand your conversations better. It is {0:,.0f} MB.")
            self.detail.setText(detail.format(model.size / 1e6))
        self.setVisible(model is not None)


class VectorServerBadge(Button):
    """Shown while the palace's vectors go to a server."""

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__("", lambda: context.page_requested.emit("advanced"), "chip")
        self.hide()
        self._settings, self._lane = context.palace.settings, context.jobs.lane(self)
        self._timer = QTimer(self, singleShot=True, interval=POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)
        context.started.connect(self._poll)
        context.announced.connect(self._poll)

    def _poll(self) -> None:
        read = self._settings.read
        self._timer.start()
        # The Settings page reports a setting that cannot be read.
        self._lane.run(lambda: (read(VectorStoreSettings), read(VectorStoreState)), self._show, lambda _: None)

    def _show(self, seen: tuple[VectorStoreSettings, VectorStoreState]) -> None:
        chosen, state = seen
        self.setText(
            self.tr("The search server is not working") if state.problem else self.tr("Search data is sent to a server")
        )
        self.setToolTip(tooltip(chosen.address))
        self.setVisible(chosen.is_sending)
        self.changed.emit()
