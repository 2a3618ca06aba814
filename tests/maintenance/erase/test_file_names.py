"""Once everything from a file is erased, its name, which may be the contact's, is nowhere in the palace."""

import pytest

from palazzo.importing.filing import history
from tests.exports import chatgpt_chat, write, zipped
from tests.maintenance.erase.scanning import holders
from tests.mcp.clients import connected

NAME = "Quillabeth"
# The name is in no message and no title, so only the file ties it to the chat.
SECRET = [chatgpt_chat("secret", "The biopsy was positive", title="Clinic")]
OTHER = [chatgpt_chat("other", "Plant the tulips", title="Garden")]
FAULTY = {"conversations.json": [*SECRET, 7], f"{NAME}.vcf": b"\0\1"}
LAYOUTS = {
    "zip": (f"Chat with {NAME}.zip", "", zipped({"conversations.json": SECRET})),
    "zip with failures and notices": (f"{NAME}.zip", "", zipped(FAULTY)),
    "nested": (f"{NAME}.zip", "", zipped({"export.zip": zipped({"conversations.json": SECRET})})),
    "folder": (NAME, "conversations.json", SECRET),
    "zip in a folder": (NAME, "export.zip", zipped({"conversations.json": SECRET})),
    "file": (f"{NAME}.json", "", SECRET),
}


@pytest.fixture
def other(tmp_path):
    return write(tmp_path / "in/Gardener.zip", zipped({"conversations.json": OTHER}))


@pytest.fixture
def faulty(tmp_path):
    return write(tmp_path / f"in/{NAME}.zip", zipped(FAULTY))


def erase_secret(palace):
    assert holders(palace.store.folder, NAME)
    assert palace.trash.erase([room.room_id for room in palace.rooms.list() if room.title == "Clinic"]).is_finished


def recorded(palace):
    return [path for past in palace.imports.list() for path in past.paths]


@pytest.mark.parametrize("together", [False, True], ids=["alone", "with another"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_name_goes_and_a_reimport_does_not_bring_it_back(palace, tmp_path, other, layout, together):
    name, inside, content = LAYOUTS[layout]
    write((dropped := tmp_path / "in" / name) / inside, content)
    for paths in [[dropped, other]] if together else [[dropped], [other]]:
        palace.imports.add(paths)
    erase_secret(palace)
    assert holders(palace.store.folder, NAME) == []
    assert recorded(palace) == [str(other)]

    new = write(tmp_path / "in/new.json", [chatgpt_chat("new", "Water the roses")])
    assert palace.imports.add([dropped, new] if together else [dropped]).erased == 1
    assert holders(palace.store.folder, NAME) == []
    assert recorded(palace) == [str(new)] * together + [str(other)]


def test_imports_that_added_nothing_or_were_undone(palace, tmp_path, faulty):
    palace.imports.add(write(tmp_path / f"in/{NAME} old.zip", faulty.read_bytes()))
    palace.imports.undo(palace.imports.list()[0].id)
    for path in (faulty, faulty, write(tmp_path / f"copy/{NAME} (1).zip", faulty.read_bytes())):
        palace.imports.add(path)
    unrelated = write(tmp_path / "in/Taxes.zip", b"PK\3\4")
    palace.imports.add(unrelated)
    erase_secret(palace)
    assert holders(palace.store.folder, NAME) == []
    assert recorded(palace) == [str(unrelated)]
    assert palace.imports.list()[0].receipt.failed[0].source == "Taxes.zip"


def test_a_folder_that_holds_more_stays_without_the_name(palace, faulty, other):
    palace.imports.add(other.parent)
    erase_secret(palace)
    assert palace.imports.add(other.parent).failed
    assert holders(palace.store.folder, NAME) == []
    assert set(recorded(palace)) == {str(other.parent)}


def test_the_name_stays_while_anything_from_the_file_does(palace, tmp_path):
    both = write(tmp_path / f"{NAME}.zip", zipped({"export.zip": zipped({"conversations.json": SECRET + OTHER})}))
    palace.imports.add(both)
    erase_secret(palace)
    assert recorded(palace) == [str(both)]


def test_a_watched_place(palace, faulty, other, tmp_path):
    def watch(*paths):
        before = history.newest_id(palace.store)
        palace.imports.add(paths)
        history.credit_to_place(palace.store, before, paths, "downloads", daily=True)

    watch(other)
    watch(faulty)
    erase_secret(palace)
    watch(faulty, new := write(tmp_path / "in/new.json", [chatgpt_chat("new", "Water the roses")]))
    assert holders(palace.store.folder, NAME) == []
    assert [(past.place, past.paths) for past in palace.imports.list()] == [("downloads", [str(other), str(new)])]


def test_an_assistants_import(palace, faulty):
    palace.assistants.permissions.allow_folder(faulty.parent)
    with connected(palace.store.folder) as assistant:
        assistant.reply("mine", source=str(faulty), mode="convos")
    erase_secret(palace)
    assert holders(palace.store.folder, NAME) == []
