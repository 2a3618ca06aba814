"""The Password page: encrypting the palace, and what to do with its password afterwards."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Signal

from palazzo.api import encryption
from palazzo_app.components.dialogs import WaitingDialog
from palazzo_app.components.page import Page, SettingsSection
from palazzo_app.components.password_form import PasswordDialog
from palazzo_app.controllers.context import Context
from palazzo_app.pages.password.locking import LockingSection
from palazzo_app.pages.password.plain_copies import PlainCopiesSection
from palazzo_app.pages.password.recovery_dialog import RecoveryDialog
from palazzo_app.widgets.basic import STRETCH, Button, Label, centred, column, row, scrolling, wrapping


class PasswordPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.offer, self.password = OfferSection(context), PasswordSection(context)
        self.plain_copies, self.locking = PlainCopiesSection(context), LockingSection(context)
        sections = self.offer, self.password, self.plain_copies, self.locking
        limits = self.tr(
            "A password protects your palace and its backups while it is locked, or if the computer is lost. While it "
            "is unlocked, other programs that run under your account can get in. Exports are never encrypted."
        )
        title, note = Label(self.tr("Password"), "title"), Label(limits, "small", wrap=True)
        self.setLayout(column(scrolling(centred(column(title, 2, *sections, note, STRETCH, spacing=14)))))
        context.encryption_changed.connect(self._load)
        self._load()

    def enter(self) -> None:
        super().enter()
        self._load()

    def _load(self) -> None:
        is_encrypted = self.context.palace.is_encrypted
        self.offer.setVisible(not is_encrypted)
        self.password.setVisible(is_encrypted)
        self.locking.setVisible(is_encrypted)
        self.plain_copies.load()
        if is_encrypted:
            self.locking.load()


class OfferSection(SettingsSection):
    _progressed = Signal(int, int)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.button = Button(self.tr("Set a password…"), self._ask_for_password, "primary")
        about = self.tr(
            "Anyone who gets at this computer’s files, or at a backup, can read it. With a password, your palace and "
            "its new backups are encrypted. You also get a recovery code, in case you forget the password."
        )
        self.lay_out(self.tr("Your palace has no password"), about, row(self.button, STRETCH))

    def _ask_for_password(self) -> None:
        if _can_switch(self):
            detail = self.tr("You type it to unlock your palace. Your assistants can use the palace only then.")
            dialog = PasswordDialog(self, self.tr("Choose a password"), detail, self.tr("Next"), is_new=True)
            dialog.succeeded.connect(self._show_code)
            dialog.ask(self.context.jobs, str)

    def _show_code(self, password: str) -> None:
        dialog = RecoveryDialog(self.context, self, self.tr("Encrypt my palace"))
        dialog.confirmed.connect(partial(self._encrypt, password))
        dialog.open()

    def _encrypt(self, password: str, code: str) -> None:
        def finish(_: None) -> None:
            self.context.encryption_changed.emit()
            self.context.announced.emit(self.tr("Your palace is encrypted"))

        waiting = WaitingDialog(self, self.tr("Encrypting your palace, and checking every message…"))
        self._progressed.connect(waiting.bar.show_fraction)
        work = partial(encryption.encrypt, self.context.palace.folder, password, code, self._progressed.emit)
        waiting.run(self.context.jobs, work, finish)


class PasswordSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder = context.palace.folder
        self.lock_button = Button(self.tr("Lock now"), context.lock_requested.emit, "primary", icon="lock")
        self.change_button = Button(self.tr("Change password…"), self._change)
        self.code_button = Button(self.tr("New recovery code…"), self._ask_before_new_code)
        self.remove_button = Button(self.tr("Remove password…"), self._remove)
        about = self.tr("Only your password or your recovery code opens it, and its new backups.")
        buttons = wrapping(self.lock_button, self.change_button, self.code_button, self.remove_button)
        self.lay_out(self.tr("Your palace is encrypted"), about, buttons)

    def _change(self) -> None:
        detail = self.tr(
            "Your recovery code stays. Older backups still open with the password that they were made with."
        )
        dialog = PasswordDialog(self, self.tr("Change your password"), detail, self.tr("Change"), is_new=True)
        dialog.succeeded.connect(lambda: self.context.announced.emit(self.tr("Your password is changed")))
        dialog.ask(self.context.jobs, partial(encryption.change_password, self._folder))

    def _ask_before_new_code(self) -> None:
        detail = self.tr("The old code then opens only the backups that you already have. Type your password to go on.")
        dialog = PasswordDialog(self, self.tr("Make a new recovery code"), detail, self.tr("Next"))
        dialog.succeeded.connect(self._show_code)
        dialog.ask(self.context.jobs, partial(encryption.unlock, self._folder))

    def _show_code(self) -> None:
        def use(code: str) -> None:
            work, said = (
                partial(encryption.change_recovery_code, self._folder, code),
                self.tr("Your new code is in use"),
            )
            self.context.jobs.run(work, lambda _: self.context.announced.emit(said))

        dialog = RecoveryDialog(self.context, self, self.tr("Use this code"))
        dialog.confirmed.connect(use)
        dialog.open()

    def _remove(self) -> None:
        if _can_switch(self):
            detail = self.tr(
                "Anyone who gets at this computer’s files can then read your palace. Keep your recovery code: the "
                "backups that are encrypted stay so."
            )
            dialog = PasswordDialog(self, self.tr("Remove the password?"), detail, self.tr("Remove password"))
            dialog.succeeded.connect(self.context.encryption_changed)
            dialog.ask(self.context.jobs, partial(encryption.decrypt, self._folder, on_progress=dialog.progressed.emit))


def _can_switch(section: SettingsSection) -> bool:
    if is_importing := section.context.imports.is_running:
        said = QCoreApplication.translate("Password", "An import is running. Let it finish or stop it, then try again.")
        section.context.jobs.failed.emit(said)
    return not is_importing
