import pytest

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.editing import steps, wings
from palazzo.knowledge.graph import fact_edits
from palazzo.knowledge.graph.entities import entities
from palazzo.knowledge.graph.facts import Facts, Statement
from palazzo.knowledge.graph.validity import Validity
from palazzo.store.audience import Audience
from tests.exports import chatgpt_chat, import_chats
from tests.palaces import InternalPalace

ALWAYS = Validity.between(None, None)


def known(store):
    return [(str(fact), fact.valid_from, fact.current) for fact in Facts(store).timeline().items]


def only_id(store):
    (fact,) = Facts(store).timeline().items
    return fact.fact_id


def test_each_change_is_undone_in_turn(palace):
    store, since = palace.store, Validity.between("2020", None)
    changes = [
        lambda: fact_edits.add(store, Statement("Maya", "works at", "Acme"), ALWAYS),
        lambda: fact_edits.edit(store, only_id(store), Statement("Maya", "works at", "Northwind"), since),
        lambda: fact_edits.end(store, [only_id(store)]),
        lambda: fact_edits.remove(store, [only_id(store)]),
    ]
    states = [known(store)]
    for change in changes:
        change()
        states.append(known(store))
    assert states[2:] == [[("Maya → works_at → Northwind", "2020", holds)] for holds in (True, False)] + [[]]
    for state in reversed(states[:-1]):
        steps.undo(store)
        assert known(store) == state


def test_an_edited_fact_stays_as_private_as_its_source_and_goes_with_it(palace):
    import_chats(palace, chatgpt_chat("a", "I take warfarin", title="Doctor"), wing="Health")
    wings.set_private(palace.store, ["Health"], True)
    fact = Facts(palace.store).add("Me", "takes", "warfarin", source_drawer_id="d1")
    fact_edits.edit(palace.store, fact.fact_id, Statement("Me", "takes", "aspirin"), ALWAYS)
    everyone, *named = entities(palace.store)
    assert [each.name for each in named] == ["Me", "aspirin"]
    assert [(told.drawer_id, told.source) for told in everyone.facts] == [("d1", "Doctor")]
    with InternalPalace.open_for(Audience.ASSISTANT, palace.store.folder) as assistant:
        assert known(assistant.store) == entities(assistant.store) == []
    with palace.store.writing() as db:
        db.execute("DELETE FROM drawers")
    assert palace.store.value("SELECT (SELECT count(*) FROM facts) + (SELECT count(*) FROM step_facts)") == 0


def test_what_changes_nothing_is_no_step_and_a_refusal_changes_nothing(palace):
    store, said = palace.store, Statement("Tom", "plays", "cello")
    fact_edits.add(store, said, over := Validity.between(None, "2018"))
    assert fact_edits.edit(store, only_id(store), said, over).step_id is None
    assert fact_edits.end(store, [only_id(store)]).step_id is None
    with pytest.raises(InvalidRequest, match="already"):
        fact_edits.add(store, Statement("tom", "Plays", "cello"), over)
    with pytest.raises(NotFound):
        fact_edits.remove(store, [only_id(store), "f0"])
    assert len(known(store)) == 1
