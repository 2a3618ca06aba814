"""Turning bytes into text, whatever a file was saved as. Line ends are never translated."""

import codecs
import math
from collections.abc import Iterable, Iterator

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message

HEAD_BYTES = 2**16
_CODE_PAGES = ["cp1252", "cp1250", "cp1251", "cp1253", "gb18030", "cp932", "cp949", "cp950", "koi8_r"]
# The library scores the Western and Central European code pages alike on French or Czech. These settle such a tie.
_ALPHABETS = "àâçéèêëîïôœùûü áàâãçéêíñóôõúü àèéìòù åäæéöøßü áčďéěíňóřšťúůýž áéíóöőúüű čćđšž ąćęłńóśźż ăâîşţ"
_CONTROLS = bytes([*range(1, 8), *range(14, 27)])


def is_binary(start: bytes) -> bool:
    controls = len(start) - len(start.translate(None, _CONTROLS)) + start.count(b"\0\0")
    marked = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
    return start.startswith(b"%PDF-") or (not marked and controls > max(2, len(start) // 50))


def detect_encoding(head: bytes) -> tuple[str, bool]:
    """The encoding of a file that starts with `head`, and whether it is a guess.

    The library is asked for every encoding that fits, because its own first choice garbles valid UTF-8 such as "€5".
    """
    from charset_normalizer import CharsetMatch, from_bytes, utils

    declared = (utils.any_specified_encoding(head) if head.lstrip().startswith(b"<") else None) or "utf_8"
    declared = "cp1252" if declared in ("ascii", "latin_1") else declared  # As in browsers.
    certain = ["utf_32", "utf_16", *(["utf_16_le", "utf_16_be"] if head.count(0) > len(head) / 4 else ["utf_8"])]
    order = [*certain, declared, *_CODE_PAGES]

    def rank(match: CharsetMatch) -> tuple[bool, bool, float, int, int]:
        first = min(map(order.index, match.could_be_from_charset))
        accented = {letter for letter in set(str(match).lower()) if letter.isalpha() and not letter.isascii()}
        foreign = min(len(accented - set(alphabet)) for alphabet in _ALPHABETS.split())
        return first >= len(certain), first > len(certain), match.chaos, foreign, first

    matches = from_bytes(
        _whole_characters(head), 1, HEAD_BYTES, threshold=math.inf, cp_isolation=order, preemptive_behaviour=False
    )
    encoding = order[min(map(rank, matches))[-1]] if matches else "utf_8"
    return encoding, encoding not in (*certain, declared, "utf_8")


def _whole_characters(head: bytes) -> bytes:
    """Drop a character that the end of the head, or of an unfinished file, may have split."""
    # No encoding has such a byte inside a character, at a multiple of four.
    end = next((end for end in range(len(head) // 4 * 4, 0, -4) if head[end - 1] < ord("0")), 0)
    return head[:end] if len(head) == HEAD_BYTES or not head[:end].isascii() else head


def decode(blocks: Iterable[bytes], encoding: str) -> Iterator[str]:
    """The text, less its byte order mark. At a byte that cannot be decoded, gives what came before and then raises."""
    errors = "surrogatepass" if encoding.startswith("utf") else "strict"
    decoder = codecs.getincrementaldecoder("utf_8_sig" if encoding == "utf_8" else encoding)(errors)
    for block in blocks:
        try:
            yield decoder.decode(block)
        except UnicodeDecodeError as error:
            yield decoder.decode(block[: error.start - len(error.object)])
            raise UnreadableInput(Message("reading.invalid_text", encoding=encoding.replace("_", "-"))) from error
    if decoder.getstate()[0]:
        raise UnreadableInput(Message("reading.cut_character"))
