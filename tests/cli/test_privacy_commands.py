import json

from tests.editing.chats import contents
from tests.knowledge.test_repeats import REPEAT, SAID, all_that_assistants_read, two_chats


def test_private_lists_repeats_and_includes_them_when_asked(cli, palace):
    [room] = two_chats(palace, SAID, REPEAT)
    said = cli("private", room).stdout
    assert "raw onions" in said and "--include-repeats" in said
    assert "raw onions" in all_that_assistants_read(palace)
    result = json.loads(cli("wing", "private", "Private", "--include-repeats", "--json").stdout)
    assert ([place["title"] for place in result["repeats"]], result["repeats_included"]) == (["Other"], True)
    assert "colitis" not in all_that_assistants_read(palace)
    assert "Assistants can now read" in cli("share", room).stderr
    assert "mesalazine" in all_that_assistants_read(palace)


def test_erase_lists_repeats_before_it_erases_them(cli, palace):
    [room] = two_chats(palace, SAID, REPEAT)
    assert "raw onions" in cli("erase", room, "--list-repeats").stdout
    assert len(contents(palace)) == 2
    result = json.loads(cli("erase", room, "--yes", "--include-repeats", "--json").stdout)
    assert (result["rooms"], result["drawers"], len(result["repeats"])) == (1, 3, 1)
    assert contents(palace) == {("ChatGPT", "Other"): ("What do you know?",)}


def test_an_open_wing_with_a_private_name_is_pointed_out(cli, palace):
    [room] = two_chats(palace, SAID, REPEAT)
    assert "`palazzo wing private Private`" in cli("move", room, "--wing", "Private").stderr
    palace.wings.set_private(["Private"], True)
    assert cli("wing", "rename", "Private", "Secret").stderr == ""
    assert "Assistants can read" in cli("wing", "rename", "ChatGPT", "私密").stderr
