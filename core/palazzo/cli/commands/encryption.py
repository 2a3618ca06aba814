"""Commands that encrypt, lock and unlock a palace."""

import sys

import click

from palazzo.api import encryption
from palazzo.api.launching import is_encrypted, is_locked, require_unlocked
from palazzo.base.settings import palace_folder
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.cli.passwords import password_option, read_password

_SECRET = "Password or recovery code"


@click.command("encrypt")
@password_option
@with_invocation
def encrypt(invocation: Invocation, from_stdin: bool) -> None:
    """Set a password, encrypt the palace, and print its recovery code. It is left unlocked."""
    encryption.require_plain(folder := palace_folder(invocation.folder))
    password, code = read_password("New password", from_stdin, twice=True), encryption.new_code()
    encryption.encrypt(folder, password, code, _show_progress)
    plain, is_unfinished = encryption.plain_copies(folder), encryption.is_unfinished(folder)
    lines = [
        "The palace is encrypted, and unlocked.",
        f"Recovery code: {code}",
        "Keep it away from this computer. If you lose both it and the password, nobody can open the palace.",
    ]
    if is_unfinished:
        lines.append("Another program is still reading the plain database, which is removed when it stops.")
    if plain:
        lines += ["These older copies are not encrypted. Delete them, or run `palazzo backup --encrypt-older`:"]
    state = {"recovery_code": code, "plain_backups": plain, "plain_database_left": is_unfinished}
    _report(invocation, [*lines, *(f"  {path}" for path in plain)], **state)


@click.command("decrypt")
@password_option
@with_invocation
def decrypt(invocation: Invocation, from_stdin: bool) -> None:
    """Take the password off, and go back to a plain palace."""
    encryption.require_encrypted(folder := palace_folder(invocation.folder))
    encryption.decrypt(folder, read_password(_SECRET, from_stdin), _show_progress)
    _report(invocation, ["The palace is no longer encrypted. Its encrypted backups still need their password."])


@click.command("lock")
@with_invocation
def lock(invocation: Invocation) -> None:
    """Lock an encrypted palace, for every program."""
    encryption.lock(palace_folder(invocation.folder))
    _report(invocation, ["The palace is locked."])


@click.command("unlock")
@password_option
@click.option("--keyring", "by_keyring", is_flag=True, help="Use the key in this computer's keyring.")
@click.option("--remember/--forget", default=None, help="Put the key in this computer's keyring, or take it out.")
@with_invocation
def unlock(invocation: Invocation, from_stdin: bool, by_keyring: bool, remember: bool | None) -> None:
    """Unlock with the password or the recovery code, until `lock`, the idle time or the end of the login."""
    encryption.require_encrypted(folder := palace_folder(invocation.folder))
    if by_keyring:
        encryption.unlock_by_keyring(folder)
    else:
        encryption.unlock(folder, read_password(_SECRET, from_stdin))
    if remember is not None:
        (encryption.remember if remember else encryption.forget)(folder)
    _report(invocation, ["The palace is unlocked."])


@click.command("password")
@password_option
@with_invocation
def password(invocation: Invocation, from_stdin: bool) -> None:
    """Give an unlocked palace a new password. The recovery code stays."""
    encryption.require_encrypted(folder := palace_folder(invocation.folder))
    require_unlocked(folder)
    encryption.change_password(folder, read_password("New password", from_stdin, twice=True))
    _report(invocation, ["The password is changed. Older backups still open with the one that they were made with."])


def _report(invocation: Invocation, lines: list[str], **more: object) -> None:
    folder = palace_folder(invocation.folder)
    invocation.report({"encrypted": is_encrypted(folder), "locked": is_locked(folder), **more}, lines)


def _show_progress(done: int, total: int) -> None:
    if sys.stderr and sys.stderr.isatty():
        click.echo(f"\rCopying and checking the palace: {done / total:.0%}", nl=done == total, err=True)
