"""Looking for erased words and vectors in every file of a palace."""

import subprocess
import sys

import numpy as np

from palazzo.indexing.embedding import STORED_AS
from palazzo.store.database_file import key_of
from palazzo.store.keys.page_cipher import PageCipher
from palazzo.store.layout import ENCRYPTED_NAME
from palazzo.store.raw_pages import PAGE_BYTES
from tests.exports import chatgpt_chat, import_chats

# The keyword index stores only how a word differs from the one before it, so it is their ends that are looked for.
SECRET, TITLE = "zorblaxquith", "Vexmundrok"


def holders(folder, *needles):
    """Names of the files that hold any of these words or bytes, in any letter case, for one who has the key."""
    wanted = [needle[3:].lower().encode() if isinstance(needle, str) else needle for needle in needles]
    found = []
    for path in folder.rglob("*"):
        content = _decrypted(path) if path.name.startswith(ENCRYPTED_NAME) else _read(path)
        if any(needle in content or needle in content.lower() for needle in wanted):
            found.append(path.relative_to(folder).as_posix())
    return found


def _decrypted(path):
    content, cipher = _read(path), PageCipher(key_of(path.parent))
    if path.name.endswith("-wal"):
        frames = range(32, len(content) - PAGE_BYTES - 23, PAGE_BYTES + 24)
        pages = [(content[at + 24 : at + 24 + PAGE_BYTES], int.from_bytes(content[at : at + 4])) for at in frames]
    else:
        starts = range(0, len(content) * (path.name == ENCRYPTED_NAME), PAGE_BYTES)
        pages = [(content[at : at + PAGE_BYTES], at // PAGE_BYTES + 1) for at in starts]
    return b"".join(cipher.decrypted(page, number) for page, number in pages if any(page))


def _read(path):
    # Closing a file in this process would drop the process's locks on it.
    if path.name.startswith("palace.sqlite3"):
        program = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"
        return subprocess.run([sys.executable, "-S", "-c", program, path], capture_output=True, check=False).stdout
    return path.read_bytes() if path.is_file() and path.suffix != ".lock" else b""


def vector_needles(blobs):
    """As the database stores them, and as ChromaDB does."""
    return [form for blob in blobs for form in (blob[:48], np.frombuffer(blob, STORED_AS).astype("<f4").tobytes()[:64])]


def room_titled(palace, title):
    return next(room.room_id for room in palace.rooms.list() if room.title == title)


def secret_chat():
    return chatgpt_chat("secret", f"The safe opens to {SECRET}", "I will keep that in mind.", title=f"{TITLE} safe")


def fill(palace):
    """Returns the secret room, which lies among others."""
    others = [chatgpt_chat(f"c{n}", f"How do I prune quince tree {n}?", "I will keep that in mind.") for n in range(6)]
    import_chats(palace, *others[:3], secret_chat(), *others[3:])
    return room_titled(palace, f"{TITLE} safe")
