"""The steps of the walk. Each does one thing to a real palace and the same to the model, and says what it did.

A step that cannot be taken now returns None.
"""

import random
from dataclasses import replace
from itertools import count

from palazzo.api.exports import bundle
from palazzo.api.imports import ImportOptions
from palazzo.daemon.hook_importer import HookImporter
from palazzo.ipc import hook_queue
from tests.palaces import InternalPalace
from tests.privacy.walk.assistant import CLIENT, DIARIST, PREDICATE, InProcess, check_assistant
from tests.privacy.walk.chats import EVERY_MESSAGE_SAYS, TOPICS, Author, Chat, Echo, Phone
from tests.privacy.walk.exports import described, export
from tests.privacy.walk.model import ERASED, OPEN, TRASHED, Fact, Model
from tests.privacy.walk.owner import ECHO, OwnersView, check_files

STEPS = []
NEW_NAMES = ("Sunflower", "Wendeline Oduya", "Captain Heron", "Isolde Brandt", "Quillon", "Marisol Etxeberria")
INSIDE_A_MINUTE = 2  # Between the two people who say the same.


def step(method):
    STEPS.append(method.__name__)
    return method


class Machine:
    def __init__(self, folder, seed):
        self._folder, self._numbers = folder, count(1)
        self.chance = random.Random(seed)
        self._author, self._model = Author(self.chance), Model()
        self._chats = self._first_chats()
        self._diary = Chat("diary", "diary", DIARIST)
        self._exports, self._queued, self._undoable, self._backups = [], {}, [], []
        self._open_palace()
        self._view = self._look()

    def close(self):
        self._ask.close()
        self.palace.close()

    def check(self, ask=None):
        self._view = self._look()
        check_files(self.palace.folder, self._model)
        check_assistant(ask or self._ask, self._view, self._model, self._author.secrets, self.chance)

    # Importing.

    @step
    def import_a_chat(self):
        if chats := [chat for chat in self._chats if not self._model.family(chat)]:
            return self._import(self._export(self.chance.choice(chats)))
        return None

    @step
    def import_the_other_group_of_that_name(self):
        return ", ".join(self._import(self._export(chat)) for chat in self._chats if chat.name == "Family")

    @step
    def more_messages(self):
        chat = self._any_chat("whatsapp", "telegram", "chatgpt", "session")
        return self._import(self._export(self._grown(chat)))

    @step
    def start_inside_a_minute(self):
        return self._import(self._export(self._grown(self._any_chat("whatsapp")), INSIDE_A_MINUTE))

    @step
    def older_export_after_a_newer_one(self):
        chat = self._any_chat("whatsapp", "telegram", "chatgpt")
        older = self._export(chat)
        self._author.edit(self._grown(chat))
        return f"{self._import(self._export(chat))}, then {self._import(older)}"

    @step
    def an_earlier_file_again(self):
        return self._import(self.chance.choice(self._exports)) if self._exports else None

    @step
    def renamed_contact(self):
        chat = self.chance.choice([chat for chat in self._chats if chat.name in chat.voices])
        taken = {each.name for each in [*self._exports, *self._chats] if getattr(each, "chat", each) is not chat}
        chat.name = chat.voices[1] = self.chance.choice(
            [name for name in NEW_NAMES if name not in taken] or [chat.name]
        )
        return self._import(self._export(self._grown(chat)))

    @step
    def shifted_clock(self):
        return self._on_another_phone(lambda phone: {"hours_ahead": self.chance.choice([0, 1, -6, 5.5, 13])})

    @step
    def another_language(self):
        return self._on_another_phone(lambda phone: {"language": "de" if phone.language == "en" else "en"})

    @step
    def the_other_date_order(self):
        return self._on_another_phone(lambda phone: {"month_first": not phone.month_first})

    @step
    def media_left_out_or_put_in(self):
        return self._on_another_phone(lambda phone: {"with_media": not phone.with_media})

    @step
    def undo_an_import(self):
        before, chat = self._model.copied(), self._grown(self._any_chat("whatsapp", "telegram", "chatgpt"))
        known = {past.id for past in self.palace.imports.list()}
        did = self._import(self._export(chat))
        for past in self.palace.imports.list():
            if past.id not in known and past.can_undo:
                self.palace.imports.undo(past.id)
                self._model = before
        return did

    @step
    def bring_back(self):
        erased = [each for each in self._model.conversations.values() if len(each.held) < len(each.said)]
        if chats := [each.chat for each in erased if each.chat is not self._diary]:
            self._undoable.clear()
            return self._import(self._export(self.chance.choice(chats)), bring_back=True)
        return None

    # Assistants.

    @step
    def fork(self):
        parent = self._any_session()
        lines = parent.lines[: self.chance.randint(2, len(parent.lines))]
        inherited = self.chance.choice([len(lines), 0])  # Some versions write the fork's id on the old lines too.
        return self._branch(Chat(self._key("fork"), "session", parent.name, lines=lines, inherited=inherited), parent)

    @step
    def subagent(self):
        parent = self._any_session()
        return self._branch(Chat(self._key("agent"), "session", parent.name, is_subagent=True), parent)

    @step
    def assistant_searches(self):
        arguments = {"query": self.chance.choice([*TOPICS, EVERY_MESSAGE_SAYS]), "limit": 10}
        return self._use_a_tool("search", arguments)

    @step
    def assistant_reads(self):
        tools = [("scan_closets", {}), ("kg_timeline", {}), ("list_drawers", {}), ("wake_up", {})]
        tools += [("read_conversation", {"room_id": room["room_id"]}) for room in self._rooms(private=False)[:4]]
        return self._use_a_tool(*self.chance.choice(tools))

    @step
    def assistant_wakes_up(self):
        return self._turn(Echo(self._key(ECHO), self._ask.wake_up()))

    @step
    def paste_copied_passages(self):
        if not (rooms := self._rooms(private=False, state="active")):
            return None
        room, chat = self.chance.choice(rooms), self._any_chat("chatgpt")
        quotes = self.palace.exports.quotes([d["drawer_id"] for d in room["drawers"] if d["state"] == "active"])
        chat.lines.append(Echo(self._key(ECHO), bundle(quotes, 20_000).text))
        return f"{room['room_id']} into {self._import(self._export(self._grown(chat)))}"

    @step
    def save_what_hooks_queued(self):
        if not self._queued:
            return None
        queued, self._queued = self._queued, {}
        importer = HookImporter(self.palace.store)
        while importer.waiting():
            importer.look()
        for transcript in queued.values():
            self._model.take(transcript)
        return str(list(queued))

    @step
    def write_in_the_diary(self):
        said = self._author.say(self._diary, next_day=True)
        self._ask("diary_write", agent_name=DIARIST, entry=said.text)
        self._model.take(described(self._diary, None, [said]))
        return said.marker

    @step
    def add_a_fact_from_a_message(self):
        if not (messages := self._single_messages(OPEN)):
            return None
        (conversation, said), marker = self.chance.choice(messages), self._author.marker()
        source = self._view.drawer_id(conversation, said)
        self._ask("kg_add", subject=EVERY_MESSAGE_SAYS, predicate=PREDICATE, object=marker, source_drawer_id=source)
        self._model.facts.append(Fact(marker, conversation.key, said.id))
        return f"{marker} from {said.id}"

    @step
    def add_a_fact_about_a_person(self):
        people = [each for each in self._model.present if each.chat.name in each.chat.voices]
        named = [(each.chat, title) for each in people if (title := self._view.room_of[each]["room"].split(" · ")[0])]
        if not named:
            return None
        (chat, name), marker = self.chance.choice(named), self._author.marker()
        self._ask("kg_add", subject=name, predicate=PREDICATE, object=marker)
        self._model.facts.append(Fact(marker, about=chat))
        return f"{marker} about {name}"

    # Tidying.

    @step
    def move(self):
        wing = self.chance.choice(sorted({"Home", "Work", *(each.wing for each in self._model.present)}))
        did = self._tidy(
            self._rooms(state="active"),
            lambda ids: self.palace.rooms.move(ids, wing, expose=True),
            lambda conversations: self._model.move(conversations, wing),
        )
        return did and f"{did} to {wing}"

    @step
    def make_a_conversation_private(self):
        rooms = self._rooms(private=False, state="active")
        return self._tidy(rooms, self.palace.rooms.make_private, lambda each: self._model.set_private(each, True))

    @step
    def share_a_conversation(self):
        return self._tidy(
            self._rooms(private=True, state="active"),
            lambda ids: self.palace.rooms.share(ids, expose=True),
            lambda conversations: self._model.set_private(conversations, False),
        )

    @step
    def make_a_wing_private(self):
        return self._switch_a_wing(True)

    @step
    def share_a_wing(self):
        return self._switch_a_wing(False)

    @step
    def trash_a_conversation(self):
        return self._tidy(self._rooms(state="active"), self.palace.rooms.trash, _setting_trashed(True))

    @step
    def untrash_a_conversation(self):
        return self._tidy(self._rooms(state=TRASHED), self.palace.rooms.untrash, _setting_trashed(False))

    @step
    def trash_a_message(self):
        if not (messages := self._single_messages(OPEN)):
            return None
        (conversation, said), before = self.chance.choice(messages), self._model.copied()
        change = self.palace.rooms.trash([self._view.drawer_id(conversation, said)])
        conversation.removed[said.id] = TRASHED
        return self._recorded(change, before, f"{said.id} in {conversation}")

    @step
    def untrash_a_message(self):
        messages = [(each, said) for each, said in self._single_messages(TRASHED) if not each.trashed]
        if not messages:
            return None
        (conversation, said), before = self.chance.choice(messages), self._model.copied()
        change = self.palace.rooms.untrash([self._view.drawer_id(conversation, said)])
        del conversation.removed[said.id]
        return self._recorded(change, before, f"{said.id} in {conversation}")

    @step
    def undo(self):
        if not self._undoable:
            return None
        step_id, before, after, did = self._undoable.pop()
        self.palace.undo(step_id)
        self._model.undo(before, after)
        return did

    # Erasing, restoring and moving the palace.

    @step
    def erase_a_conversation(self):
        if not (rooms := self._rooms()):
            return None
        room = self.chance.choice(rooms)
        conversations = self._view.conversations_in(room)
        copies = [copy for each in conversations for said in each.held for copy in self._copies_in_forks(each, said)]
        self._erase([room["room_id"]], conversations, copies)
        return str(conversations)

    @step
    def erase_a_message(self):
        messages = self._single_messages(OPEN, "private", TRASHED)
        own = [(each, said) for each, said in messages if said.id.startswith(f"{each.chat.key}-")]
        if not (own := [(each, said) for each, said in own if sum(other is each for other, _ in own) > 1]):
            return None
        conversation, said = self.chance.choice(own)
        self._erase([], [], [(conversation, said), *self._copies_in_forks(conversation, said)])
        return f"{said.id} in {conversation}"

    @step
    def back_up(self):
        self._backups.append((self.palace.backups.create(self._folder / self._key("backup")), self._model.copied()))
        return self._backups[-1][0].path.name

    @step
    def restore(self):
        if not self._backups:
            return None
        backup, model = self._backups[-1]
        self.palace.backups.restore(backup.path)
        self._model = self._model.restored(model)
        self._undoable.clear()
        return backup.path.name

    @step
    def move_by_jsonl(self):
        if self._queued:
            return None
        self.palace.exports.write_jsonl(file := self._folder / f"{self._key('palace')}.jsonl")
        self.close()
        self._open_palace()
        assert not self.palace.import_paths(file).failed
        self._undoable.clear()
        return file.name

    # What the steps share.

    def _first_chats(self):
        chats = [
            Chat("family-a", "whatsapp", "Family", ["Noor", "Ivo", "Tamsin"]),
            Chat("family-b", "whatsapp", "Family", ["Noor", "Greta", "Olaf"]),
            Chat("contact", "whatsapp", "Priya Nair", ["Noor", "Priya Nair"], phone=Phone("ios")),
            Chat("telegram", "telegram", "Bertil Ek", ["Noor", "Bertil Ek"]),
            *(Chat(f"gpt-{n}", "chatgpt", "ChatGPT", title=f"Plans gpt-{n}") for n in "ab"),
            *(Chat(f"session-{name}", "session", name) for name in ("orchard", "lighthouse")),
        ]
        in_both_groups = self._author.marker()
        for chat in chats:
            self._author.say(chat)
            if chat.source == "whatsapp":
                self._author.agree(chat, in_both_groups if chat.name == "Family" else self._author.marker())
            self._author.say(chat, 5 if chat.source == "whatsapp" else 2)
        return chats

    def _open_palace(self):
        self.palace = InternalPalace.open(self._folder / self._key("palace"))
        self._ask = InProcess(self.palace.folder)

    def _look(self):
        view = OwnersView(self.palace, self._model, self._author.repeated)
        view.check()
        return view

    def _key(self, kind):
        return f"{kind}{next(self._numbers)}"

    def _any_chat(self, *sources):
        return self.chance.choice([chat for chat in self._chats if chat.source in sources])

    def _any_session(self):
        return self._any_chat("session").root

    def _grown(self, chat):
        self._author.say(chat, self.chance.randint(1, 2), next_day=self.chance.random() < 0.5)
        return chat

    def _on_another_phone(self, change):
        chat = self._any_chat("whatsapp")
        chat.phone = replace(chat.phone, **change(chat.phone))
        return f"{self._import(self._export(self._grown(chat)))} from {chat.phone}"

    def _export(self, chat, start=0):
        self._exports.append(made := export(chat, self._folder / self._key("export"), start))
        return made

    def _import(self, made, *, bring_back=False):
        receipt = self.palace.imports.run([made.path], ImportOptions(bring_back=bring_back))
        assert not receipt.failed
        is_new = not self._model.family(made.chat)
        self._model.take(made, bring_back=bring_back)
        if receipt.questions:
            # Only a namesake of a hidden chat is in doubt, and it stays private until the user says otherwise.
            assert is_new and made.name == "Family", f"{made.chat} can be told by its messages: {receipt.questions}"
            assert not self.palace.imports.run([made.path], ImportOptions(unsure="different")).questions
            for conversation in self._model.family(made.chat):
                conversation.private = None
        self._view = self._look()
        return f"{made.chat} ({made.path.parent.name}, {made.name}, to {made.said[-1].id} of day {made.said[-1].day})"

    def _branch(self, chat, parent):
        chat.parent = parent
        self._author.say(chat, 2)
        self._chats.append(chat)
        return f"of {parent}: {self._import(self._export(chat))}"

    def _use_a_tool(self, name, arguments):
        [block] = self._ask.reply(name, **arguments).content
        prefix = self.chance.choice(["palace_", "mempalace_"])
        return f"{name} {self._turn(Echo(self._key(ECHO), block.text, prefix + name, arguments))}"

    def _turn(self, echo):
        """An assistant's turn, after which its hook queues the transcript. The service saves it now or later."""
        chat = self.chance.choice([chat for chat in self._chats if chat.source == "session" and not chat.is_subagent])
        chat.lines.append(echo)
        self._author.say(chat)
        self._queued[chat] = export(chat, self._folder / "transcripts")
        hook_queue.enqueue(str(self.palace.folder), CLIENT, str(self._queued[chat].path))
        return f"in {chat}, saved {self.save_what_hooks_queued() if self.chance.random() < 0.5 else 'later'}"

    def _rooms(self, **wanted):
        return [
            room for room in self._view.rooms if wanted.items() <= room.items() and self._view.conversations_in(room)
        ]

    def _single_messages(self, *standings):
        return [
            (conversation, said)
            for conversation in self._model.present
            for said in conversation.held
            if conversation.standing(said.id) in standings and said.marker not in self._author.repeated
        ]

    def _tidy(self, rooms, in_palace, in_model):
        if not rooms:
            return None
        room, before = self.chance.choice(rooms), self._model.copied()
        change = in_palace([room["room_id"]])
        in_model(conversations := self._view.conversations_in(room))
        return self._recorded(change, before, str(conversations))

    def _switch_a_wing(self, private):
        if not (wings := sorted({each.wing for each in self._model.present if each.private != private})):
            return None
        wing, before = self.chance.choice(wings), self._model.copied()
        change = self.palace.wings.set_private([wing], private)
        self._model.set_wing_private(wing, private)
        return self._recorded(change, before, wing)

    def _recorded(self, change, before, did):
        self._view = self._look()
        if change.step_id:
            self._undoable.append((change.step_id, before, self._model.copied(), f"{change.name}: {did}"))
        return did

    def _copies_in_forks(self, conversation, said):
        forks = [other for other in self._model.present if other.chat.parent is conversation.chat]
        return [(fork, said) for fork in forks if said.id in fork.said and fork.standing(said.id) != ERASED]

    def _erase(self, room_ids, conversations, messages):
        erased = self.palace.trash.erase([*room_ids, *(self._view.drawer_id(*message) for message in messages)])
        assert erased.is_finished
        self._model.erase(conversations, messages)
        self._undoable.clear()


def _setting_trashed(trashed):
    def set_trashed(conversations):
        for conversation in conversations:
            conversation.trashed = trashed

    return set_trashed
