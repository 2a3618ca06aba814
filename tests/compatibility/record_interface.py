"""Record the public interface of whichever `palazzo` is importable: commands, `Palace` and MCP tools.

When a version is released, run this from the repository's root with PALAZZO_MODELS set, and commit the file:

    python -m tests.compatibility.record_interface tests/compatibility/interface-X.jsonl

With another checkout's `core` and `app` on PYTHONPATH, it records that version. It names none of Palazzo's modules.
A line holds a part of the interface, a subject in it, and one fact with its value.
Calls are made on the palace in `lived-in.zip`.
"""

import inspect
import json
import os
import runpy
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from unittest import mock

import click

import palazzo
from tests.compatibility import lived_in

PREFIXES = {"palace_": [], "mempalace_": ["--mempalace-names"]}
# Objects under these keys map the user's own names to values.
MAPS = ("wings", "rooms", "taxonomy", "taxonomy.*", "by_source", "unresolved_by_source", "rooms_per_wing")
TYPES = (bool, int, float, str, dict, list, tuple)

# `~` stands for the home folder, and `|` for a space within an argument.
INDEPENDENT_CALLS = (
    "status",
    "search heron",
    "search heron --limit 0",
    "search heron --since someday",
    "no-such-command",
    "wake-up",
    "topics",
    "models",
    "backup --list",
    "daemon status",
    "connect other",
    "connect nobody",
    "erase r1",
    "erase r999 --yes",
    "restore ~/Downloads/claude.json",
    "export",
    "export --output ~/export.jsonl",
    "export --format markdown --output ~/vault",
    "hook codex",
)
CALLS_IN_ORDER = (
    "import ~/Downloads/cut|off.json ~/Projects/shed",
    "mine ~/Projects/shed --mode projects",
    "sweep ~/.claude/projects",
    "topics --accept",
    "topics --undo",
    "disconnect codex",
    "connect codex --auto-save --wake-up",
    "backup ~/saved.palazzo-backup",
    "erase r3 --yes",
    "restore ~/saved.palazzo-backup",
    "closets",
    "compress",
    "doctor",
    "index --pause",
    "quit --disconnect",
)
CALLS_WITH_MODEL = ("index --wait", "service start")

FACT = {"subject": "Pavel", "predicate": "works_at"}
NOTE = {"wing": "Garden", "room": "Floors", "content": "Lay gravel. Rake it."}
ITEMS = [NOTE, NOTE | {"content": "Edge the lawn."}, NOTE | {"content": " "}]
TOOL_CALLS = (
    *((name, {}) for name in ("status", "list_wings", "list_rooms", "get_taxonomy", "reconnect", "wake_up")),
    *((name, {}) for name in ("scan_closets", "get_aaak_spec", "memories_filed_away", "kg_stats", "kg_timeline")),
    ("search", {"query": "cold kitchen", "limit": 1}),
    ("search", {"query": "accountant", "wing": "ChatGPT", "since": "2020-01-01", "before": "2100-01-01"}),
    ("check_duplicate", {"content": "Cork is warm underfoot."}),
    ("read_conversation", {"drawer_id": "d2", "after": 0}),
    ("get_drawer", {"drawer_id": "d1"}),
    ("get_drawers", {"drawer_ids": ["d2", "d70", "d999"]}),
    ("list_drawers", {"limit": 10}),
    ("add_drawer", NOTE | {"source_file": "garden.md"}),
    ("checkpoint", {"items": ITEMS, "diary": {"agent_name": "codex", "entry": "Planned a path."}}),
    ("delete_by_source", {"source_file": "garden.md"}),
    ("update_drawer", {"drawer_id": "d80", "content": "Sow leeks."}),
    ("split_drawer", {"drawer_id": "d3", "at": ["twelve"]}),
    ("merge_drawers", {"drawer_ids": ["d74", "d75"]}),
    ("archive_drawers", {"drawer_ids": ["d11"]}),
    ("delete_drawer", {"drawer_id": "d12"}),
    ("delete_drawers", {"drawer_ids": ["d13", "d999"]}),
    ("undo", {}),
    ("kg_add", FACT | {"object": "Mill", "valid_from": "2020-01-01", "source_drawer_id": "d7"}),
    ("kg_supersede", FACT | {"old_object": "Mill", "new_object": "Forge", "at": "2023-01-01"}),
    ("kg_add", FACT | {"object": "Harbour", "valid_from": "2100-01-01"}),
    ("kg_query", {"entity": "Pavel"}),
    ("kg_invalidate", FACT | {"object": "Forge"}),
    ("create_tunnel", {"source_wing": "Home", "source_room": "r1", "target_wing": "Travel", "target_room": "r3"}),
    ("traverse", {"start_room": "r1"}),
    ("follow_tunnels", {"wing": "Home", "room": "Floors"}),
    *((name, {}) for name in ("find_tunnels", "graph_stats", "list_tunnels", "list_hallways")),
    ("diary_write", {"agent_name": "codex", "entry": "Ordered gravel."}),
    ("diary_read", {"agent_name": "codex"}),
    ("hook_settings", {"desktop_toast": False}),
)


