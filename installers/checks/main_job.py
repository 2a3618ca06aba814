"""Have an installed `palazzo` do a user's day, in a scratch home."""

import argparse
import json
import shlex
import shutil
import tempfile
from pathlib import Path

from installers.checks.installed import PATIENCE_SECONDS, Installed, confirm, wait_until
from installers.project import ROOT

SAMPLE = ROOT / "resources/sample/conversations.json"
PARAPHRASE, TITLE = "portugal vacation itinerary", "Four days in Lisbon with Mum"
PASSWORD = "一个 long password"
RERANKER = "ms-marco-MiniLM-L6-v2"


def do_main_job(
    palazzo: Installed,
    windowed: Path | None = None,
    model: Path | None = None,
    *,
    is_full: bool = False,
    is_bundle: bool = True,
) -> None:
    export = Path(shutil.copy(SAMPLE, palazzo.home / "我的 chats.json"))
    count = len(json.loads(export.read_bytes()))
    window = palazzo.start("open", export, program=windowed)
    try:
        wait_until(lambda: window.poll() is not None or palazzo.ask("status")["rooms"] == count)
        confirm("the window opens and imports the sample", window.poll() is None)
        confirm("every conversation is there", palazzo.ask("status")["rooms"] == count)
        confirm("keywords miss the paraphrase", TITLE not in palazzo.rooms_found(PARAPHRASE, "keyword"))
        palazzo.ask("index", "--wait")
        confirm("meaning finds it", palazzo.rooms_found(PARAPHRASE, "hybrid")[:1] == [TITLE])
        confirm("an assistant is connected", palazzo.ask("connect", "codex")["connected"])
        confirm("it finds the paraphrase over MCP", TITLE in palazzo.search_as_codex(PARAPHRASE))
        _use_other_features(palazzo)
        if "encrypt" in palazzo.run("--help")[1]:  # Version 0.1, from which upgrades are tried, has less.
            _read_and_sort(palazzo)
            if is_bundle:
                _rerank(palazzo)
            _look_after_palace(palazzo)
        if model and is_full:
            _switch_model(palazzo, model)
        elif model:
            confirm(
                "a model without ONNX is refused, with the reason",
                "full edition" in palazzo.run("models", "add", model)[1],
            )
        (palazzo.home / "texts.json").write_text(json.dumps(_texts(palazzo)))
        confirm("the window is still open", window.poll() is None)
    finally:
        palazzo.ask("quit")
    confirm("the window quits when asked", window.wait(PATIENCE_SECONDS) == 0)


def check_upgraded(palazzo: Installed) -> None:
    """Try a home in which `do_main_job` ran before another version or edition was installed."""
    before = json.loads((palazzo.home / "texts.json").read_bytes())
    confirm("after the upgrade every message is there", before and _texts(palazzo) == before)
    confirm("the connected assistant finds it by keyword", TITLE in palazzo.search_as_codex("Lisbon"))
    if (index := palazzo.ask("status")["index"])["needs_full_edition"]:
        confirm("a model that needs the full edition is explained", "full edition" in index["error"])
        palazzo.ask("models", "use", "all-MiniLM-L6-v2")
    palazzo.ask("index", "--wait")
    confirm("and by meaning", TITLE in palazzo.search_as_codex(PARAPHRASE))
    confirm("the palace is healthy", palazzo.ask("doctor")["healthy"])


def _texts(palazzo: Installed) -> list[str]:
    lines = palazzo.run("export")[1].splitlines()
    return sorted(drawer["text"] for line in lines for drawer in json.loads(line)["drawers"])


def _use_other_features(palazzo: Installed) -> None:
    """Use the features whose libraries nothing before them loads."""
    page = palazzo.home / "recipe.html"
    page.write_bytes("<title>红烧肉</title><p>先把冰糖炒出糖色，再放入五花肉，小火慢炖一个小时。</p>".encode("gb18030"))
    palazzo.ask("import", page)
    confirm("a Chinese web page is read, found and printed", "五花肉" in palazzo.run("search", "冰糖")[1])
    line = {"type": "user", "uuid": "u", "sessionId": "s", "message": {"role": "user", "content": "Feed the axolotl"}}
    (transcript := palazzo.home / "会话.jsonl").write_text(json.dumps(line) + "\n")
    palazzo.run("hook", "claude-code", given=json.dumps({"transcript_path": str(transcript)}))
    confirm("a hook saves a chat", wait_until(lambda: palazzo.rooms_found("axolotl", "keyword")))
    palazzo.ask("index", "--wait")
    for command in (["compress"], ["topics"], ["backup", str(palazzo.home / "backup.zip")], ["doctor"]):
        confirm(f"`palazzo {command[0]}` works", palazzo.ask(*command) is not None)


