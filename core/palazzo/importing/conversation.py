"""What every format yields: conversations of messages of parts, links, and reports of what it could not read."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from palazzo.store import origins
from palazzo.store.attachments import Source
from palazzo.store.records import Kind, Role, State

if TYPE_CHECKING:
    from palazzo.importing.readers.input_files import InputFile
    from palazzo.knowledge.graph.facts import Statement
    from palazzo.knowledge.graph.validity import Validity


@dataclass(frozen=True, slots=True)
class AttachedFile:
    name: str
    content: "InputFile | None" = None  # None if the export lacks it.
    media_type: str | None = None  # As the export gives it.


@dataclass(slots=True)
class Part:
    """The text of one drawer. A part with no visible character is left out, and its files go to a neighbour."""

    text: str
    kind: Kind = "speech"
    label: str | None = None  # An attachment's file name, or a tool's name.
    # Only Palazzo's own export knows these two.
    origin: str | None = None
    state: State = "active"
    files: Sequence[AttachedFile] = ()
    sources: Sequence[Source] = ()
    # A message without an id is known by its parts, less those that earlier versions did not read.
    identifies: bool = True

    @property
    def is_empty(self) -> bool:
        return not (self.files or self.text.strip())


@dataclass(slots=True)
class ChatMessage:
    role: Role
    speaker: str
    parts: list[Part]
    authored_at: float | None = None
    id: str | None = None  # The provider's own.
    parent_id: str | None = None
    current: bool = True
    # Stands in for a missing `id`. With neither, the message is known by its time, speaker and text.
    key: str | None = None
    edited: bool | None = None  # None if the source does not tell.
    edited_at: float | None = None

    @property
    def identifying_texts(self) -> list[str]:
        return [part.text for part in self.parts if part.identifies]


@dataclass(slots=True)
class Conversation:
    """What becomes one room, with its messages in reading order."""

    source: str
    key: str  # Unique within the source, and the same in every export of this conversation.
    wing: str
    messages: list[ChatMessage]
    title: str | None = None  # Without one, the room is named after its first words.
    id: str | None = None  # The provider's own.
    source_file: str | None = None
    # True for a document: stored text that is no longer in it is marked as replaced.
    replaces: bool = False
    # Messages that could not be read. The rest is kept, and the receipt names each of these.
    problems: list[str] = field(default_factory=list)
    about_me: str | None = None  # Fills "About me", if that is empty and this room is new.
    # Origins of the rooms that this one continues, stored or erased. If any is private, so is this one.
    continues: list[str] = field(default_factory=list)
    # The origin of its room, once each part has been given the origin that it has or gets in the palace.
    matched_room: str | None = None
    local_ids: bool = False  # Another account or file may use the same ids for another conversation.
    changed_at: float | None = None  # When it was last edited or renamed at its source.
    is_fragment: bool = False  # Found in another conversation's file. It is filed after the whole ones.
    project: str | None = None  # The wing that it gets in place of `wing`, unless that would show what is private.
    stored_drawers: int | None = None  # Its room has this many of the first drawers. The rest go at its end.
    # Only Palazzo's own export knows the rest.
    origin: str | None = None
    state: State = "active"
    private: bool = False
    renamed_to: str | None = None
    pinned: bool = False
    placed_by: str = "import"

    @property
    def room_origin(self) -> str:
        return self.origin or self.matched_room or origins.room_origin(self.source, self.key)


@dataclass(slots=True)
class Line:
    """A message of one part, with its time as the export wrote it."""

    message: ChatMessage
    date: str
    minute: int  # Of the day.


@dataclass(slots=True)
class ChatWithoutIds:
    """A whole chat that can only be known by what is in it. It becomes a room a day once it has been matched."""

    key: str
    name: str
    lines: list[Line]
    # The day that each written date stands for, in every order of day and month that is possible. The first is chosen.
    readings: list[dict[str, str]]
    is_order_open: bool = False  # Neither the file nor the user has settled it.
    order_notice: str | None = None
    heading: ChatMessage | None = None  # What someone typed above the chat.
    former_names: dict[str, str] = field(default_factory=dict)  # By key: what earlier versions called it.


@dataclass(frozen=True, slots=True)
class FoundFact:
    origin: str
    statement: "Statement"
    window: "Validity"
    confidence: float
    message_id: str | None  # Of its source drawer.
    source_closet: str | None
    source_file: str | None
    # Only Palazzo's own export knows the rest.
    drawer_origin: str | None = None
    room_origin: str | None = None
    added_by: str | None = None


@dataclass(frozen=True, slots=True)
class FoundTunnel:
    origin: str
    room_origins: tuple[str, str]
    message_ids: tuple[str | None, str | None]
    label: str
    created_at: float | None
    drawer_origins: tuple[str | None, str | None] = (None, None)  # Only Palazzo's own export knows these.


@dataclass(slots=True)
class Links:
    """Facts and tunnels. They are yielded after the conversations that they point at."""

    facts: list[FoundFact] = field(default_factory=list)
    tunnels: list[FoundTunnel] = field(default_factory=list)
    tombstones: list[str] = field(default_factory=list)  # Only Palazzo's own export has any.


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A record that could not be read. The receipt lists it as a failure."""

    reason: str


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the user should know, though nothing was lost."""

    text: str


Finding = Conversation | ChatWithoutIds | Links | Unreadable | Notice


@dataclass(frozen=True, slots=True)
class ImportOptions:
    wing: str | None = None
    mode: Literal["convos", "projects"] = "convos"
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    # For folders that nobody chose file by file: whatever is not a chat export is skipped without a notice.
    chats_only: bool = False
    bring_back: bool = False  # Import what the user erased earlier, too.
    private: bool = False  # Make `wing` private before anything enters it.
    unsure: Literal["same", "different"] | None = None  # Answers whether a chat is one that the palace knows.
    media: bool = True  # Keep the bytes of pictures and files. Their names are always kept.
