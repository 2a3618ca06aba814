"""One model: what it is good for, and what can be done with it now."""

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QFrame, QSizePolicy

from palazzo.api.index import IndexStatus
from palazzo.api.models import DEFAULT_MODEL, MULTILINGUAL_MODEL, PROVIDERS, RERANKER_MODEL, Model, ModelStatus
from palazzo_app.widgets.basic import STRETCH, Button, ElidedLabel, Label, ProgressBar, column, row
from palazzo_app.widgets.messages import translated


class ModelCard(QFrame):
    use_asked = Signal()
    download_asked = Signal()
    cancel_asked = Signal()
    remove_asked = Signal()
    measure_asked = Signal()

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.model = model
        self.is_measuring = False
        self.failure = ""  # Of the last thing that was asked here.
        title, about = self._description()
        self.badge = Label(look="badge")
        self.badge.setContentsMargins(10, 2, 10, 2)
        self.badge.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.facts = Label(look="small", wrap=True)
        self.progress, self.problem = Label(look="small", wrap=True), Label(look="danger", wrap=True)
        self._bar = ProgressBar(self.tr("Progress of {0}").format(model.name))
        self.use = self._button(self.tr("Use"), self.use_asked)
        self.download = self._button(self.tr("Download"), self.download_asked)
        self.cancel = self._button(self.tr("Cancel"), self.cancel_asked)
        self.remove = self._button(self.tr("Remove"), self.remove_asked)
        self.measure = self._button(self.tr("Measure speed"), self.measure_asked, "link")
        self.buttons = [self.remove, self.cancel, self.download, self.use, self.measure]
        words = column(ElidedLabel(title, "strong"), Label(about, "muted", wrap=True), spacing=2)
        top = row(
            words, column(row(self.badge, self.remove, self.cancel, self.download, self.use), STRETCH), spacing=16
        )
        top.setStretchFactor(words, 1)
        facts = row(self.facts, self.measure, grow=self.facts)
        self.setLayout(column(top, facts, self._bar, self.progress, self.problem, spacing=6, margins=(18, 14, 18, 14)))

    def show_status(self, status: ModelStatus, index: IndexStatus | None) -> None:
        self.model, state = status.model, status.download.state
        is_search = self.model.purpose == "search"
        index = index if status.is_active and is_search and index and index.model == self.model.name else None
        is_used, is_lacking = status.is_active or status.is_outgoing, state in ("missing", "failed")
        self.badge.show_text(self._badge(status, index))
        self.facts.setText(" · ".join(filter(None, self._facts(status))))
        self._offer(self.use, is_search and not status.is_active and (bool(self.model.repository) or not is_lacking))
        self._offer(self.download, is_lacking and bool(self.model.repository) and (is_used or not is_search))
        self._offer(self.cancel, state == "downloading")
        has_files = status.download.done > 0 or bool(self.model.fingerprint)
        self._offer(self.remove, has_files and not (is_used or status.is_bundled or state == "downloading"))
        self._offer(self.measure, state == "ready")
        use = self.tr("Download and use") if is_lacking else self.tr("Use")
        self._name(self.use, self.tr("Keep this one") if status.is_outgoing else use)
        self._show_progress(status, index)
        self.problem.show_text(self.failure or translated(status.download.error or (index.error if index else None)))

    def _button(self, text: str, signal: SignalInstance, look: str = "") -> Button:
        button = Button(text, signal.emit, look)
        self._name(button, text)
        return button

    def _name(self, button: Button, text: str) -> None:
        button.setText(text)
        button.setAccessibleName(self.tr("{0}: {1}").format(text, self.model.name))

    def _offer(self, button: Button, is_offered: bool) -> None:
        if button.hasFocus() and not is_offered:
            self.setFocus()  # Or Qt would pass the focus to another model's button.
        button.setVisible(is_offered)

    def _description(self) -> tuple[str, str]:
        model = self.model
        known = {
            DEFAULT_MODEL: (
                self.tr("English, fast"),
                self.tr("Small and quick. The best start for conversations in English."),
            ),
            MULTILINGUAL_MODEL: (
                self.tr("Many languages"),
                self.tr("About 50 languages. A question in one also finds conversations in another."),
            ),
            "granite-embedding-97m-multilingual-r2": (
                self.tr("Many languages, newer"),
                self.tr("Its makers report better results. Palazzo has not been tested with it."),
            ),
            "EmbeddingGemma-300m": (
                self.tr("The most languages"),
                self.tr("Over 100 languages, and slower. Palazzo has not been tested with it."),
            ),
            RERANKER_MODEL: (
                self.tr("Built-in model for result order"),
                self.tr(
                    "Puts the best results of English searches in a better order. Turn it on under Advanced, Result "
                    "order."
                ),
            ),
        }
        if model.name in known:
            return known[model.name]
        if model.provider in PROVIDERS:
            about = self.tr("{0} runs it, and must be open for search by meaning.")
            return model.name.partition(":")[2], about.format(PROVIDERS[model.provider].title)
        if model.repository:
            return model.name, self.tr("Added from Hugging Face.")
        missing = self.tr("This palace uses it, but it is not on this computer. Add it below, or use another.")
        return model.name, self.tr("Added from a folder.") if model.files else missing

    def _badge(self, status: ModelStatus, index: IndexStatus | None) -> str:
        if status.is_outgoing:
            return self.tr("In use for now")
        if not status.is_active:
            return ""
        is_serving = status.download.state == "ready" and not (index and index.is_switching)
        return self.tr("In use") if is_serving else self.tr("Chosen")

    def _facts(self, status: ModelStatus) -> list[str]:
        model = status.model
        size = self.tr("{0:,.0f} MB") if model.is_pinned else self.tr("About {0:,.0f} MB")
        if self.is_measuring:
            speed = self.tr("Measuring its speed…")
        elif status.speed:
            speed = self.tr("Reads about {0:,.0f} paragraphs a minute on this computer").format(
                max(round(status.speed * 60, -1), 10)
            )
        else:
            speed = self.tr("Its speed is measured once it is here") if status.download.state == "missing" else ""
        return [
            "" if model.languages == "unknown" else model.name,
            size.format(model.size / 1e6) if model.size else "",
            model.licence,
            self.tr("Came with Palazzo") if status.is_bundled else "",
            speed,
        ]

    def _show_progress(self, status: ModelStatus, index: IndexStatus | None) -> None:
        done, total, words = status.download.done, status.download.total, ""
        if status.download.state == "downloading":
            words = self.tr("Downloading: {0:,.0f} of {1:,.0f} MB.").format(done / 1e6, total / 1e6)
        elif status.download.state != "ready" and done:
            words = self.tr("Stopped at {0:,.0f} of {1:,.0f} MB. It can go on from there.")
            words = words.format(done / 1e6, total / 1e6)
        elif index and index.state in ("indexing", "waiting", "paused") and index.total:
            done, total = index.done, index.total
            words = self.tr("Reading your palace: {0:,} of {1:,} messages.")
            if index.state == "paused":
                words = self.tr("Paused at {0:,} of {1:,} messages. Resume it in the sidebar.")
            words = words.format(done, total)
        self.progress.show_text(words)
        self._bar.setVisible(bool(words))
        self._bar.show_fraction(done, total)
