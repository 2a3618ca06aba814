"""What a palace should hold and who may read it, by the manual. It knows nothing of how Palazzo does it.

Where the manual leaves open whether a conversation is private, `private` is None until the user has looked for its
lock. From then on it is held to that.
"""

from copy import copy
from dataclasses import dataclass, field, replace

from tests.privacy.walk.chats import Chat, Said

OPEN, PRIVATE, TRASHED, ERASED = "open", "private", "trashed", "erased"


@dataclass(eq=False)
class Conversation:
    chat: Chat
    day: int
    private: bool | None = None
    trashed: bool = False
    erased: bool = False
    wing: str | None = None  # Where the user last saw it.
    title: tuple[int, str | None] = (0, None)  # The newest, after its age.
    said: dict[str, Said] = field(default_factory=dict)
    removed: dict[str, str] = field(default_factory=dict)  # Single messages that are trashed or erased.

    def __repr__(self):
        return f"{self.chat}/{self.day}"

    @property
    def key(self):
        return self.chat, self.day

    @property
    def held(self):
        return [said for said in self.said.values() if self.standing(said.id) != ERASED]

    def standing(self, said_id):
        if self.erased:
            return ERASED
        return self.removed.get(said_id) or (TRASHED if self.trashed else PRIVATE if self.private else OPEN)

    def copied(self):
        return replace(self, said=copy(self.said), removed=copy(self.removed))


@dataclass(frozen=True)
class Fact:
    """Drawn from a message, or else about the person whom a chat is with."""

    marker: str
    conversation: tuple[Chat, int] | None = None
    said_id: str | None = None
    about: Chat | None = None
    erased: bool = False


