"""A Zstandard file read as the file inside it, as a stream and within the limits on archives."""

from collections.abc import Iterator

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.importing.readers import limits
from palazzo.importing.readers.entries import BLOCK_BYTES, InputFile

_MAGIC = b"\x28\xb5\x2f\xfd"
# The library unpacks all that it is given, and this much can grow to 8 MB at most.
_STEP_BYTES = 256


def unpacked(entry: InputFile) -> InputFile:
    """The entry itself, unless it is compressed."""
    if not entry.magic.startswith(_MAGIC):
        return entry
    return _Unpacked(entry.bundle, entry.path, entry.size, entry.opener, entry.on_disk)


class _Unpacked(InputFile):
    def blocks(self, size: int = BLOCK_BYTES) -> Iterator[bytes]:
        pending = bytearray()
        try:
            for piece in self._pieces():
                pending += piece
                while len(pending) >= size:
                    yield bytes(pending[:size])
                    del pending[:size]
        except UnreadableInput:
            yield bytes(pending)
            raise
        yield bytes(pending)

    def _pieces(self) -> Iterator[bytes]:
        import zstandard

        decompressor = zstandard.ZstdDecompressor()
        frame = None
        total = 0
        for packed in super().blocks(_STEP_BYTES):
            while packed:
                frame = frame or decompressor.decompressobj()
                try:
                    piece = frame.decompress(packed)
                except zstandard.ZstdError as error:
                    raise UnreadableInput("The compressed file is damaged. What came before was kept.") from error
                total += len(piece)
                self._check_size(total)
                yield piece
                packed, frame = (frame.unused_data, None) if frame.eof else (b"", frame)
        if frame:
            raise UnreadableInput("The compressed file is cut off. What came before the cut was kept.")

    def _check_size(self, total: int) -> None:
        if total > limits.MAX_UNPACKED_BYTES:
            raise OverLimit(f"It unpacks to more than the limit of {limits.MAX_UNPACKED_BYTES // 2**30} GB.")
        if total > max(limits.RATIO_APPLIES_FROM_BYTES, self.bytes_read * limits.MAX_COMPRESSION_RATIO):
            raise OverLimit(f"It unpacks to more than the limit of {limits.MAX_COMPRESSION_RATIO} times its size.")
