import json
import re
import unicodedata
from pathlib import PureWindowsPath

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from palazzo.exporting.vault import FileNames, write_vault
from palazzo.knowledge.graph.facts import Facts
from palazzo.knowledge.graph.tunnels import Tunnels
from palazzo.store.settings import Profile
from tests.exports import chatgpt_chat, import_chats, write

TITLES = [
    "Café",
    "cafe\u0301",
    "Café (2)",
    "CON",
    "nul.txt",
    "../../up",
    'a: "b"?\n---',
    "...",
    "部署" * 200,
    "x\x85\0",
]


def notes_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes().decode() for path in folder.rglob("*.md")}


@given(st.lists(st.sampled_from(TITLES) | st.text(st.characters(), max_size=300), max_size=12))
def test_names_are_safe_everywhere_and_never_collide(titles):
    names = list(map(FileNames().take, titles))
    assert len({unicodedata.normalize("NFD", name).casefold() for name in names}) == len(titles)
    for name in names:
        assert re.fullmatch(r'(?![. ])[^\x00-\x1f<>:"/\\|?*#^\[\]]+(?<![. ])', name)
        assert len(unicodedata.normalize("NFD", f"{name}.md").encode()) <= 255
        assert not PureWindowsPath(f"{name}.md").is_reserved()


def test_every_room_gets_a_note_with_its_title_and_exact_text(palace, cli, tmp_path):
    texts = [f"  {number}\r\n# <b>*as*</b>\t[[written]] \0🎉\n\n" for number in range(len(TITLES))]
    import_chats(
        palace, *(chatgpt_chat(str(n), text, title=TITLES[n]) for n, text in enumerate(texts)), wing="Facts.md"
    )
    report = json.loads(cli("export", "--format", "markdown", "--output", tmp_path / "vault", "--json").stdout)
    notes = notes_in(tmp_path / "vault")
    contents = notes.pop("Palazzo.md")
    assert report["rooms"] == len(notes) == len(TITLES)
    assert set(re.findall(r"\[\[(.+?)\|", contents)) == set(notes)
    for note in notes.values():
        properties = YAML(typ="safe").load(note.split("\n---\n")[0])
        assert properties["title"] == palace.rooms.get(properties["room_id"]).title
        assert texts[int(properties["conversation_id"])] in note


def test_an_open_code_block_does_not_swallow_the_next_message(palace, tmp_path):
    import_chats(palace, chatgpt_chat("a", "````py\n```\ncut off \ud83d", "```\nwhole\n```", "Thanks"))
    note = notes_in(write_vault(palace.store, tmp_path / "vault").output)["ChatGPT/Chat a.md"]
    assert MarkdownIt().render(note).count("<h3>") == 3
    assert "cut off \\ud83d" in note


def test_facts_tunnels_and_about_me_are_there(palace, tmp_path):
    import_chats(palace, chatgpt_chat("a", "Mira moved to Porto."), chatgpt_chat("b", "Tiles"))
    Facts(palace.store).add("Mira", "lives in", "Porto", valid_from="2024", source_drawer_id="d1")
    Facts(palace.store).add("Ana", "likes", "tea")
    Tunnels(palace.store).create("ChatGPT", "Chat a", "ChatGPT", "Chat b", "same house")
    palace.settings.update(Profile, about_me="I bake.")
    notes = notes_in(write_vault(palace.store, tmp_path / "vault").output)
    assert "- [[ChatGPT/Chat b.md|Chat b]] same house" in notes["ChatGPT/Chat a.md"]
    assert "- Ana → likes → tea\n- Mira → lives\\_in → Porto (from 2024) [[ChatGPT/Chat a.md|" in notes["Facts.md"]
    assert notes["About me.md"] == "I bake."


def test_nothing_in_the_chosen_folder_is_overwritten(palace, cli, tmp_path):
    mine = write(tmp_path / "vault" / "Palazzo.md", "mine")
    outputs = {write_vault(palace.store, mine.parent).output for _ in range(2)}
    assert [output.parent for output in outputs] == [mine.parent] * 2
    for unfit in (mine, palace.store.folder):
        assert cli("export", "--format", "markdown", "--output", unfit).returncode == 2
    assert mine.read_text("utf-8") == "mine"
