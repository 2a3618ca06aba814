import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage

from palazzo import Palace
from palazzo.base.errors import InvalidRequest
from palazzo.editing import rooms, steps
from palazzo.editing import wings as tidy_wings
from palazzo.indexing import queue
from palazzo.indexing.spaces import ModelSettings
from palazzo.knowledge.topics import holding
from palazzo.knowledge.topics.clustering import NOWHERE, grouped, ward_groups
from palazzo.knowledge.topics.proposals import accept
from palazzo.knowledge.topics.room_vectors import unit
from palazzo.knowledge.topics.unsorted import TopicSettings, worth_offering
from palazzo.maintenance.erase.erasing import erase
from palazzo.store.settings import PalaceSettings
from tests.exports import import_chats
from tests.knowledge.topics.chats import asked, chats, room_ids, wings

SUBJECTS = ("bake", "dog", "tax")


def suggested(palace, proposal):
    """Each topic by the subjects of its chats."""
    chat_of = {room_id: chat for chat, room_id in room_ids(palace).items()}
    topics = proposal.topics
    return {"+".join(sorted({chat_of[room][:-1] for room in topic.room_ids})): topic for topic in topics}


def sort(palace, proposal, subjects=SUBJECTS):
    """Into wings named for the subjects."""
    topics = suggested(palace, proposal)
    return accept(palace.store, proposal, [replace(topics[subject], name=subject) for subject in subjects])


def test_a_preview_names_each_subject_leaves_misfits_and_moves_nothing(palace, add, propose):
    add(*chats())
    proposal = propose()
    topics = suggested(palace, proposal)
    assert topics.keys() - {"odd"} == set(SUBJECTS)
    assert [topics[subject].name for subject in SUBJECTS] == ["Cooking", "Pets", "Money"]
    assert [len(topics[subject].room_ids) for subject in SUBJECTS] == [6, 6, 6]
    assert proposal == propose()
    assert set(wings(palace).values()) == {"ChatGPT"}


def test_there_is_nothing_to_suggest_without_chats_or_vectors(palace, add, propose):
    assert propose().topics == []
    import_chats(palace, *chats("odd"))
    assert (propose().topics, propose().waiting) == ([], 3)
    add()
    assert propose().waiting == 0


def test_one_undo_takes_back_the_wings_and_what_was_sorted_into_them_later(palace, add, propose, sort_new_rooms):
    add(*chats())
    change = sort(palace, propose())
    add(*chats("tax", numbers=[6, 7]))
    assert sort_new_rooms() == 2
    assert wings(palace)["tax0"] == wings(palace)["tax7"] == "tax"

    assert steps.undo(palace.store).step_id == change.step_id
    add(*chats("dog", numbers=[6]))
    assert sort_new_rooms() == 0
    assert [wing.name for wing in palace.wings.list()] == ["ChatGPT"]


def test_later_chats_wait_for_their_vectors_and_follow_a_renamed_wing(palace, add, propose, sort_new_rooms):
    add(*chats(*SUBJECTS))
    sort(palace, propose(), ["bake", "tax"])
    tidy_wings.rename(palace.store, "tax", "Money")
    import_chats(palace, *chats(*SUBJECTS, numbers=[7]), *chats("odd"))
    assert sort_new_rooms() == 0
    add()
    sort_new_rooms()
    placed = wings(palace)
    assert (placed["bake7"], placed["tax7"]) == ("bake", "Money")
    assert {wing for chat, wing in placed.items() if chat.startswith(("dog", "odd"))} == {"ChatGPT"}


def test_with_sorting_switched_off_later_chats_are_only_suggested(palace, add, propose, sort_new_rooms):
    add(*chats())
    sort(palace, propose())
    PalaceSettings(palace.store).update(TopicSettings, sort_new_rooms=False)
    add(*chats("tax", numbers=[7]))
    assert sort_new_rooms() == 0
    topic = suggested(palace, propose())["tax"]
    assert (topic.name, topic.is_new) == ("tax", False)


