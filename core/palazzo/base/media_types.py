"""What kind of file something is, and whether another program may be asked to open it."""

import mimetypes
from functools import cache
from pathlib import PurePosixPath

UNKNOWN = "application/octet-stream"
WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
_NEWER_ENDINGS = {".md": "text/markdown", ".opus": "audio/ogg"}
_OFFICE = ("application/vnd.openxmlformats-officedocument.", "application/vnd.oasis.opendocument.")


def of_name(name: str) -> str:
    import filetype

    ending = PurePosixPath(name).suffix.lower()
    known = filetype.get_type(ext=ending[1:])
    return _NEWER_ENDINGS.get(ending) or (known.mime if known else _by_ending().get(ending, UNKNOWN))


def of_content(head: bytes, name: str) -> str:
    """The type that a file's first bytes show. Its name only tells one kind of text from another."""
    import filetype

    if found := filetype.guess_mime(head):
        return str(found)
    if b"\0" in head or not head:
        return UNKNOWN
    named = of_name(name)
    return named if named.startswith("text/") or named.endswith(("json", "xml")) else "text/plain"


def ending_of(media_type: str) -> str:
    """The usual ending of such a file's name, with its dot, or nothing."""
    import filetype

    known = filetype.get_type(mime=media_type)
    return f".{known.extension}" if known else ".txt" if media_type == "text/plain" else ""


def ending_to_open(media_type: str) -> str | None:
    """The ending under which a file is only ever shown or played. Programs, scripts, pages and archives have none."""
    if media_type.endswith(("/html", "xml")) and not media_type.startswith(_OFFICE):
        return None
    if media_type.startswith("text/") or media_type == "application/json":
        return ".txt"
    if media_type.startswith(("image/", "audio/", "video/", "application/pdf", *_OFFICE)):
        return ending_of(media_type) or None
    return None


@cache
def _by_ending() -> dict[str, str]:
    """Python's own table. The system's differs from one computer to the next."""
    return mimetypes.MimeTypes().types_map[True]
