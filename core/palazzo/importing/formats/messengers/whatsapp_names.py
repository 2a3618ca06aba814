"""The name of a WhatsApp chat, which an export gives only in its translated file name."""

import re
import unicodedata

from palazzo.importing.readers.entries import InputFile

_WITH = "with|mit|con|com|avec|met|med|dengan|z|s|с|з|cu|με|kanssa|henkilön|ile|với|مع|עם"
_PATTERNS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"WhatsApp[ _-]Chat[ _]-[ _](.+)",
        rf".{{0,30}}WhatsApp.{{0,20}}?[ _](?:{_WITH}|-)[ _](.+)",
        r"[与與](.+?) ?的 ?WhatsApp.*",
        r"(.+?) ?(?:との|님과의|ile|के साथ) ?WhatsApp.*",
    )
)
_ENDING = re.compile(r"(?: ?\(\d+\))?(?:\.txt|\.zip)*(?: ?\(\d+\))?(?:\.txt|\.zip)?$", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2068\u2069\ufeff"))


def plain_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name.translate(_INVISIBLE)).split())


def name_from_files(file: InputFile) -> str | None:
    """The chat's name, from that of the file or else of the folder or zip that holds it."""
    for candidate in (file.name, (file.on_disk or file.path).parent.name, file.bundle.name):
        stem = _ENDING.sub("", plain_name(candidate[:300]), count=1)
        for pattern in _PATTERNS:
            if match := pattern.fullmatch(stem):
                return match[1].strip()
    return None
