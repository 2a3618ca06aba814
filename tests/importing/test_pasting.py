import json

from palazzo.importing.pasting import import_text
from tests.exports import exported, texts


def test_pasted_text_is_a_room_and_shows_in_the_history(palace):
    text = "  Ferry times\r\n\t07:40 \0 and <b>09:15</b>\n"
    assert import_text(palace.store, text).added == 1
    [room] = exported(palace)
    assert (texts(room), room["wing"], room["drawers"][0]["authored_at"]) == ([text], "Notes", None)
    [(paths, receipt)] = palace.store.rows("SELECT paths, receipt FROM imports")
    assert (json.loads(paths), json.loads(receipt)["added"]) == (["Pasted text"], 1)


def test_the_same_text_is_kept_once(palace):
    import_text(palace.store, "Gate code 4417", title="Gate", wing="Home")
    assert import_text(palace.store, "Gate code 4417").unchanged == 1
    assert import_text(palace.store, " \n").empty == 1
    assert [(room["wing"], room["room"]) for room in exported(palace)] == [("Home", "Gate")]
