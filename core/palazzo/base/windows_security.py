"""Giving files and pipes to the user's own account on Windows, where `chmod` sets no permission."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import pywintypes
import win32api
import win32security


def make_private(path: Path) -> None:
    """Let only the user and the system in, here and in all that is made inside. A FAT drive has no permissions."""
    inherited = "OICI" if path.is_dir() else ""
    rules = "".join(f"(A;{inherited};FA;;;{who})" for who in (win32security.ConvertSidToStringSid(user_sid()), "SY"))
    described = win32security.ConvertStringSecurityDescriptorToSecurityDescriptor(f"D:P{rules}", 1)
    parts = win32security.DACL_SECURITY_INFORMATION | win32security.PROTECTED_DACL_SECURITY_INFORMATION
    with suppress(pywintypes.error):
        win32security.SetNamedSecurityInfo(
            str(path), win32security.SE_FILE_OBJECT, parts, None, None, described.GetSecurityDescriptorDacl(), None
        )


def own_as_user() -> None:
    """What an elevated process makes belongs to the administrators, which shuts the user's ordinary programs out."""
    with suppress(pywintypes.error):
        win32security.SetTokenInformation(
            _token(win32security.TOKEN_ADJUST_DEFAULT), win32security.TokenOwner, user_sid()
        )


def user_sid() -> Any:
    return win32security.GetTokenInformation(_token(win32security.TOKEN_QUERY), win32security.TokenUser)[0]


def _token(access: int) -> Any:
    return win32security.OpenProcessToken(win32api.GetCurrentProcess(), access)
