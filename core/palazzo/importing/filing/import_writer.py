"""Filing conversations under one import: its receipt, and its row in the history."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from palazzo.base.errors import InvalidRequest, StorageError, UnreadableInput
from palazzo.base.messages import Message, pack
from palazzo.base.text import to_json, well_formed
from palazzo.importing.conversation import Conversation, ImportOptions, Links
from palazzo.importing.filing import carried_tombstones
from palazzo.importing.filing.conversations import Filed, file_conversation, lift_tombstones
from palazzo.importing.filing.links import Tally, file_links, notices
from palazzo.importing.filing.media_writer import MediaWriter
from palazzo.importing.filing.privacy import ImportPrivacy
from palazzo.importing.filing.sources import Sources
from palazzo.importing.receipt import Failure, Receipt, unexpected
from palazzo.knowledge.graph.facts import Statement
from palazzo.knowledge.graph.private_people import PrivatePeople
from palazzo.store import former_wings, keywords, writing
from palazzo.store.audience import Audience
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings, Profile


class ImportWriter:
    """Writes what one import read, counts it in `receipt`, and saves that in the history on `close`."""

    def __init__(self, store: Store, sources: Sequence[str], options: ImportOptions) -> None:
        if options.private and options.wing is None:
            raise InvalidRequest(Message("importing.private_needs_wing"))
        self.receipt = Receipt()
        self._store = store
        self.sources = Sources(sources, self.receipt)
        self._wing = None if options.wing is None else writing.checked_name(options.wing, "wing")
        self._options = options
        self._privacy = ImportPrivacy(store, options)
        self._exposed_rooms = 0  # What a private import could not hide.
        self._sourceless: list[Statement] = []  # A private import's facts that lie in no room.
        self._id: int | None = None
        self._links: Tally = Counter()
        self.media = MediaWriter(store, self.receipt, self._import_id, keeps=options.media)

    def file(self, conversations: Sequence[Conversation], source: str) -> None:
        """Store them in one transaction, or one by one if any of them fails. A failure names `source`."""
        try:
            outcomes = self._file_together(conversations)
        except StorageError:
            raise
        except Exception as error:  # noqa: BLE001 - one conversation must not cost the others
            if len(conversations) > 1:
                for conversation in conversations:
                    self.file([conversation], source)
                return
            self._note_problems(conversations[0], source)
            cause = error.message if isinstance(error, UnreadableInput) else unexpected(error)
            reason = Message("importing.conversation_left_out", title=_title(conversations[0]), reason=cause)
            self.receipt.failed.append(Failure(source, reason))
            return
        for conversation, filed in zip(conversations, outcomes, strict=True):
            self._note_problems(conversation, source)
            self._count(conversation, filed)
        self.media.take(file for filed in outcomes for file in filed.files)

    def link(self, links: Links) -> None:
        if self._options.bring_back:
            with self._store.writing(durable=False) as db:
                lift_tombstones(db, [fact.origin for fact in links.facts])
        self._links += file_links(self._store, links, self._import_id)
        carried = carried_tombstones.take_in(self._store, links.tombstones)
        self.receipt.notices += [notice for notice in carried if notice not in self.receipt.notices]
        if self._options.private:
            self._sourceless += [
                f.statement for f in links.facts if not (f.message_id or f.drawer_origin or f.room_origin)
            ]

    def close(self) -> None:
        """Save the receipt. This durable write also makes every conversation before it durable."""
        self.receipt.notices += [*notices(self._links), *self.media.notices()]
        if self._exposed_rooms:
            self.receipt.notices.append(Message("importing.not_hidden", count=self._exposed_rooms))
        if self._sourceless:
            people = PrivatePeople(self._store)
            if exposed := sum(not people.named_in([fact.subject, fact.object]) for fact in self._sourceless):
                self.receipt.notices.append(Message("importing.facts_not_hidden", count=exposed))
        hidden, paths, kept = self._privacy.notices(), self.sources.paths(), self.sources.receipt()
        kept = replace(kept, notices=[*kept.notices, *hidden])
        if self._store.audience is Audience.OWNER:  # An assistant must not learn that anything is hidden.
            self.receipt.notices += hidden
        if self._id is not None or (paths and (self.receipt.updated or self.receipt.failed or hidden)):
            with self._store.writing() as db:
                sql = "UPDATE imports SET paths = ?, receipt = ? WHERE id = ?"
                db.execute(sql, (*(to_json(pack(value)).decode() for value in (paths, kept)), self._import_id()))

    def _file_together(self, conversations: Sequence[Conversation]) -> list[Filed]:
        for conversation in conversations:
            if self._wing:
                conversation.wing, conversation.project = self._wing, None
            conversation.private |= self._options.private
        committed_id = self._id
        try:
            with self._store.writing(durable=self._options.private) as db, keywords.postponed(db):
                self._hide_wing(db)
                with self._privacy.following(db, conversations):
                    filed = [
                        file_conversation(self._store, each, self._import_id, self._options) for each in conversations
                    ]
        except BaseException:
            self._id = committed_id  # A failed transaction takes a new row with it.
            raise
        self._privacy.count_committed()
        return filed

    def _hide_wing(self, db: Connection) -> None:
        """Make a private import's wing private, if it exists. A new one is made so with its first room."""
        if self._options.private and (wing := former_wings.filing_wing(db, self._wing or "")):
            writing.update_wing(db, wing, private=True, alias=None)

    def _note_problems(self, conversation: Conversation, source: str) -> None:
        for problem in conversation.problems:
            reason = Message("importing.problem_in", place=_title(conversation), problem=problem)
            self.receipt.failed.append(Failure(source, reason))

    def _count(self, conversation: Conversation, filed: Filed) -> None:
        receipt = self.receipt
        setattr(receipt, filed.outcome, getattr(receipt, filed.outcome) + 1)
        receipt.messages += filed.messages
        receipt.erased_messages += filed.erased_messages
        receipt.documents += conversation.replaces
        self._exposed_rooms += filed.exposed
        # Assistants read "About me".
        if conversation.about_me and filed.outcome == "added" and not self._privacy.hides(conversation):
            self._offer_about_me(conversation.about_me)

    def _offer_about_me(self, text: str) -> None:
        settings = PalaceSettings(self._store)
        with self._store.writing():
            if not settings.read(Profile).about_me.strip():
                settings.update(Profile, about_me=well_formed(text))
                self.receipt.notices.append(Message("importing.about_me_filled"))

    def _import_id(self) -> int | None:
        """The import's id. Its row is made with the first write, so that an unchanged re-import writes nothing."""
        if self._id is None:
            with self._store.writing() as db:
                sql = "INSERT INTO imports (started_at, paths) VALUES (?, ?)"
                self._id = db.execute(sql, (time.time(), to_json(self.sources.so_far()).decode())).lastrowid
        return self._id


def _title(conversation: Conversation) -> Message:
    return Message("importing.quoted", text=(conversation.title or conversation.key)[:80])
