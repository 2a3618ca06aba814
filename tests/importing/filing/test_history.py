import pytest

from palazzo.base.errors import NotFound
from palazzo.base.messages import Message, pack
from palazzo.importing.conversation import ChatMessage, Conversation, ImportOptions, Part
from palazzo.importing.filing import history
from palazzo.importing.filing.import_writer import ImportWriter
from palazzo.importing.receipt import Failure, Receipt, summary_lines
from tests.exports import chatgpt_chat, exported, import_chats, texts, write

PLAIN_RECEIPT = (
    '{"added": 1, "updated": 0, "unchanged": 0, "empty": 0, "erased": 0, "messages": 2,'
    ' "failed": [{"source": "a.json", "reason": "The file is empty."}], "notices": ["1 fact added."],'
    ' "cancelled": false, "documents": 0, "erased_messages": 0}'
)


def file_document(palace, text, *, killed=False):
    writer = ImportWriter(palace.store, ["plan.md"], ImportOptions())
    message = ChatMessage("other", "plan.md", [Part(text)], key="text")
    writer.file([Conversation("Document", "plan", "Notes", [message], "plan", replaces=True)], "plan.md")
    if not killed:
        writer.close()
    return history.newest_id(palace.store)


def shown(palace):
    return [text for (text,) in palace.store.rows("SELECT text FROM visible_drawers WHERE current")]


def test_history_lists_receipts_newest_first(palace, tmp_path):
    receipt = import_chats(palace, chatgpt_chat("a", "one"))
    failure = palace.import_paths(write(tmp_path / "bad.zip", b"PK\x03\x04"))
    file_document(palace, "draft", killed=True)
    past = history.past_imports(palace.store)
    assert [(each.receipt, each.can_undo) for each in past] == [(None, True), (failure, False), (receipt, True)]
    assert past[1].paths == [str(tmp_path / "bad.zip")]


def test_undo_removes_only_what_the_import_added(palace, monkeypatch):
    monkeypatch.setattr(history, "DRAWERS_PER_TRANSACTION", 2)
    import_chats(palace, chatgpt_chat("a", "one"))
    before = exported(palace)
    later = chatgpt_chat("a", "one", "quince"), chatgpt_chat("b", "x", "y", "z")
    import_chats(palace, *later, wing="New")
    newest = history.newest_id(palace.store)
    assert history.undo(palace.store, newest) == 4
    assert exported(palace) == before
    assert palace.status().wings == 1
    assert not palace.search("quince", mode="keyword").results
    assert history.past_imports(palace.store)[0].undone
    assert history.undo(palace.store, newest) == 0
    assert import_chats(palace, *later).messages == 4


def test_undoing_an_earlier_import_keeps_later_messages_and_a_private_wing(palace):
    import_chats(palace, chatgpt_chat("a", "one"), wing="Mine")
    import_chats(palace, chatgpt_chat("a", "one", "two"))
    with palace.store.writing() as db:
        db.execute("UPDATE wings SET private = 1")
    history.undo(palace.store, 1)
    assert texts(exported(palace)[0]) == ["two"]
    history.undo(palace.store, 2)
    assert (palace.status().rooms, palace.store.rows("SELECT name, private FROM wings")) == (0, [("Mine", 1)])


@pytest.mark.parametrize("killed", [False, True])
def test_undo_restores_replaced_text(palace, killed):
    file_document(palace, "first")
    second = file_document(palace, "second")
    history.undo(palace.store, file_document(palace, "third", killed=killed))
    assert shown(palace) == ["second"]
    history.undo(palace.store, file_document(palace, "first"))
    assert shown(palace) == ["second"]
    history.undo(palace.store, second)
    assert shown(palace) == ["first"]


def test_undo_out_of_order_leaves_one_current_text(palace):
    _, second, third = (file_document(palace, text) for text in ("first", "second", "third"))
    history.undo(palace.store, second)
    assert shown(palace) == ["third"]
    history.undo(palace.store, third)
    assert shown(palace) == ["first"]


def test_undo_removes_imported_facts_and_no_others(palace):
    import_chats(palace, chatgpt_chat("a", "one"))
    with palace.store.writing() as db:
        db.executemany(
            "INSERT INTO facts (id, import_id, subject, predicate, object, subject_key, object_key, starts, ends,"
            " confidence, added_at) VALUES (?, ?, 'Ana', 'likes', 'tea', 'ana', 'tea', 0, 1, 1, 0)",
            [("imported", 1), ("told", None)],
        )
    history.undo(palace.store, 1)
    assert palace.store.rows("SELECT id FROM facts") == [("told",)]


def test_undo_of_an_unknown_import(palace):
    with pytest.raises(NotFound):
        history.undo(palace.store, 7)


def test_a_saved_receipt_keeps_its_codes_and_parameters(palace, tmp_path):
    broken = chatgpt_chat("a", "one", "two")
    broken["mapping"]["a-1"]["message"] = 7
    files = [write(tmp_path / "chats.json", [broken]), write(tmp_path / "codex.json", {"turns": []})]
    receipt = palace.import_paths(files)
    saved = history.past_imports(palace.store)[0].receipt
    assert pack(saved) == pack(receipt)
    reason = saved.failed[0].reason
    assert reason.startswith("In “Chat a”: a message cannot be read.")
    assert (reason.code, reason.params["problem"].code) == ("importing.problem_in", "formats.unreadable_node")


def test_a_receipt_that_was_saved_as_plain_sentences_still_shows(palace):
    import_chats(palace, chatgpt_chat("a", "one"))
    with palace.store.writing() as db:
        db.execute("UPDATE imports SET receipt = ?", (PLAIN_RECEIPT,))
    receipt = history.past_imports(palace.store)[0].receipt
    assert (receipt.failed, receipt.notices) == ([Failure("a.json", "The file is empty.")], ["1 fact added."])
    assert summary_lines(receipt) == ["1 conversation added", "2 new messages kept word for word"]


@pytest.mark.parametrize("documents", [0, 1, 5])
def test_every_line_of_a_summary_is_a_message(documents):
    lines = summary_lines(Receipt(1, 1, 1, 1, 1, 2, cancelled=True, documents=documents, erased_messages=1))
    assert len(lines) >= 7 and all(isinstance(line, Message) for line in lines)
