import json

import pytest

from palazzo.exporting.jsonl import write_jsonl
from palazzo.knowledge.graph.facts import Facts
from palazzo.knowledge.graph.tunnels import Tunnels
from palazzo.store.audience import Audience
from tests.exports import chatgpt_chat, exported, import_chats, write
from tests.palaces import InternalPalace


@pytest.fixture
def other(tmp_path):
    with InternalPalace.open(tmp_path / "other") as opened:
        yield opened


@pytest.fixture
def linked(palace):
    import_chats(palace, chatgpt_chat("a", "Tiles"))
    import_chats(palace, chatgpt_chat("b", "Mira has asthma."), wing="Health")
    Facts(palace.store).add("Mira", "has", "asthma \ud800", valid_from="2024", source_drawer_id="d2")
    Facts(palace.store).add("Ana", "likes", "tea", valid_to="2025-03")
    Tunnels(palace.store).create("ChatGPT", "Chat a", "Health", "Chat b", "dust \ud800", target_drawer_id="d2")
    with palace.store.writing() as db:
        db.execute("UPDATE wings SET private = 1 WHERE name = 'Health'")
    return palace


def links(palace):
    return [[room.get(key) for key in ("facts", "tunnels", "other_facts")] for room in exported(palace)]


def export_file(palace):
    write_jsonl(palace.store, file := palace.store.folder.parent / "all.jsonl")
    return file


def test_facts_and_tunnels_come_back_with_their_sources(linked, other):
    for _ in range(2):
        assert other.import_paths([export_file(linked)]).failed == []
    assert links(other) == links(linked)
    assert [[len(each or ()) for each in line] for line in links(other)] == [[0, 1, 0], [1, 0, 1]]
    with InternalPalace.open_for(Audience.ASSISTANT, other.store.folder) as seen:
        assert (Facts(seen.store).stats().triples, Tunnels(seen.store).all()) == (1, [])


def test_importing_a_palaces_own_export_undoes_no_later_change(linked):
    file = export_file(linked)
    Tunnels(linked.store).delete(Tunnels(linked.store).all()[0].id)
    Facts(linked.store).invalidate("Mira", "has", "asthma \ud800")
    before = links(linked)
    linked.import_paths([file])
    assert links(linked) == before


def test_facts_are_exported_from_a_palace_with_no_rooms(palace, other):
    Facts(palace.store).add("Ana", "likes", "tea")
    assert other.import_paths([export_file(palace)]).failed == []
    assert (links(other), other.status().rooms) == (links(palace), 0)


def test_a_bad_fact_costs_only_itself(linked, other, tmp_path):
    rooms = exported(linked)
    rooms[0]["facts"] = [{"subject": "x"}, {"subject": "x", "predicate": "y", "object": "z", "valid_to": "soon"}]
    receipt = other.import_paths([write(tmp_path / "bad.jsonl", "\n".join(map(json.dumps, rooms)))])
    assert (receipt.added, links(other)) == (2, links(linked))
    assert [failure.reason.split(":")[0] for failure in receipt.failed] == ["Line 1 has a fact that was left out"] * 2
