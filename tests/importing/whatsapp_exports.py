"""Invented WhatsApp chats, exported as different phones and settings would write them."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

MARK = "\u200e"
START = datetime(2025, 3, 3, 22, 50)  # noqa: DTZ001 - an export has no zone
WORDS = {
    "en": ("WhatsApp Chat with {}", "Messages and calls are end-to-end encrypted.", "image omitted", "<Media omitted>"),
    "de": (
        "WhatsApp Chat mit {}",
        "Chats sind stets verschlüsselt.",
        "Bild weggelassen",
        "<Medien ausgeschlossen>",
    ),
}
ATTACHED = {"en": ("attached", "file attached"), "de": ("Anhang", "Datei angehängt")}


@dataclass(frozen=True)
class Said:
    minute: int  # After `START`.
    speaker: str
    text: str
    photo: bool = False


@dataclass(frozen=True)
class Phone:
    name: str = "Ana"
    ios: bool = False
    language: str = "en"
    month_first: bool = False
    shift: int = 0  # Minutes.
    media: bool = False
    renamed: dict[str, str] = field(default_factory=dict)

    def export(self, folder: Path, chat: list[Said], *, banner: bool = True) -> Path:
        file_name, encrypted, _, _ = WORDS[self.language]
        opening = f"{self.name}: {MARK}{encrypted}" if self.ios else encrypted
        lines = [self._stamp(chat[0].minute) + opening] if banner else []
        for said in chat:
            start = MARK if self.ios and said.photo else ""
            speaker = self.renamed.get(said.speaker, said.speaker)
            lines.append(f"{start}{self._stamp(said.minute)}{speaker}: {self._text(said, len(lines))}")
        path = folder / str(len(list(folder.iterdir()))) / f"{file_name.format(self.name)}.txt"
        path.parent.mkdir()
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    def _stamp(self, minute: int) -> str:
        time = START + timedelta(minutes=minute + self.shift)
        day = time.strftime("%m/%d/%Y" if self.month_first else "%d/%m/%Y")
        return f"[{day}, {time:%H:%M}:07] " if self.ios else f"{day}, {time:%H:%M} - "

    def _text(self, said: Said, number: int) -> str:
        if not said.photo:
            return said.text
        (_, _, omitted, android_omitted), (attached, android_attached) = WORDS[self.language], ATTACHED[self.language]
        if self.ios:
            label = f"<{attached}: {number:08}-PHOTO.jpg>" if self.media else omitted
            return f"{said.text} {MARK}{label}".lstrip(" ")
        if self.media:
            return f"IMG-{said.minute}-WA0001.jpg ({android_attached})\n{said.text}".strip()
        return android_omitted


# Four days, with midnight close to each evening's talk.
CHAT = [
    Said(0, "Ana", "The results came back this morning"),
    Said(1, "Me", "And what did the doctor say?"),
    Said(1, "Ana", "ok"),
    Said(50, "Ana", "The fence is finished", photo=True),
    Said(80, "Me", "Sleep well, talk tomorrow"),
    Said(1400, "Ana", "My locker code is quokka4471"),
    Said(1402, "Me", "ok"),
    Said(1405, "Ana", "", photo=True),
    Said(2900, "Me", "Did you find the keys?"),
    Said(2901, "Ana", "They were in the other coat"),
]
LATER = [Said(2905, "Me", "Of course they were"), Said(7300, "Ana", "A brand new day with wombats")]