def add_shape(facts, value, path="result"):
    """Add the path of every key, item and attribute within the value, with the types met there. Null has none."""
    kind = next((kind.__name__ for kind in TYPES if isinstance(value, kind)), "object")
    facts[path] = sorted({*facts.get(path, []), *([] if value is None else [kind])})
    if kind in ("list", "tuple"):
        parts = [(f"{path}[]", item) for item in value]
    elif kind == "dict":
        parts = [
            (f"{path}.{'*' if path.removeprefix('result.') in MAPS else key}", item) for key, item in value.items()
        ]
    elif kind == "object":
        parts = [(f"{path}.{name}", getattr(value, name)) for name in dir(value) if not name.startswith("_")]
    else:
        parts = []
    for place, part in parts:
        if not callable(part):
            add_shape(facts, part, place)
    return facts


def commands():
    """Every command's arguments and flags, from the Click group that the program runs."""
    intercepted = mock.patch.object(click.Command, "main", autospec=True, side_effect=SystemExit)
    with intercepted as main, mock.patch.object(sys, "argv", ["palazzo"]), suppress(SystemExit):
        runpy.run_module("palazzo", run_name="__main__")
    return dict(_commands("palazzo", main.call_args.args[0], None))


def _commands(name, command, parent):
    context = click.Context(command, parent, **command.context_settings)
    facts, position = {"required": []}, 0
    for parameter in command.get_params(context):
        info = parameter.to_info_dict()
        position += isinstance(parameter, click.Argument)
        labels = [*info["opts"], *info["secondary_opts"]] if "is_flag" in info else [f"argument {position}"]
        for label in labels:
            facts[f"{label} takes"] = 0 if info.get("is_flag") else info["nargs"]
            facts |= {f"{label} repeats": True} if info["multiple"] else {}
            facts |= {f"{label} {key}": info["type"][key] for key in ("choices", "min", "max") if info["type"].get(key)}
            if info["required"]:
                facts["required"].append(label)
            else:
                facts[f"{label} default"] = repr(info["default"])
    yield name, facts
    for child in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from _commands(f"{name} {child}", command.get_command(context, child), context)


def command_results(home, folder):
    """The exit status and the JSON of a call of every command that ends by itself, and what `Palace` returns."""
    without_model = {name: value for name, value in os.environ.items() if name != "PALAZZO_MODELS"}

    def run(call, environment=without_model):
        words = [word.replace("|", " ").replace("~", str(home)) for word in call.split()]
        command = [sys.executable, "-m", "palazzo", "--palace", folder, "--json", *words]
        done = subprocess.run(command, input=b"{}", capture_output=True, env=environment, timeout=300, check=False)
        facts = {"exit status": done.returncode}
        for line in done.stdout.splitlines():
            add_shape(facts, json.loads(line))
        return f"running {call}", facts

    with ThreadPoolExecutor(4) as pool:
        results = dict(pool.map(run, INDEPENDENT_CALLS))
    results.update(map(run, CALLS_IN_ORDER))
    results.update(run(call, os.environ) for call in CALLS_WITH_MODEL)
    results |= _python_results(home, folder)
    results.update([run("service stop")])

    with Path(folder, "palace.sqlite3").open("r+b") as database:
        database.write(bytes(100))
    results.update((f"{name}, on a damaged palace", facts) for name, facts in map(run, ("status", "doctor --repair")))
    return results


def _python_results(home, folder):
    with palazzo.Palace.open(folder) as palace:
        results = {
            "wait_until_indexed": palace.wait_until_indexed(),
            "status": palace.status(),
            "search": palace.search("accountant"),
            "import_paths": palace.import_paths([home / "Downloads/cut off.json", home / "Projects/shed"]),
        }
        facts = {f"calling Palace.{name}": add_shape({}, result) for name, result in results.items()}
        try:
            palace.search("heron", since="someday")
        except palazzo.PalaceError as error:
            shape = add_shape({}, {"cause": error.cause, "remedy": error.remedy})
            facts["a wrong call of Palace"] = shape | {"is a ValueError": isinstance(error, ValueError)}
    return facts


