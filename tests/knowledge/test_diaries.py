import pytest

from palazzo.base.errors import InvalidRequest
from palazzo.editing.named_places import set_private
from palazzo.knowledge.diaries import Diaries


def test_a_diary_is_read_by_others_and_found_by_search(palace, assistant):
    Diaries(assistant).write("Claude Code", "Fixed the flaky upload.", "tests")
    Diaries(assistant).write("Codex", "Renamed the parser.")
    Diaries(assistant).write("claude code", " Chose Postgres.\n", wing="Shop")
    page = Diaries(palace.store).read("CLAUDE CODE")
    assert [(e.topic, e.content) for e in page.items] == [
        ("general", " Chose Postgres.\n"),
        ("tests", "Fixed the flaky upload."),
    ]
    assert Diaries(assistant).read("Claude Code", limit=1, offset=1).items == page.items[1:]
    assert Diaries(assistant).read("Claude Code", "shop").items == page.items[:1]
    assert [wing.name for wing in palace.wings.list()] == ["Shop", "wing_claude_code", "wing_codex"]
    assert [hit.wing for hit in palace.search("flaky", mode="keyword").results] == ["wing_claude_code"]


def test_a_private_diary_is_unread_and_its_agent_can_go_on_writing(palace, assistant):
    diaries = Diaries(assistant)
    diaries.write("Codex", "Before.")
    set_private(palace.store, "wing_codex", True)
    assert diaries.read("Codex").total == 0
    diaries.write("Codex", "After.")
    assert (diaries.read("Codex").total, Diaries(palace.store).read("Codex").total) == (0, 2)


@pytest.mark.parametrize(("agent", "entry"), [(" ", "Words."), ("Codex", " ")])
def test_an_entry_needs_an_agent_and_words(palace, agent, entry):
    with pytest.raises(InvalidRequest):
        Diaries(palace.store).write(agent, entry)
