"""From bytes to text, whatever a file was saved as. Line ends are never translated."""

import codecs
from collections.abc import Callable, Iterable, Iterator

from palazzo.base.errors import UnreadableInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_WESTERN = "cp1252"
_LEGACY = [_WESTERN, "cp1250", "cp1251", "gb18030", "cp932", "cp949", "cp950"]


def is_binary(head: bytes) -> bool:
    if _unicode_encoding(head):
        return False
    controls = len(head) - len(head.translate(None, bytes([*range(8), *range(14, 27)])))
    return controls > max(2, len(head) // 50)


def decoded(blocks: Iterable[bytes], on_guess: Callable[[str], None]) -> Iterator[str]:
    """Decode a stream, less its byte order mark. `on_guess` hears of each encoding that had to be guessed."""
    decoder: codecs.IncrementalDecoder | None = None
    all_ascii = True
    for number, block in enumerate(blocks):
        if number == 0 and (known := _unicode_encoding(block)):
            block = block[known[1] :]
            decoder = _decoder(known[0], on_guess)
        # ASCII reads alike in every other encoding, so the choice waits for the first block that has more.
        if decoder is None and not block.isascii():
            decoder = _decoder(_guess(block, on_guess), on_guess)
        try:
            text = decoder.decode(block) if decoder else block.decode("ascii")
        except UnicodeDecodeError as error:
            raise UnreadableInput(f"It is not valid {error.encoding} text.", "Save it as UTF-8, then retry.") from error
        all_ascii = all_ascii and text.isascii()
        yield text
    if decoder and (rest := decoder.getstate()[0]):
        if not (all_ascii and len(rest) == 1 and isinstance(decoder, _ForgivingUtf8)):
            raise UnreadableInput("The file is cut off in the middle of a character.")
        # A Western text whose only accent is its last letter.
        on_guess(_WESTERN)
        yield rest.decode(_WESTERN)


def _unicode_encoding(head: bytes) -> tuple[str, int] | None:
    """The encoding and the length of its mark."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding, len(mark)
    even, odd = head[0:400:2], head[1:400:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) * 0.4 and low and low.count(0) < len(low) * 0.05:
            return encoding, 0
    return None


def _guess(block: bytes, on_guess: Callable[[str], None]) -> str:
    lenient = codecs.utf_8_decode(block, "replace", False)[0]
    invalid = lenient.count("\ufffd") - block.count("\ufffd".encode()) - 3 * block.count(b"\xed")
    valid = len(lenient) - len(lenient.encode("ascii", "ignore")) - lenient.count("\ufffd")
    if invalid <= 0 or valid > 2 * invalid:
        return "utf-8"
    encoding = _legacy_encoding(block)
    on_guess(encoding)
    return encoding


def _legacy_encoding(block: bytes) -> str:
    from charset_normalizer import from_bytes

    # Western text has lone accents among ASCII letters, too few for statistics to tell from other code pages.
    high = [index for index, byte in enumerate(block) if byte > 127]
    in_runs = sum(1 for index in high if block[index + 1 : index + 2] > b"\x7f")
    if in_runs < len(high) / 4:
        return _WESTERN
    start = max(block.rfind(b"\n", 0, high[0]), high[0] - 200, 0)
    end = block.rfind(b"\n")
    best = from_bytes(block[start : end if end > high[0] else None], cp_isolation=_LEGACY).best()
    return best.encoding if best else _WESTERN


def _decoder(encoding: str, on_guess: Callable[[str], None]) -> codecs.IncrementalDecoder:
    if encoding == "utf-8":
        return _ForgivingUtf8(on_guess)
    return codecs.getincrementaldecoder(encoding)("surrogatepass" if encoding.startswith("utf") else "strict")


class _ForgivingUtf8(codecs.BufferedIncrementalDecoder):
    """Reads a stray byte as Western, so that it does not cost the rest of the file."""

    def __init__(self, on_guess: Callable[[str], None]) -> None:
        super().__init__()
        self._on_guess = on_guess

    def _buffer_decode(self, input: "codecs.ReadableBuffer", errors: str, final: bool) -> tuple[str, int]:  # type: ignore[name-defined]
        data, done = memoryview(input), 0
        pieces: list[str] = []
        while True:
            # Short steps after a fault, because each error copies the data that it was given.
            step = data[done : done + 4096] if pieces else data
            try:
                text, used = codecs.utf_8_decode(step, "surrogatepass", False)
            except UnicodeDecodeError as error:
                stray = bytes(step[error.start : error.start + 1])
                text = str(step[: error.start], "utf-8", "surrogatepass")
                text += stray.decode(_WESTERN, "ignore") or stray.decode("latin-1")
                used = error.start + 1
                self._on_guess(_WESTERN)
            pieces.append(text)
            done += used
            if not used or done == len(data):
                return "".join(pieces), done
