"""Make `whatsapp-6.zip`: a palace in which version 0.1.0 kept, hid and erased WhatsApp chats.

It needs a checkout of commit f64cfe8:

    PYTHONPATH=OLD/core:tests/importing python tests/compatibility/make_whatsapp_palace.py
"""

# ruff: noqa: I001 - these modules belong to another version

import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from palazzo.forgetting import erasing
from palazzo.importing.conversation import ImportOptions
from palazzo.palace import InternalPalace
from whatsapp_exports import CHAT, Phone

with tempfile.TemporaryDirectory() as temporary:
    folder = Path(temporary)
    with InternalPalace.open(folder / "palace") as palace:
        for name in ("Open", "Private", "Erased", "Thinned"):
            chat = [replace(said, text=said.text and f"{said.text} {name}") for said in CHAT]
            path = Phone(name, ios=True, renamed={"Ana": name}).export(folder, chat)
            palace._import([path], ImportOptions())
        with palace.store.writing() as db:
            db.execute("UPDATE wings SET private = name IN ('Private', 'Erased')")
        rooms = palace.store.rows("SELECT 'r' || id FROM rooms WHERE title LIKE 'Erased%'")
        drawers = palace.store.rows(
            "SELECT 'd' || id FROM drawers WHERE text LIKE '%4471 Thinned' OR text LIKE '%finished Thinned%'"
        )
        erasing.erase(palace.store, [one for (one,) in rooms + drawers])
    (folder / "only").mkdir()
    shutil.copy(folder / "palace" / "palace.sqlite3", folder / "only")
    shutil.make_archive(str(Path(__file__).with_name("whatsapp-6")), "zip", folder / "only")
