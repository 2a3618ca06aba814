"""Make `lived-in.zip`: a home folder on Linux in which version 0.1.0 was used, and what that version read from it.

It is written against that version's own modules and test helpers, so it needs a checkout of commit f64cfe8:

    PYTHONPATH=OLD/core:OLD/app:OLD PALAZZO_MODELS=build/test-models python tests/compatibility/make_lived_in.py
"""

# ruff: noqa: I001 - these modules belong to another version

import json
import os
import shutil
import sys
import zipfile
from pathlib import Path

import msgspec

from palazzo.assistants.activity import Activity
from palazzo.assistants.connections.catalogue import ASSISTANTS, Computer
from palazzo.assistants.connections.connector import Connector
from palazzo.assistants.hooks import notes as hook_notes, saves
from palazzo.assistants.permissions import Permissions
from palazzo.diaries import Diaries
from palazzo.forgetting import erasing
from palazzo.graph.closet_filling import fill_closets
from palazzo.graph.facts import Facts
from palazzo.graph.tunnels import Tunnels
from palazzo.importing import discovery, history
from palazzo.indexing.backends.choice import VectorStoreSettings
from palazzo.indexing.queue import IndexingSettings
from palazzo.indexing.spaces import ModelSettings
from palazzo.keeping import schedule
from palazzo.keeping.backing_up import back_up
from palazzo.models.speed import Speeds
from palazzo.palace import InternalPalace
from palazzo.quoting import QuotingSettings
from palazzo.search.rerankers.choice import RerankSettings
from palazzo.service import hook_queue
from palazzo.settings import Preferences, Profile, Section, UserSettings
from palazzo.text import to_json
from palazzo.tidying import adding, drawers, notes, rooms, steps, trash, wings
from palazzo.topics.unsorted import TopicSettings
from palazzo_app.pages.welcome.progress import Welcomed
from palazzo_app.tray.preferences import TrayPreferences
from tests.exports import chatgpt_chat, exported, write, zipped
from tests.importing.chat_files import AGENT_LINES, NO_PARENT, claude_chat, claude_message, jsonl
from tests.topics import chats as topics

FIXTURE = Path(__file__).with_name("lived-in.zip")
# Every path in the fixture starts with this. Tests replace it.
ROOT = Path("/tmp/palazzo-example")
HOME = ROOT / "home"
DOWNLOADS = HOME / "Downloads"
CHATS = {
    "Floors": ["Which tiles suit a cold kitchen?", "Cork is warm underfoot.", "Order twelve boxes.", "Two are spare."],
    "菜谱": ["红烧肉要放冰糖吗？", "要放 🎉\r\n\0 half a pair: \ud800"],
    "Walks": ["I told Mira and Pavel about the heron.", "They hunt at dawn.", "I asked Mira and Pavel to come."],
    "Trains": ["When does the night train leave?", "At ten.", "And the ferry?", "At noon."],
    "Hotels": ["Is the harbour hotel quiet?", "Mostly."],
    "Dentist": ["My molar needs a crown.", "Ask about porcelain."],
    "Old plans": ["We might buy a canoe.", "Rent one first."],
    "Scraps": ["Never mind the gazebo.", "Very well."],
    "Surprise": ["The party is at the zeppelin museum.", "I will not tell."],
    "Bank": ["Which account pays more?", "The savings one.", "My password is marzipan.", "Please change it."],
}
WHATSAPP = "03/04/26, 09:15 - Mira: The allotment gate is open.\n03/04/26, 09:20 - Pavel: I will bring the spade.\n"
SEARCHES = {
    "keyword": ["冰糖", "heron", "inhaler", "ferry", "bread", "canoe", "gazebo", "café", "kale"],
    "semantic": ["wading bird", "asthma medicine"],
    "hybrid": ["what floor keeps feet warm", "when is the boat"],
}


def write_exports():
    """Returns each file with the wing that it is imported into."""
    chats = [chatgpt_chat(title, *texts, title=title) for title, texts in CHATS.items()]
    said = (
        claude_message("a", NO_PARENT, "human", "The gutter drips."),
        claude_message("b", "a", "assistant", "Seal it."),
    )
    files = {
        "chatgpt.zip": (zipped({"conversations.json": [*chats, *topics.chats("bake", "dog", "tax")]}), None),
        "claude.json": ([claude_chat("c1", *said)], "House"),
        "clinic.json": ([chatgpt_chat("clinic", "My inhaler is the blue one.", title="Clinic")], "Medical"),
        "WhatsApp Chat with Allotment.txt": (WHATSAPP, "Friends"),
        "cut off.json": (json.dumps([chatgpt_chat(key, f"Kite {key} flew.") for key in "ab"])[:-60], "Kites"),
    }
    return {write(DOWNLOADS / name, content): wing for name, (content, wing) in files.items()}