def python_api():
    """The exported names, and the parameters of their public methods."""
    error = palazzo.PalaceError(cause="It broke.", remedy="Mend it.")
    record = {
        "import palazzo": {"__all__": list(palazzo.__all__), "__version__": [type(palazzo.__version__).__name__]},
        "PalaceError": _parameters(palazzo.PalaceError) | {"reads": repr([str(error), error.cause, error.remedy])},
    }
    for name, method in inspect.getmembers(palazzo.Palace, inspect.isroutine):
        if callable(method) and (not name.startswith("_") or name in ("__enter__", "__exit__")):
            record[f"Palace.{name}"] = _parameters(method)
    return record


def _parameters(function):
    facts = {"required": []}
    for position, (name, parameter) in enumerate(inspect.signature(function).parameters.items()):
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        ways = ["by name"] * (parameter.kind != parameter.POSITIONAL_ONLY)
        facts[name] = ways + [f"at {position}"] * (parameter.kind != parameter.KEYWORD_ONLY)
        if parameter.default is parameter.empty:
            facts["required"].append(name)
        else:
            facts[f"{name} default"] = repr(parameter.default)
    return facts


def tools(home, folder, prefix, accepted=None):
    """Every MCP tool's input schema, annotations and result. The subjects do not name the prefix.

    `accepted` has the whole schemas by name, for a server that lists less than it takes.
    """
    accepted = accepted or {}
    arguments = ["-m", "palazzo", "--palace", folder, "mcp", "--client", "codex", *PREFIXES[prefix]]
    environment = {name: value for name, value in os.environ.items() if name != "PALAZZO_MODELS"}
    with lived_in.mcp_client(sys.executable, arguments, environment, prefix) as ask:
        record = {}
        for name, tool in ask.tools().items():
            assert name.startswith(prefix), name
            annotations = tool.annotations.model_dump(by_alias=True)
            record[f"tool {name.removeprefix(prefix)}"] = annotations | dict(
                _schema(accepted.get(name.removeprefix(prefix), tool.input_schema), "input")
            )

        def call(name, arguments):
            result = ask(name, **arguments)
            add_shape(record[f"tool {name}"], result)
            return result

        latest = {name: call(name, arguments) for name, arguments in TOOL_CALLS}
        call("delete_tunnel", {"tunnel_id": latest["create_tunnel"]["id"]})
        call("delete_hallway", {"hallway_id": latest["list_hallways"]["hallways"][0]["id"]})
        (shed := home / "Projects/shed/tools.md").write_text("A saw.")
        for dry_run in (True, False):
            call("mine", {"source": str(shed.parent), "dry_run": dry_run})
        shed.unlink()
        call("sync", {"apply": True})
        failure = ask.reply("get_drawer", drawer_id="d999")
        record["a tool that fails"] = add_shape({"isError": failure.is_error}, failure.structured_content)
    return record


def _schema(schema, path):
    implied = {"required": []} if "properties" in schema else {}
    for key, value in (implied | schema).items():
        if key == "properties":
            for name, part in value.items():
                yield from _schema(part, f"{path}.{name}")
        elif key == "items":
            yield from _schema(value, f"{path}[]")
        elif key != "description":
            yield f"{path} {key}", repr(value) if key == "default" else value


def breaches(released, present):
    """What the present record takes away from the released one. Lists may grow, except those of what is required."""
    for subject, facts in released.items():
        if subject not in present:
            yield f"{subject}: gone"
            continue
        for name, was in facts.items():
            if name not in present[subject]:
                yield f"{subject}: {name} is gone"
            elif not _holds(name, was, now := present[subject][name]):
                yield f"{subject}: {name} was {was}, and is {now}"


def _holds(name, was, now):
    if not isinstance(was, list):
        return now == was
    fewer, more = (now, was) if name.split()[-1] == "required" else (was, now)
    return all(item in more for item in fewer)


def _in_new_home(record, *arguments):
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch).resolve()
        kept = {
            name: os.environ[name] for name in ("PATH", "PYTHONPATH", "ORT_DISABLE_TELEMETRY") if name in os.environ
        }
        models = str(Path(os.environ["PALAZZO_MODELS"]).resolve())
        with mock.patch.dict(os.environ, kept, clear=True, HOME=scratch, USERPROFILE=scratch, PALAZZO_MODELS=models):
            return record(home, lived_in.unpack(home)["palace"], *arguments)


def main(output):
    print(f"Recording {palazzo.__file__}")
    usual, other = (_in_new_home(tools, prefix) for prefix in PREFIXES)
    assert usual == other, "The tools differ between prefixes."
    assert not [name for name, facts in usual.items() if "result" not in facts], "Add new tools to TOOL_CALLS."
    parts = {"commands": commands(), "results": _in_new_home(command_results), "python": python_api(), "tools": usual}
    lines = [
        json.dumps([part, subject, name, value], ensure_ascii=False)
        for part, record in parts.items()
        for subject, facts in record.items()
        for name, value in facts.items()
    ]
    Path(output).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
