import json

import pytest

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message, pack
from palazzo.importing.filing import history
from palazzo.maintenance.erase.erasing import erase
from tests.exports import chatgpt_chat, import_chats

TITLE = "Zanzibrook plans"


def saved_receipt(palace):
    return palace.store.value("SELECT receipt FROM imports")


def test_an_erased_title_leaves_the_parameters_and_the_failure_keeps_its_code(palace):
    chats = [chatgpt_chat("a", "one", "two", title=TITLE), chatgpt_chat("b", "three", "four", title="Kept")]
    for chat in chats:
        chat["mapping"][chat["current_node"]]["message"] = 7
    import_chats(palace, *chats)
    assert TITLE in saved_receipt(palace)
    erase(palace.store, ["r1"])
    assert "Zanzibrook" not in saved_receipt(palace)
    erased, kept = (failure.reason for failure in history.past_imports(palace.store)[0].receipt.failed)
    assert (erased.code, erased.params["place"], kept.params["place"]) == ("importing.problem_in", "(erased)", "“Kept”")


@pytest.mark.parametrize(
    "notice",
    [
        f"In “{TITLE}”: a message cannot be read.",
        Message("formats.fact_left_out", subject=TITLE, reason="No."),
        InvalidRequest(Message("base.not_a_date", text=TITLE)).message,
        {"$message": "newer.version", "params": {"title": TITLE}, "text": "Something happened."},
    ],
    ids=["plain text", "quoted by its template", "unseen in its remedy", "unknown code"],
)
def test_an_erased_title_leaves_every_kind_of_saved_notice(palace, notice):
    import_chats(palace, chatgpt_chat("a", "one", title=TITLE), chatgpt_chat("b", "two"))
    with palace.store.writing() as db:
        db.execute("UPDATE imports SET receipt = ?", (json.dumps({"notices": [pack(notice)]}),))
    erase(palace.store, ["r1"])
    assert "Zanzibrook" not in saved_receipt(palace)
    assert len(history.past_imports(palace.store)[0].receipt.notices) == 1