def test_the_users_own_choices_stand(palace, add, propose, sort_new_rooms):
    add(*chats())
    ids, proposal = room_ids(palace), propose()
    rooms.move(palace.store, [ids["tax0"]], "Mine")
    accept(palace.store, proposal, proposal.topics)
    rooms.move(palace.store, [ids["tax1"]], "ChatGPT")
    add(*chats("tax", numbers=[6]), wing="Work")
    add(*chats("tax", numbers=[7]))
    rooms.move(palace.store, [room_ids(palace)["tax7"]], "ChatGPT")
    add(*chats())

    assert sort_new_rooms() == 0
    assert "tax" not in suggested(palace, propose())
    assert [wings(palace)[f"tax{number}"] for number in (0, 1, 6, 7)] == ["Mine", "ChatGPT", "Work", "ChatGPT"]


def test_a_sources_wing_is_sorted_after_a_new_name_and_not_after_a_merger(palace, add, propose):
    add(*chats("odd", numbers=[0]))
    tidy_wings.rename(palace.store, "ChatGPT", "My chats")
    assert propose().left == 1
    tidy_wings.create(palace.store, "Work")
    tidy_wings.merge(palace.store, ["My chats"], "Work")
    add(*chats(*SUBJECTS), wing="Work")
    assert (propose().topics, propose().left) == ([], 0)


def test_private_chats_lend_no_words_and_stay_private(palace, add, propose):
    add(*chats("bake", "dog", "odd"))
    add(*chats("tax"), wing="Money")
    tidy_wings.set_private(palace.store, ["Money"], True)
    proposal = propose()
    assert proposal.topics
    assert "tax" not in repr(proposal).lower()

    tidy_wings.set_private(palace.store, ["ChatGPT"], True)
    assert propose().topics == []
    assert accept(palace.store, proposal, proposal.topics).step_id is None
    assert [wing.name for wing in palace.wings.list()] == ["ChatGPT", "Money"]


def test_a_chat_that_may_belong_to_a_private_topic_is_hidden_until_it_is_sorted(palace, add, propose, sort_new_rooms):
    add(*chats())
    sort(palace, propose())
    tidy_wings.set_private(palace.store, ["tax"], True)
    with Palace.open(palace.folder, as_assistant=True) as assistant:
        before = assistant.counts()
        assert "until they are sorted" in import_chats(palace, *chats("tax", "dog", numbers=[7])).notices[0]
        assert sort_new_rooms() == 0 and assistant.counts() == before
        add()
        assert sort_new_rooms() == 2 and assistant.counts()[1] == before[1] + 1
    assert (wings(palace)["tax7"], wings(palace)["dog7"]) == ("tax", "dog")
    assert holding.WING not in [wing.name for wing in palace.wings.list()]


def test_switching_sorting_off_releases_what_waits(palace, add, propose):
    add(*chats())
    sort(palace, propose())
    tidy_wings.set_private(palace.store, ["tax"], True)
    import_chats(palace, *chats("dog", numbers=[7]))
    assert wings(palace)["dog7"] == holding.WING
    palace.topics.set_sort_new_rooms(False)
    assert wings(palace)["dog7"] == "ChatGPT"


def test_erasing_a_topics_chats_leaves_its_name_in_no_file(palace, add, propose, sort_new_rooms):
    add(*chats())
    proposal = propose()
    accept(palace.store, proposal, proposal.topics)
    name = wings(palace)["tax0"].encode()
    erase(palace.store, [room for chat, room in room_ids(palace).items() if chat.startswith("tax")])
    assert [file for file in palace.store.folder.rglob("*") if file.is_file() and name in file.read_bytes()] == []
    add(*chats("dog", numbers=[7]))
    assert sort_new_rooms() == 1


