import pytest

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.editing import drawers
from palazzo.editing.adding import add_drawer
from palazzo.editing.named_places import set_private
from palazzo.editing.trash import trash
from palazzo.knowledge.graph.facts import Facts
from palazzo.store import writing


@pytest.fixture
def facts(palace):
    return Facts(palace.store)


def objects(page):
    return [fact.object for fact in page.items]


@pytest.mark.parametrize(
    ("start", "end", "as_of", "holds"),
    [
        ("2024-03-01", "2024-03-31", "2024-03-01T00:00:00", True),
        ("2024-03-01", "2024-03-31", "2024-02-29", False),
        ("2024-03-01", "2024-03-31", "2024-03-31", True),
        ("2024-03-01", "2024-03-31", "2024-03-31T23:59:59", True),
        ("2024-03-01", "2024-03-31", "2024-04-01T00:00:00", False),
        ("2024-03-01", "2024-03-01", "2024-03-01", True),
        (None, "2024-03-31T12:00:00Z", "2024-03-31T11:59:59Z", True),
        (None, "2024-03-31T12:00:00Z", "2024-03-31T13:00:00+01:00", False),
        ("1965", "2024", "2024-12-31", True),
        ("1965", "2024-02", "2024-03-01", False),
        ("0001-01-01", "9999-12-31", "2024", True),
    ],
)
def test_a_window_holds_its_start_and_covers_its_last_day(facts, start, end, as_of, holds):
    facts.add("Maya", "works at", "Acme", valid_from=start, valid_to=end)
    assert facts.query("maya", as_of).total == holds


def test_supersede_leaves_neither_gap_nor_overlap(facts):
    facts.add("Maya", "lives in", "Lyon", valid_from="2020-01-01")
    old, new = facts.supersede("MAYA", "lives_in", "lyon", "Porto", "2024-06-01")
    assert (old.standing, new.standing) == ("historical", "active")
    assert objects(facts.query("Maya", "2024-05-31")) == ["Lyon"]
    assert objects(facts.query("Maya", "2024-06-01T00:00:00")) == ["Porto"]
    assert objects(facts.query("Maya")) == ["Porto", "Lyon"]
    assert objects(facts.timeline()) == ["Lyon", "Porto"]
    assert objects(facts.timeline("Maya", limit=1, offset=1)) == ["Porto"]


def test_invalidate_ends_a_fact_at_once_and_it_can_start_again(facts):
    first = facts.add("Maya", "plays", "chess")
    assert facts.add("maya", "Plays", "Chess") == first
    assert not facts.invalidate("Maya", "plays", "chess").current
    assert facts.current().total == 0
    with pytest.raises(NotFound):
        facts.invalidate("Maya", "plays", "chess")
    assert facts.add("Maya", "plays", "chess").fact_id != first.fact_id


def test_direction_and_stats(facts):
    facts.add("Maya", "knows", "Omar")
    facts.add("Omar", "knows", "李雷\0\ud800", valid_to="2001")
    facts.add("Omar", "retires to", "Crete", valid_from="2999")
    assert [(f.direction, f.subject) for f in facts.query("Omar", direction="incoming").items] == [("incoming", "Maya")]
    assert [f.standing for f in facts.query("Omar", direction="outgoing").items] == ["future", "historical"]
    assert objects(facts.query("李雷\0\ud800")) == ["李雷\0\ud800"]
    stats = facts.stats()
    assert (stats.entities, stats.triples, stats.current_facts, stats.expired_facts) == (4, 3, 1, 1)
    assert stats.relationship_types == ["knows", "retires_to"]


