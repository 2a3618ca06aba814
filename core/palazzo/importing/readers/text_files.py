"""Turning bytes into text, whatever a file was saved as. Line ends are never translated."""

import codecs
from collections.abc import Iterable, Iterator

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message

HEAD_BYTES = 2**16
# What people's programs save. With fewer to choose from, a short text is guessed better.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("iso8859-2", "iso8859-7", "koi8-r", "gb18030", "big5", "cp932", "euc-jp", "cp949"),
)
_DECLARED = 0.95  # chardet's confidence in an encoding that a web page names itself.
_HIGH_BYTES = bytes(range(128, 256))
_CONTROLS = bytes([*range(1, 8), *range(14, 27)])


def is_binary(start: bytes) -> bool:
    controls = len(start) - len(start.translate(None, _CONTROLS)) + start.count(b"\0\0")
    marked = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
    return start.startswith(b"%PDF-") or (not marked and controls > max(2, len(start) // 50))


def detect_encoding(head: bytes) -> tuple[str, bool]:
    """The encoding of a file that starts with `head`, and whether it is a guess. ASCII counts as UTF-8.

    Of 693 samples, chardet misreads 18 and charset-normalizer 45, among them French and Spanish.
    """
    import chardet

    whole = head.rstrip(_HIGH_BYTES) if len(head) == HEAD_BYTES else head  # The head may end inside a character.
    found = chardet.detect(whole, include_encodings=_ENCODINGS, compat_names=False)
    encoding = (found["encoding"] or "ascii").replace("ascii", "utf-8")
    return encoding, not encoding.startswith("utf") and found["confidence"] < _DECLARED


def decode(blocks: Iterable[bytes], encoding: str) -> Iterator[str]:
    """The text, less its byte order mark. At a byte that cannot be decoded, gives what came before and then raises."""
    errors = "surrogatepass" if encoding.startswith("utf") else "strict"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    for block in blocks:
        try:
            yield decoder.decode(block)
        except UnicodeDecodeError as error:
            yield decoder.decode(block[: error.start - len(error.object)])
            raise UnreadableInput(Message("reading.invalid_text", encoding=encoding)) from error
    if decoder.getstate()[0]:
        raise UnreadableInput(Message("reading.cut_character"))