def test_a_bad_name_moves_nothing(palace, add, propose):
    add(*chats())
    proposal = propose()
    with pytest.raises(InvalidRequest):
        accept(palace.store, proposal, [proposal.topics[0], replace(proposal.topics[1], name=" ")])
    assert set(wings(palace).values()) == {"ChatGPT"}


def test_later_chats_are_sorted_in_the_space_of_another_model(palace, add, propose, sort_new_rooms):
    add(*chats())
    sort(palace, propose())
    add(*chats("tax", numbers=[7]))
    space = queue.ensure_space(palace.store, "shorter")
    with palace.store.writing() as db:
        db.execute("UPDATE vectors SET vector = substr(vector, 1, 512), space_id = ?", (space,))
        db.execute("UPDATE room_vectors SET vector = substr(vector, 1, 512), space_id = ?", (space,))
        for table in ("passages", "embedded"):
            db.execute(f"UPDATE {table} SET space_id = ?", (space,))
    PalaceSettings(palace.store).update(ModelSettings, chosen="shorter", serving="shorter")
    assert sort_new_rooms() == 1
    assert wings(palace)["tax7"] == "tax"


def test_sorting_is_offered_once_all_is_indexed_and_until_it_is_answered(palace, add, propose):
    add(*chats(numbers=range(8)))
    import_chats(palace, *asked(late="How do I change a flat tyre?"))
    assert not worth_offering(palace.store)
    add()
    assert worth_offering(palace.store)
    sort(palace, propose(), ["tax"])
    assert not worth_offering(palace.store)


def test_a_declined_offer_comes_back_only_with_many_new_chats(palace, add, monkeypatch):
    monkeypatch.setattr("palazzo.knowledge.topics.unsorted.WORTH_ASKING_AGAIN", 5)
    add(*chats())
    assert worth_offering(palace.store)
    palace.topics.decline_offer()
    add(*chats(numbers=[6]))
    assert not worth_offering(palace.store)
    add(*chats(numbers=[7]))
    assert worth_offering(palace.store)


def test_groups_are_found_among_more_rooms_than_are_sampled():
    random = np.random.default_rng(1)
    known = random.integers(-1, 8, 2500)
    centres = np.vstack([random.normal(size=(8, 384)), np.zeros(384)])
    groups = grouped(unit((centres[known] + random.normal(size=(2500, 384))).astype(np.float32)))
    assert set(groups[known == -1]) == {NOWHERE}
    assert len(set(zip(known, groups, strict=True))) == len(set(groups)) == 9


def test_the_command_previews_then_accepts_with_changes(palace, add, cli, model):
    add(*chats(*SUBJECTS))
    tidy_wings.create(palace.store, "Cooking")
    tidy_wings.set_private(palace.store, ["Cooking"], True)
    shown = cli("topics", "--theme", "Volcanoes").stdout
    assert "Money (6 chats)" in shown and "matches “Volcanoes”" in shown and "private wing “Cooking”" in shown
    assert cli("topics", "--accept", "--skip", "Nothing of the kind").returncode == 2
    assert set(wings(palace).values()) == {"ChatGPT"}
    ran = cli("topics", "--accept", "--json", "--theme", "Rye", "--skip", "Pets", "--rename", "Money", "Tax")
    answer = json.loads(ran.stdout)
    assert set(wings(palace).values()) == {"ChatGPT", "Tax", "Rye"}
    assert answer["moved"] + answer["left"] == 18
    assert json.loads(cli("topics", "--undo", "--json").stdout) == {"moved": answer["moved"]}
    assert cli("topics", "--undo").returncode == 1


@pytest.mark.parametrize(("rows", "count"), [(4, 2), (60, 7), (300, 25)])
def test_wards_method_gives_the_groups_that_scipy_does(rows, count):
    vectors = unit(np.random.default_rng(rows).normal(size=(rows, 12)).astype(np.float32))
    ours, theirs = ward_groups(vectors, count), fcluster(linkage(vectors, "ward"), count, "maxclust")
    assert len(set(zip(ours, theirs, strict=True))) == len(set(ours)) == count
