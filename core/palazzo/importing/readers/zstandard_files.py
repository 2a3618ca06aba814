"""A Zstandard file read as the file inside it, as a stream and within the limits on archives.

The library's own `stream_reader` is not used: on a cut-off file it ends early and reports nothing.
"""

from collections.abc import Iterator

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.readers import limits
from palazzo.importing.readers.input_files import InputFile, stream_of

_MAGIC = b"\x28\xb5\x2f\xfd"
# The library unpacks all that it is given, and this much can grow to 8 MB at most.
_STEP_BYTES = 256


def unpacked(file: InputFile) -> InputFile:
    """The file inside, or the file itself if it is not compressed."""
    if not file.magic.startswith(_MAGIC):
        return file
    return InputFile(file.bundle, file.path, file.size, lambda: stream_of(_decompress(file)), file.on_disk)


def _decompress(file: InputFile) -> Iterator[bytes]:
    import zstandard

    decompressor, frame, total = zstandard.ZstdDecompressor(), None, 0
    for packed in file.blocks(_STEP_BYTES):
        while packed:
            frame = frame or decompressor.decompressobj()
            try:
                piece = frame.decompress(packed)
            except zstandard.ZstdError as error:
                raise UnreadableInput(Message("reading.damaged_compression")) from error
            total += len(piece)
            if total > limits.MAX_UNPACKED_BYTES:
                raise OverLimit(Message("reading.stream_too_large", gigabytes=limits.MAX_UNPACKED_BYTES // 2**30))
            limits.check_ratio(total, file.bytes_read)
            yield piece
            packed, frame = (frame.unused_data, None) if frame.eof else (b"", frame)
    if frame:
        raise UnreadableInput(Message("reading.cut_compression"))