def _read_and_sort(palazzo: Installed) -> None:
    """Use what needs a library's own data files, or Palazzo's."""
    (note := palazzo.home / "pendulum.md").write_text(
        "A pendulum: $$T = 2\\pi\\sqrt{L/g}$$\n\n```python\nimport math\n```"
    )
    palazzo.ask("import", note)
    room = palazzo.ask("search", "pendulum", "--mode", "keyword")["results"][0]["room_id"]
    page = palazzo.run("export", "--room", room, "--format", "html")[1]
    confirm("maths is drawn, and code is coloured", "image/svg+xml" in page and ">import</span>" in page)
    topics = palazzo.ask("topics", "--theme", "Travel")["topics"]
    confirm("sorting by topic knows its themes", any(TITLE in topic["titles"] for topic in topics))


def _rerank(palazzo: Installed) -> None:
    [reranker] = [entry for entry in palazzo.ask("models", "list")["models"] if entry["name"] == RERANKER]
    answer = palazzo.using(PALAZZO_RERANK="built-in").ask("search", PARAPHRASE)
    confirm("the reranker came with it, and works", reranker["installed"] and not answer["notices"])


def _look_after_palace(palazzo: Installed) -> None:
    """Encrypt, back up, erase, restore and move, with the window open."""
    code = palazzo.ask("encrypt", "--password-stdin", given=PASSWORD)["recovery_code"]
    backup = palazzo.ask("backup")
    confirm("it encrypts, and so do its backups", backup["encrypted"])
    palazzo.ask("lock")
    confirm("an assistant is told that it is locked", "locked" in palazzo.search_as_codex(PARAPHRASE))
    palazzo.ask("unlock", "--password-stdin", given=code)
    _erase_restore_and_move(palazzo, backup["path"])
    palazzo.ask("decrypt", "--password-stdin", given=PASSWORD)
    _erase_restore_and_move(palazzo, palazzo.ask("backup")["path"])


def _erase_restore_and_move(palazzo: Installed, backup: str) -> None:
    palazzo.ask("erase", palazzo.ask("search", "Lisbon")["results"][0]["room_id"], "--yes")
    confirm("a chat is erased", TITLE not in palazzo.rooms_found("Lisbon", "keyword"))
    palazzo.ask("restore", backup)
    confirm("a backup brings it back", TITLE in palazzo.rooms_found("Lisbon", "keyword"))
    [usual] = (path.parent for path in palazzo.home.rglob("palace/palace.sqlite3"))
    for folder in (palazzo.home / "新的 place", usual):
        moved = palazzo.ask("move-palace", folder)["folder"]
        palazzo.ask("index", "--wait")
        is_followed = TITLE in palazzo.search_as_codex(PARAPHRASE)
        confirm("the palace moves, and the assistant follows", Path(moved).name == folder.name and is_followed)


def _switch_model(palazzo: Installed, model: Path) -> None:
    before = {entry["name"] for entry in palazzo.ask("models", "list")["models"]}
    palazzo.ask("models", "add", model)
    [name] = {entry["name"] for entry in palazzo.ask("models", "list")["models"]} - before
    palazzo.ask("models", "use", name)
    palazzo.ask("index", "--wait")
    active = [entry["name"] for entry in palazzo.ask("models", "list")["models"] if entry["active"]]
    confirm("a sentence-transformers model from a folder is in use", name in active)
    confirm("it finds the paraphrase", palazzo.rooms_found(PARAPHRASE, "semantic")[:1] == [TITLE])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the console program")
    parser.add_argument("--window", type=Path, help="the windowed program")
    parser.add_argument("--model", type=Path, help="a sentence-transformers folder to switch to")
    parser.add_argument("--home", type=Path, help="a scratch home that is kept")
    parser.add_argument("--through", type=shlex.split, default=[], help="a command that runs the program")
    parser.add_argument("--upgraded", action="store_true", help="only try a home from before an upgrade")
    parser.add_argument("--full", action="store_true", help="it is the full edition, and must run --model")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        installed = Installed(options.program.absolute(), options.home or Path(scratch), options.through)
        if options.upgraded:
            check_upgraded(installed)
        else:
            window, model = (path and path.absolute() for path in (options.window, options.model))
            do_main_job(installed, window, model, is_full=options.full)