@pytest.mark.parametrize(
    "call",
    [
        lambda facts: facts.add(" ", "is", "x"),
        lambda facts: facts.add("a", "is", "x" * 2001),
        lambda facts: facts.add("a", "is", "x", valid_from="soon"),
        lambda facts: facts.add("a", "is", "x", valid_from="2024-02-30"),
        lambda facts: facts.add("a", "is", "x", valid_from="2024", valid_to="2020"),
        lambda facts: facts.supersede("a", "is", "x", "X"),
        lambda facts: facts.query("a", direction="up"),
        lambda facts: facts.timeline(limit=0),
    ],
)
def test_bad_requests_are_refused(facts, call):
    with pytest.raises(InvalidRequest):
        call(facts)
    assert facts.stats().triples == 0


@pytest.mark.parametrize("source", ["source_drawer_id", "source_closet"])
def test_an_assistant_can_neither_detect_nor_change_a_hidden_fact(palace, facts, assistant, note, source):
    theirs = Facts(assistant)

    def probe():
        seen = [theirs.query("Maya"), theirs.timeline(), theirs.current(), theirs.stats()]
        for attempt in (
            lambda: theirs.invalidate("Maya", "takes", "insulin", "2030"),
            lambda: theirs.supersede("Maya", "takes", "insulin", "nothing", "2030"),
            lambda: theirs.add("a", "b", "c", source_drawer_id="d1"),
            lambda: theirs.add("a", "b", "c", source_closet="r1"),
            lambda: theirs.current("Health"),
        ):
            with pytest.raises(NotFound) as refusal:
                attempt()
            seen.append(str(refusal.value))
        return seen

    before = probe()
    added = note("Health", "Visit", "Maya takes insulin.")
    given = added.room_id if source == "source_closet" else added.drawer_id
    hidden = facts.add("MAYA", "takes", "insulin", **{source: given})
    set_private(palace.store, "Health", True)
    assert probe() == before

    own = theirs.add("Maya", "takes", "insulin")
    assert (own.subject, own.fact_id == hidden.fact_id) == ("Maya", False)
    theirs.invalidate("Maya", "takes", "insulin")
    assert facts.current().items == [hidden]


def test_a_fact_goes_with_its_drawer(palace, facts, note):
    facts.add("Maya", "owns", "a kayak", source_drawer_id=note("Home", "Shed", "The kayak is Maya's.").drawer_id)
    with palace.store.writing() as db:
        db.execute("UPDATE drawers SET state = 'trashed'")
        assert facts.stats().entities == 0
        writing.delete_room(db, 1)
    assert palace.store.value("SELECT count(*) FROM facts") == 0


def test_a_fact_outlives_the_tidying_of_its_source_and_follows_it_to_the_trash(palace, facts):
    source = add_drawer(palace.store, "Home", "Notes", "Maya moved. She lives in Lyon.", speaker="Claude").drawer_id
    facts.add("Maya", "lives in", "Lyon", source_drawer_id=source)
    drawers.update_drawer(palace.store, source, text="Maya moved in May. She lives in Lyon.")
    parts = drawers.split(palace.store, source, ["She"]).drawer_ids
    assert objects(facts.query("Maya")) == ["Lyon"]
    trash(palace.store, parts)
    assert objects(facts.query("Maya")) == []


@pytest.mark.parametrize(
    ("asked", "subjects"),
    [
        ("Priya", {"Priya", "Priya Nair"}),
        ("nair", {"Priya Nair", "Anil Nair", "Nair"}),
        ("Priya Nair", {"Priya", "Priya Nair"}),
        ("Pri", set()),
        ("me", {"user"}),
        ("The User", {"user"}),
        ("Jose", {"José Ruiz"}),
        ("小明", {"王小明"}),
    ],
)
def test_a_name_is_forgiven_its_form(facts, asked, subjects):
    for subject in ("Priya", "Priya Nair", "Anil Nair", "Nair", "user", "user manual", "José Ruiz", "王小明"):
        facts.add(subject, "likes", "tea")
    for found in (facts.query(asked), facts.timeline(asked)):
        assert {(fact.subject, fact.direction) for fact in found.items} == {(name, "outgoing") for name in subjects}
