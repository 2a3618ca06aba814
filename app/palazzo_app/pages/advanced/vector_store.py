"""The section that chooses where the search index is kept: on this computer, or on a server."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from palazzo.api.vector_store import (
    EXAMPLE_ADDRESSES,
    Collection,
    Kind,
    VectorStoreSettings,
    VectorStoreState,
    checked_address,
    is_encrypted,
    is_server,
    require_installed,
)
from palazzo_app.components.page import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, frame, row
from palazzo_app.widgets.consent_dialog import ConsentDialog
from palazzo_app.widgets.inputs import DropDown
from palazzo_app.widgets.messages import translated

REFRESH_MILLISECONDS = 1000

Status = tuple[VectorStoreSettings, VectorStoreState, list[Collection]]


class VectorStoreSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._vectors = context.palace.vector_store
        self._loading, self._checking = context.jobs.lane(self), context.jobs.lane(self)
        self._chosen: VectorStoreSettings | None = None
        self._titles: dict[Kind, str] = {
            "chroma": self.tr("On this computer, built in"),
            "sqlite_exact": self.tr("On this computer, compact"),
            "chroma_server": self.tr("A Chroma server"),
            "qdrant": self.tr("A Qdrant server"),
            "pgvector": self.tr("PostgreSQL with pgvector"),
        }
        self.kinds = DropDown(self.tr("Where search data is kept"))
        for kind, title in self._titles.items():
            self.kinds.addItem(title, kind)
        self._hint = Label(look="small", wrap=True)
        self.address = QLineEdit()
        self.key = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.key.setPlaceholderText(self.tr("Leave empty if there is none, or to keep the saved one"))
        address, key = _captioned(self.address, self.tr("Address")), _captioned(self.key, self.tr("Password or key"))
        self._server = frame(column(*address, 6, *key, spacing=4))
        self.test = Button(self.tr("Test"), self._test)
        self.use = Button(self.tr("Use this"), self._use, "primary")
        self.outcome, self.error = Label(look="muted", wrap=True), Label(look="danger", wrap=True)
        self.status, self.old = Label(look="note", wrap=True), Label(look="danger", wrap=True)
        self.give_up = Button(self.tr("Stop trying"), self._give_up)
        self._old_row = frame(column(self.old, row(self.give_up, STRETCH)))
        self._old_row.hide()
        self.lay_out(
            self.tr("Search data"),
            self.tr("The numbers that let Palazzo search by meaning. They can be kept on a server instead of here."),
            column(self.kinds, self._hint, spacing=4),
            self._server,
            row(self.use, self.test, STRETCH),
            self.outcome,
            self.error,
            self.status,
            self._old_row,
        )
        self.kinds.currentIndexChanged.connect(self._show_kind)
        self.address.textEdited.connect(self._edited)
        self.key.textEdited.connect(self._edited)
        self._timer = QTimer(self, interval=REFRESH_MILLISECONDS)
        self._timer.timeout.connect(lambda: self.load() if self.isVisible() else self._timer.stop())
        self._show_kind()

    def load(self) -> None:
        def read_status() -> Status:
            read = self.context.palace.settings.read
            return read(VectorStoreSettings), read(VectorStoreState), self._vectors.old_copies()

        self._timer.start()
        self._loading.run(read_status, self._show, self.status.show_text)

    def _kind(self) -> Kind:
        return list(self._titles)[self.kinds.currentIndex()]

    def _show(self, found: Status) -> None:
        chosen, state, old = found
        if chosen != self._chosen:
            is_first, self._chosen = self._chosen is None, chosen
            if is_first or chosen.backend != self._kind():
                self.kinds.setCurrentIndex(self.kinds.findData(chosen.backend))
                self.address.setText(chosen.address)
            self._update_use_button()
        if not is_server(chosen.backend):
            status = ""
        elif not chosen.is_sending:
            status = self.tr("Nothing is sent to {0} until you agree. Search runs on this computer.")
        elif state.problem:
            status = self.tr("{0} is not working, so search runs on this computer. {2}")
        else:
            status = self.tr("In use: {0}. Records sent there: {1}.")
        held = self.locale().toString(state.held)
        self.status.show_text(status.format(chosen.address, held, translated(state.problem)))
        left = self.tr("The old copy at {0} is not removed yet. Palazzo keeps trying.")
        self.old.setText(left.format(", ".join(copy.address for copy in old)))
        self._old_row.setVisible(bool(old))

    def _show_kind(self) -> None:
        kind, chosen = self._kind(), self._chosen
        hints = {
            "chroma": self.tr("The usual choice. Nothing leaves this computer."),
            "sqlite_exact": self.tr("Uses less disk space, but is slower in a very large palace."),
        }
        self._hint.setText(hints.get(kind, self.tr("For a server that you run or trust. It gets numbers, never text.")))
        self._server.setVisible(is_server(kind))
        self.test.setVisible(is_server(kind))
        self.address.setPlaceholderText(EXAMPLE_ADDRESSES.get(kind, ""))
        self.address.setText(chosen.address if chosen and chosen.backend == kind else "")
        self.key.clear()
        self._edited()

    def _edited(self) -> None:
        self._checking.cancel()
        self._show_outcome("")
        self._update_use_button()

    def _update_use_button(self) -> None:
        chosen, wanted = self._chosen, (self._kind(), self.address.text())
        is_in_use = chosen is not None and (chosen.backend, chosen.consented_to) == wanted
        self.use.setVisible(not is_in_use or bool(self.key.text()))

    def _show_outcome(self, outcome: str, error: str = "") -> None:
        self.outcome.show_text(outcome)
        self.error.show_text(error)

    def _fail(self, reason: str) -> None:
        self._show_outcome("", reason)

    def _test(self) -> None:
        self._show_outcome(self.tr("Testing with made-up numbers. Nothing from your palace is sent."))
        self._checking.run(
            partial(self._vectors.check_connection, self._kind(), self.address.text(), self.key.text()),
            lambda _: self._show_outcome(
                self.tr("It works: the server stored, found and removed some made-up numbers.")
            ),
            self._fail,
        )

    def _use(self) -> None:
        kind, typed, key = self._kind(), self.address.text(), self.key.text()

        def checked() -> str:
            require_installed(kind)
            return checked_address(kind, typed)

        self._checking.run(checked, lambda address: self._ask_consent(kind, address, key), self._fail)

    def _ask_consent(self, kind: Kind, address: str, key: str) -> None:
        if not is_server(kind):
            self._choose(kind, address, key)
            return
        dialog = VectorConsent(self, self._titles[kind], address)
        dialog.accepted.connect(lambda: self._choose(kind, address, key))
        dialog.open()

    def _choose(self, kind: Kind, address: str, key: str) -> None:
        def done(is_kept: bool) -> None:
            self.address.setText(address)
            self.key.clear()
            no_keyring = self.tr(
                "This computer has no password store, so the password is forgotten when Palazzo stops."
            )
            self._show_outcome("" if is_kept else no_keyring)
            self.context.announced.emit(self.tr("Search data moved"))
            self.load()

        choose = partial(self._vectors.choose, kind, address, key=key, consented_to=address)
        self.context.jobs.run(choose, done, self._fail, owner=self)

    def _give_up(self) -> None:
        def done(copies: list[Collection]) -> None:
            told = self.tr("Ask the owner of {0} to delete “{1}”.")
            self._show_outcome(" ".join(told.format(copy.address, copy.name) for copy in copies))
            self.load()

        self.context.jobs.run(self._vectors.forget_old_copies, done, self._fail, owner=self)


def _captioned(box: QLineEdit, name: str) -> tuple[Label, QLineEdit]:
    box.setAccessibleName(name)
    return Label(name, "caption"), box


class VectorConsent(ConsentDialog):
    """Asked before any vector goes to a server."""

    def __init__(self, parent: QWidget, server: str, address: str) -> None:
        super().__init__(parent)
        sent = self.tr(
            "A list of numbers for each paragraph of your conversations, now and as you add more, and one for"
            " each search. It is not text, but a program can work out much of a paragraph’s meaning from it. "
            "For example:"
        )
        self.explain(
            self.tr("Send your search data to this server?"),
            sent,
            Label("4182:  0.031, −0.074, 0.012, 0.058, −0.006, …", "note"),
            f"{server}: {address}",
            self.tr("Your words, titles, names and dates, and anything in a private wing."),
            is_encrypted=is_encrypted(address),
        )
