"""Telling when a folder is copied to a cloud. It goes by names and marker files, so it can miss one."""

import os
import re
import sys
from pathlib import Path

_BY_NAME = {
    "Dropbox": r"dropbox( \(.+\)|-.+)?|.+ dropbox",
    "OneDrive": r"onedrive( ?-.+)?",
    "iCloud": r"icloud ?drive|mobile documents|com~apple~clouddocs",
    "Google Drive": r"google ?drive(-.+)?|my drive|shared drives|我的云端硬盘",
    "Box": r"box[ -](sync|box)",
    "Nextcloud": r"nextcloud\d*",
    "ownCloud": r"owncloud\d*",
    "pCloud": r"pcloud ?drive",
    "MEGA": r"megasync",
    "Proton Drive": r"proton ?drive(-.+)?",
    "Synology Drive": r"synology ?drive(-.+)?",
    "Seafile": r"seafile",
    "Yandex Disk": r"yandex\.?disk",
    "Nutstore": r"nutstore( files)?|我的坚果云",
    "Baidu Netdisk": r"baidusyncdisk",
}
# `~/.dropbox` is a folder of settings, and says nothing about the home folder.
_BY_MARKER = {".dropbox.cache": "Dropbox", ".stfolder": "Syncthing", ".tmp.driveupload": "Google Drive"}
_ONEDRIVE_VARIABLES = ("OneDrive", "OneDriveConsumer", "OneDriveCommercial")


def syncing_service(folder: Path) -> str | None:
    """The name of the service that copies `folder`, which need not exist yet."""
    given = folder.expanduser().absolute()
    for path in (given.resolve(), given):
        for place in (path, *path.parents):
            if name := _service_at(place):
                return name
    return None


def _service_at(place: Path) -> str | None:
    for service, pattern in _BY_NAME.items():
        if re.fullmatch(pattern, place.name, re.IGNORECASE):
            return service
    if place.parent.match("Library/CloudStorage"):
        return place.name.partition("-")[0]
    if any(place == Path(root) for name in _ONEDRIVE_VARIABLES if (root := os.environ.get(name))):
        return "OneDrive"
    if sys.platform == "darwin" and place.parent == Path.home() and place.name in ("Desktop", "Documents"):
        in_cloud = place.parent / "Library/Mobile Documents/com~apple~CloudDocs" / place.name
        if os.path.lexists(in_cloud):
            return "iCloud"
    return next((service for marker, service in _BY_MARKER.items() if os.path.lexists(place / marker)), None)
