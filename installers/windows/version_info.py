"""The name and version that Windows shows for the programs, as in Task Manager and on notifications."""

from typing import Any

from PyInstaller.utils.win32 import versioninfo

from installers.project import VERSION

US_ENGLISH, UNICODE = 0x0409, 1200


def version_info() -> Any:
    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    texts = {"ProductName": "Palazzo", "FileDescription": "Palazzo", "ProductVersion": VERSION, "FileVersion": VERSION}
    strings = [versioninfo.StringStruct(name, text) for name, text in texts.items()]
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            versioninfo.StringFileInfo([versioninfo.StringTable(f"{US_ENGLISH:04X}{UNICODE:04X}", strings)]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [US_ENGLISH, UNICODE])]),
        ],
    )