def import_everything(palace, exports):
    for file, wing in exports.items():
        palace.import_paths(file, wing)
    write(HOME / "Projects/shed/plan.md", "# Shed\n\nThe roof needs new felt.\n")
    write(HOME / "Projects/shed/photo.png", b"\x89PNG\r\n\x1a\n\0")
    palace.import_paths(HOME / "Projects/shed", "Shed")
    palace.import_paths(write(DOWNLOADS / "mistake.json", [chatgpt_chat("mistake", "Not my chat.")]))
    history.undo(palace.store, history.newest_id(palace.store))

    transcript = write(HOME / ".claude/projects/orchard/session.jsonl", jsonl(AGENT_LINES["claude_code"]))
    hook_notes.leave_note(str(palace.store.folder), "claude-code", str(transcript))
    hook_queue.SECOND_LOOK_SECONDS, queue = 0, hook_queue.HookQueue(palace.store)
    while queue.waiting():
        queue.look()


def edit(palace):
    store = palace.store

    def room(title):
        return next(line["room_id"] for line in exported(palace) if line["room"] == title)

    def drawer(text):
        return next(d["drawer_id"] for line in exported(palace) for d in line["drawers"] if d["text"] == text)

    erasing.erase(store, [room("Surprise"), drawer("My password is marzipan.")])
    wings.set_private(store, ["Medical"], True)
    wings.rename(store, "Medical", "Health")
    rooms.move(store, [room("Dentist")], "Health")
    rooms.move(store, [room("Floors"), room("菜谱")], "Home")
    wings.merge(store, ["House"], "Home")
    rooms.move(store, [room("Trains"), room("Hotels"), room("Walks")], "Travel")
    rooms.split(store, drawer("And the ferry?"), "Ferries")
    rooms.merge(store, [room("Hotels")], room("Trains"))
    rooms.rename(store, {room("Trains"): "Coast trip"})
    rooms.pin(store, [room("Floors")])
    rooms.set_state(store, [room("Old plans")], "archived")
    trash.discard(store, [room("Scraps"), drawer("Mostly.")])
    drawers.archive(store, [drawer("Two are spare.")])
    drawers.split(store, drawer("Which tiles suit a cold kitchen?"), ["a cold"])
    notes.write(store, "Buy stamps.\nPost the parcel.", title="Errands")
    beds = [adding.add_drawer(store, "Garden", "Beds", text, speaker="codex").drawer_id for text in ("Sow.", "Lift.")]
    [merged] = drawers.merge(store, beds, " ", actor="codex").drawer_ids
    drawers.update_drawer(store, merged, text="Sow kale. Lift onions.", actor="codex")

    Diaries(store).write("codex", "Helped to choose a floor.")
    facts = Facts(store)
    facts.add("Mira", "saw", "a heron", valid_from="2025-06", source_drawer_id=drawer(CHATS["Walks"][0]))
    facts.add("Ana", "lives in", "Porto", valid_from="2020")
    facts.supersede("Ana", "lives in", "Porto", "Braga", "2024-01-01")
    facts.add("Ana", "uses", "an inhaler", source_drawer_id=drawer("My inhaler is the blue one."))
    Tunnels(store).create("Home", "Floors", "Garden", "Beds", "spring jobs")
    Tunnels(store).create("Travel", "Walks", "Health", "Clinic", "bring the inhaler")
    Activity(store).record("codex", "search", "tiles", [drawer("Cork is warm underfoot.")])
    Activity(store).record("cursor", "wake_up")
    rooms.move(store, [room("Bank")], "Money")