@dataclass
class Model:
    conversations: dict[tuple[Chat, int], Conversation] = field(default_factory=dict)
    facts: list[Fact] = field(default_factory=list)
    locks: dict[str, bool] = field(default_factory=dict)  # The wings that the user last saw.
    # A restore or an erasure takes these out of sight, and Palazzo may still remember them.
    once_locked: set[str] = field(default_factory=set)
    once_private: set[Chat] = field(default_factory=set)

    def copied(self):
        conversations = {key: conversation.copied() for key, conversation in self.conversations.items()}
        return replace(self, conversations=conversations, facts=copy(self.facts), locks=copy(self.locks))

    @property
    def present(self):
        return [conversation for conversation in self.conversations.values() if not conversation.erased]

    def family(self, chat):
        """A chat's days, or a session with its forks and subagents."""
        return [other for other in self.conversations.values() if other.chat.root is chat.root]

    def see(self, locks, wings):
        """The user looks at the sidebar: which wings have a lock, and which wing each conversation is in."""
        self.locks = locks
        self.once_locked |= {name for name, is_locked in locks.items() if is_locked}
        for conversation, wing in wings.items():
            conversation.wing = wing
            if conversation.private is None:
                conversation.private = locks[wing]
            if conversation.private:
                self.once_private.add(conversation.chat.root)

    def take(self, export, *, bring_back=False):
        """An import adds only what is new, and the newest wording wins. What was erased stays so, unless asked for."""
        chat, before = export.chat, self.copied()
        for said in export.said:
            key = chat, said.day if chat.has_days else 0
            if key not in self.conversations:
                self.conversations[key] = Conversation(*key, before._privacy_of_new(*key, export.wing))
                self._follow(self.conversations[key])
            conversation = self.conversations[key]
            if bring_back and conversation.erased:
                private = conversation.private or self._privacy_of_returning(before, conversation, export.wing)
                conversation = self.conversations[key] = Conversation(*key, private)
                self._follow(conversation)
            if bring_back and conversation.removed.get(said.id) == ERASED:
                del conversation.removed[said.id], conversation.said[said.id]
            elif not bring_back and said.id not in conversation.said and self._is_erased_in_parent(chat, said):
                conversation.removed[said.id] = ERASED
            if said.edits >= conversation.said.get(said.id, said).edits:
                conversation.said[said.id] = said
            conversation.title = max(conversation.title, (export.changes, export.title), key=lambda title: title[0])

    def set_private(self, conversations, private):
        changed = [conversation for conversation in conversations if conversation.private != private]
        for conversation in changed:
            conversation.private = private
        for conversation in changed:
            self._follow(conversation)
            for other in self.family(conversation.chat):
                if other.erased and other.private and not private:
                    other.private = None

    def move(self, conversations, wing):
        """A wing that is made by moving a private conversation into it is private."""
        self.set_private(conversations, self.locks.get(wing, any(each.private for each in conversations)))

    def set_wing_private(self, wing, private):
        self.set_private([each for each in self.present if each.wing == wing], private)

    def erase(self, conversations=(), messages=()):
        for conversation in conversations:
            conversation.erased = True
        for conversation, said in messages:
            conversation.removed[said.id] = ERASED
        self.facts = [replace(fact, erased=self.fact_standing(fact) == ERASED) for fact in self.facts]

    def undo(self, before, after):
        """What the step changed goes back. What has arrived since may have followed it."""
        back = {True: [], False: []}
        for conversation in self.present:
            was, became = before.conversations.get(conversation.key), after.conversations.get(conversation.key)
            if was is None or was.erased:
                conversation.private = None
                continue
            if was.private != became.private:
                back[was.private].append(conversation)
            if was.trashed != became.trashed:
                conversation.trashed = was.trashed
            for said_id in was.removed.keys() ^ became.removed.keys():
                if conversation.removed.pop(said_id, None) is None:
                    conversation.removed[said_id] = TRASHED
        for private in (False, True):
            self.set_private(back[private], private)

    def restored(self, backup):
        """All goes back to the backup, except that what is private now stays so."""
        model = backup.copied()
        hidden = []
        for conversation in model.present:
            now = self.conversations.get(conversation.key)
            if (now and now.private) or self.locks.get(conversation.wing):
                hidden.append(conversation)
            elif not conversation.private and self._may_be_hidden(conversation.chat, conversation.wing):
                conversation.private = None
        model.set_private(hidden, True)
        return model

    def standings(self):
        """Each marker's standing in every place that it has been imported to."""
        found = {}
        for conversation in self.conversations.values():
            for said in conversation.said.values():
                found.setdefault(said.marker, []).append(conversation.standing(said.id))
        return found | {fact.marker: [self.fact_standing(fact)] for fact in self.facts}

    def fact_standing(self, fact):
        """None for a fact about someone whose chat is only partly private, of which the manual says nothing."""
        if fact.erased:
            return ERASED
        if fact.conversation:
            return self.conversations[fact.conversation].standing(fact.said_id)
        days = [day for day in self.family(fact.about) if not day.erased]
        if days and all(day.private for day in days):
            return PRIVATE
        return None if fact.about in self.once_private or self.once_locked & {day.wing for day in days} else OPEN

    def _privacy_of_new(self, chat, day, wing):
        """Later days, forks, subagents and diary entries are as private as what they continue."""
        if chat.has_days:
            earlier = [other for other in self.family(chat) if other.day < day]
            continued = max(earlier, key=lambda other: other.day, default=None)
        else:
            continued = self.conversations.get((chat.parent, 0))
        if continued and continued.private:
            return True
        if self.locks.get(wing) and not chat.has_days:
            return True
        return None if self._may_be_hidden(chat, wing) else False

    def _privacy_of_returning(self, before, conversation, wing):
        return None if before._may_be_hidden(conversation.chat, wing) else False

    def _may_be_hidden(self, chat, wing):
        family = self.family(chat)
        if any(other.private is not False for other in family) or (chat.root in self.once_private and not family):
            return True
        wings = {wing, *(other.wing for other in family)}
        return any(self.locks.get(name, name in self.once_locked) for name in wings)

    def _follow(self, conversation):
        """A private session takes its forks and subagents along. A private fork may take the rest of its family."""
        chat = conversation.chat
        if chat.source != "session" or conversation.private is False:
            return
        for other in self.family(chat):
            if not other.erased and not other.private:
                other.private = True if conversation.private and other.chat.parent is chat else None

    def _is_erased_in_parent(self, chat, said):
        parent = self.conversations.get((chat.parent, 0))
        return parent is not None and said.id in parent.said and parent.standing(said.id) == ERASED
