import json

from palazzo.editing.trash import trash
from palazzo.importing.filing import history
from tests.exports import chatgpt_chat, exported, import_chats


def test_space_comes_back_and_every_original_stays(palace, cli):
    sayings = ["The train leaves at nine", "the train leaves at nine.", "The train leaves at ten", "In the trash"]
    import_chats(palace, *(chatgpt_chat(f"c{n}", text) for n, text in enumerate(sayings)))
    trash(palace.store, ["d4"])
    import_chats(palace, chatgpt_chat("large", " ".join(f"word{n}" for n in range(100_000))))
    history.undo(palace.store, history.newest_id(palace.store))
    before = exported(palace)

    done = json.loads(cli("compress", "--json").stdout)

    assert (done["repeats"], done["closets"]) == (1, 3)
    assert done["bytes_after"] < done["bytes_before"] / 2
    assert exported(palace) == before
    assert palace.store.value("SELECT count(*) FROM closets") == 3
    assert palace.search("ten", mode="keyword").results[0].text == sayings[2]