def change_settings(palace):
    store, user = palace.store, UserSettings()
    palace.settings.update(Profile, about_me="I bake on Sundays.")
    palace.settings.update(TopicSettings, sort_new_rooms=False)
    palace.settings.update(RerankSettings, model="an-example")
    palace.settings.update(ModelSettings, is_decided=True)
    palace.settings.update(IndexingSettings, paused=False)
    palace.settings.update(VectorStoreSettings, palace_id="0123456789abcdef")
    saves.change_hook_settings(store, silent_save=False, desktop_toast=True)
    Permissions(store).set_access("hermes", read_only=True, essential=True)
    Permissions(store).allow_folder(HOME / "Projects")
    discovery.set_consent(store, "lm-studio", True)
    schedule.set_period(store.folder, "never")
    user.update(Preferences, appearance="dark", language="en")
    user.update(QuotingSettings, characters=4000)
    user.update(Speeds, measured={"an-example": 120.0})
    user.update(TrayPreferences, close_to_tray=False, explained=True)
    user.update(Welcomed, seen=True)


def connect_assistants(folder):
    """Two of them already have settings of the user's own."""
    write(HOME / ".codex/config.toml", '# My own settings\nmodel = "an-example"\n')
    write(HOME / ".claude/settings.json", {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}})
    computer = Computer()
    connector = Connector(folder, computer)
    for assistant in ASSISTANTS.values():
        connector.connect(assistant)
        if assistant.hooks:
            connector.switch_hooks(assistant, auto_save=True, wake_up=True)
    return {
        key: {
            "servers": known.file(computer),
            "hooks": known.hooks and known.hooks.file(computer),
        }
        for key, known in ASSISTANTS.items()
    }


def read_settings(settings, sections):
    kinds = [kind for kind in Section.__subclasses__() if kind.section in sections]
    return {kind.section: msgspec.to_builtins(settings.read(kind)) for kind in kinds}


def read_back(palace):
    store, user_sections = palace.store, json.loads((HOME / ".config/palazzo/settings.json").read_bytes())
    palace_sections = {kind.section for kind in Section.__subclasses__()} - user_sections.keys()
    return {
        "export": exported(palace),
        "facts": Facts(store).timeline().items,
        "imports": history.past_imports(store),
        "activity": Activity(store).entries(),
        "palace_settings": read_settings(palace.settings, palace_sections),
        "user_settings": read_settings(UserSettings(), user_sections),
        "searches": [palace.search(query, mode=mode) for mode, queries in SEARCHES.items() for query in queries],
    }


def snapshot():
    """The home's files, without locks and logs, and with a neutral path for Python."""
    files = [path for path in sorted(HOME.rglob("*")) if path.is_file() and path.suffix not in (".lock", ".log")]
    python = os.fsencode(sys.executable), os.fsencode(ROOT / "python")
    return {path.relative_to(ROOT).as_posix(): path.read_bytes().replace(*python) for path in files}


def main():
    if FIXTURE.exists():
        sys.exit(f"{FIXTURE.name} exists. It stands for palaces that people have, so it is never made again.")
    models = Path(os.environ["PALAZZO_MODELS"]).resolve()
    local_paths = [str(models), sys.prefix, f"{Path.home()}/", *os.environ["PYTHONPATH"].split(os.pathsep)]
    HOME.mkdir(parents=True)
    (ROOT / "models").symlink_to(models)
    for name in set(os.environ) - {"PYTHONPATH", "ORT_DISABLE_TELEMETRY"}:
        del os.environ[name]
    os.environ.update(HOME=str(HOME), PALAZZO_MODELS=str(ROOT / "models"))

    with InternalPalace.open() as palace:
        folder, exports = palace.store.folder, write_exports()
        try:
            palace.pause_indexing(True)
            import_everything(palace, exports)
            edit(palace)
            change_settings(palace)
            fill_closets(palace.store)
            palace.service.stop()
            palace.wait_until_indexed()
            expected = read_back(palace)
        finally:
            palace.service.stop()
    expected |= {"backup": back_up(folder).path, "assistants": connect_assistants(folder)}
    expected |= {"palace": folder, "exports": list(exports.items())}
    files = snapshot()

    with InternalPalace.open() as palace:
        last = steps.undo(palace.store)
        expected["undone"] = {"step_id": last.step_id, "name": last.name, "export": exported(palace)}
        while palace.store.value("SELECT 1 FROM steps WHERE actor IS NULL AND undone_at IS NULL"):
            steps.undo(palace.store)
        expected["all_undone"] = exported(palace)
    files["expected.json"] = to_json(expected)
    shutil.rmtree(ROOT)

    for path in local_paths:
        assert not [name for name, content in files.items() if os.fsencode(path) in content], f"A file names {path}"
    with zipfile.ZipFile(FIXTURE, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    print(f"Made {FIXTURE.name}.")


if __name__ == "__main__":
    main()
