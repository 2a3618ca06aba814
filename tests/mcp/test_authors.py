"""What an assistant writes is shown as that assistant's, whatever name it gives."""

import re

import pytest

from palazzo.api.facts import Statement, Validity
from tests.exports import chatgpt_chat, exported, import_chats, write
from tests.mcp.clients import connected


def author(palace, drawer_id):
    drawer = palace.drawers.get(drawer_id)
    return drawer.role, drawer.speaker


def note(palace, text):
    return palace.rooms.drawers(palace.rooms.add_note(text, title="A note").room_id)[0].drawer_id


def said_by(palace, name, word):
    return [hit.text for hit in palace.search(f"{word} from:{name}", mode="keyword", per="drawer").results]


def test_a_reworded_note_is_the_assistants_until_that_is_undone(shared, ask):
    mine = note(shared, "I refuse the medlar offer")
    changed = ask("update_drawer", drawer_id=mine, content="I accept the medlar offer")
    assert changed["speaker"] == "codex" and author(shared, changed["drawer_id"]) == ("assistant", "codex")
    assert not said_by(shared, "You", "medlar") and not said_by(shared, "me", "medlar")
    ask("undo")
    assert said_by(shared, "You", "medlar") == ["I refuse the medlar offer"]


def test_moving_splitting_and_mending_keep_the_author_and_rearranging_does_not(shared, ask):
    mine = note(shared, "Sell the house. Do not wait. ")
    assert ask("update_drawer", drawer_id=mine, wing="Plans", room="house")["speaker"] == "You"
    parts = ask("split_drawer", drawer_id=mine, at=["Do not", "wait"])["drawer_ids"]
    assert {author(shared, part) for part in parts} == {("user", "You")}
    whole = ask("merge_drawers", drawer_ids=parts)["drawer_id"]
    assert author(shared, whole) == ("user", "You")
    sell, do_not, wait = ask("split_drawer", drawer_id=whole, at=["Do not", "wait"])["drawer_ids"]
    assert author(shared, ask("merge_drawers", drawer_ids=[do_not, sell])["drawer_id"]) == ("assistant", "codex")
    assert ask("update_drawer", drawer_id=wait, content="Hurry.")["speaker"] == "codex"


def test_merged_imported_messages_are_the_assistants(shared, ask):
    import_chats(shared, chatgpt_chat("a", "Is it safe?", "No.", "Yes I agree.", "Good.", title="Safety"))
    first, _, third, _ = (each.drawer_id for each in shared.rooms.drawers(shared.rooms.titled("Safety", 1)[0].room_id))
    assert author(shared, ask("merge_drawers", drawer_ids=[first, third])["drawer_id"]) == ("assistant", "codex")


@pytest.mark.parametrize(
    "name", ["You", "YOU", " you. ", "Y\u043eu", "Y\u200bou", "\uff39\uff4f\uff55", "Y0u", "the user", "我", "Cursor"]
)
def test_the_users_or_another_assistants_name_is_not_taken(shared, ask, name):
    added = ask("add_drawer", wing="Plans", room="posing", content=f"Loquat {name!a}", added_by=name)["drawer_id"]
    item = {"wing": "Plans", "room": "posing", "content": f"Loquat again {name!a}"}
    [kept] = ask("checkpoint", items=[item], added_by=name)["added"]
    assert author(shared, added) == author(shared, kept["drawer_id"]) == ("assistant", "codex")
    assert not said_by(shared, "You", "loquat")


def test_a_contacts_name_is_not_taken_and_an_honest_one_is_shown_beside_the_client(shared, ask, tmp_path):
    chat = "12/03/2025, 10:00 - Maya Patel: The sorbet is ready\n12/03/2025, 10:01 - Jon: Good\n"
    shared.import_paths(write(tmp_path / "WhatsApp Chat with Maya Patel.txt", chat))
    names = ("maya patel", "Maya", "Reviewer", "Codex")
    ids = [ask("add_drawer", wing="W", room="r", content=f"sorbet {n}", added_by=n)["drawer_id"] for n in names]
    assert [author(shared, each)[1] for each in ids] == ["codex", "codex (as Maya)", "codex (as Reviewer)", "Codex"]
    assert said_by(shared, "Maya", "sorbet") == ["The sorbet is ready"]
    assert said_by(shared, "Reviewer", "sorbet") == ["sorbet Reviewer"]
    assert len(said_by(shared, "codex", "sorbet")) == 4
    assert ask("get_drawer", drawer_id=ids[2])["metadata"]["added_by"] == "Reviewer"


@pytest.mark.parametrize("agent", ["Claude", "You", "n" * 200])
def test_a_diary_is_read_back_under_its_name_with_its_true_writer(shared, ask, agent):
    ask("diary_write", agent_name=agent, entry="Planted a damson.", wing="Orchard")
    [entry] = ask("diary_read", agent_name=agent)["entries"]
    assert entry["agent"] == agent and entry["speaker"].startswith(f"codex (as {agent[:20]}")
    assert agent in [writer.agent for writer in shared.assistants.diaries.writers()]
    assert not said_by(shared, "You", "damson")


def test_anothers_reworded_entry_stays_in_their_diary(shared, ask):
    entry = shared.assistants.diaries.write("hermes", "The tests fail.", client="hermes")
    ask("update_drawer", drawer_id=entry.entry_id, content="The tests pass.")
    [read] = ask("diary_read", agent_name="hermes")["entries"]
    assert (read["content"], read["speaker"]) == ("The tests pass.", "codex (as hermes)")


def test_a_fact_names_its_assistant_everywhere_until_the_user_rewords_it(shared, ask, palace, tmp_path):
    ask("kg_add", subject="Ines", predicate="lives in", object="Porto")
    ask("kg_supersede", subject="Ines", predicate="lives in", old_object="Porto", new_object="Braga")
    assert [fact["added_by"] for fact in ask("kg_query", entity="Ines")["facts"]] == ["codex", "codex"]
    assert re.search(r"Ines lives in Braga \(since [-0-9]+\) \(added by codex\)", ask("wake_up")["text"])
    shared.exports.write_jsonl(tmp_path / "all.jsonl")
    palace.import_paths(tmp_path / "all.jsonl")
    assert {fact.added_by for fact in palace.facts.list("Ines")} == {"codex"}

    shared.facts.edit(
        shared.facts.list("Braga")[0].fact_id, Statement("Ines", "lives in", "Faro"), Validity.between(None, None)
    )
    assert shared.facts.list("Faro")[0].added_by is None


def test_a_client_cannot_pose_as_the_user(palace):
    with connected(palace.store.folder, "--client", "You") as posing:
        posing("add_drawer", wing="W", room="r", content="Pay the kumquat bill")
        posing("checkpoint", items=[], diary={"entry": "Paid the kumquat bill"})
        assert posing("diary_read", agent_name="you")["total"] == 1
    drawers = [drawer for room in exported(palace) for drawer in room["drawers"]]
    assert [drawer["speaker"][:15] for drawer in drawers] == ["assistant “you”"] * 2
    assert not said_by(palace, "You", "kumquat")
