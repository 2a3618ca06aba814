"""Whether an agent's tool call went to Palazzo: to one of its MCP tools, or to its command in a shell."""

import json
import re

TOOLS = (
    r"search|recall|check_duplicate|read_conversation|wake_up|scan_closets|status|reconnect|checkpoint|undo|traverse|mine|sync"
    r"|forget\w{0,20}|kg_\w{1,20}|diary_\w{1,20}|get_(?:aaak_spec|taxonomy|picture)|list_(?:wings|rooms)|graph_stats"
    r"|[a-z]{1,12}_(?:drawer|tunnel|hallway)s?|delete_by_source|hook_settings|memories_filed_away"
)
# Agents put the server's name first: `mcp__server__tool`, `server:tool`, `server-tool` or `mcp_server_tool`.
_NAME = re.compile(
    rf"(?=.{{0,200}}\Z)(?:(?:.*(?:__|[:./ -])|mcp_(?!_).*_)?(?:mem)?palace_(?:{TOOLS})"
    r"|.*palazzo.*palace_\w+|mempalace_\w+)",
    re.IGNORECASE,
)
# Cursor, ChatGPT and Codex's scripts have one tool that calls all others, and name the real one in its arguments.
# A block of a kind that no format knows is stored whole, under that kind.
_FORWARDER = re.compile(
    r"call_?mcp_?tool|use_mcp_tool|mcp|exec|js|api_tool(?:\.call_tool)?|\w{0,20}(?:tool|function)_?(?:call|use)\w{0,20}",
    re.IGNORECASE,
)
_FORWARDED = re.compile(r"""(?:\b(?:toolName|tool_name|tool|name|path)"?: ?"?|\btools\.)([\w./:-]{1,200})""")
_SHELL = re.compile(r"bash|shell|terminal|exec|command", re.IGNORECASE)
_COMMAND_LINE = re.compile(r"^[ \t]{0,9}command: (.*)", re.MULTILINE)
_WORD = re.compile(r""""[^"\n]{0,2000}"|'[^'\n]{0,2000}'|[;&|(`\n]|[^\s;&|(`]+""")
_SEPARATORS = frozenset(";&|(`\n")
_LAUNCHER = re.compile(
    r"(?:ba|z|da)?sh|pwsh|powershell|cmd|sudo|env|time|timeout|exec|uvx?|pipx|run|py|python[\d.]*|do|then|\d+s?"
)
_PROGRAM = re.compile(r"palazzo(?:-cli|-[\w.-]{1,40}\.appimage|\.appimage)?")
_QUOTING_COMMANDS = frozenset(
    {
        "search",
        "ask",
        "show",
        "rooms",
        "facts",
        "activity",
        "wake-up",
        "export",
        "note",
        "status",
        "topics",
        "wing",
        "hook",
    }
)
_LONGEST_COMMAND = 20_000


def is_own_tool(name: str) -> bool:
    return "palace_" in name and _NAME.fullmatch(name) is not None


def is_own_call(name: str, argument: str, text: str) -> bool:
    """`text` is the call's arguments, or the one called `argument` if that is given."""
    if is_own_tool(name):
        return True
    if "palace_" in text and _FORWARDER.fullmatch(name) and any(map(is_own_tool, _FORWARDED.findall(text))):
        return True
    if not _SHELL.search(name) or argument not in ("", "command", "cmd"):
        return False
    return "palazzo" in text[:_LONGEST_COMMAND].lower() and runs_palazzo(text if argument else _command_in(text))


def runs_palazzo(command: str) -> bool:
    """Whether a shell command line runs a Palazzo command that takes or prints the palace's words."""
    state = "program"
    for word in _WORD.findall(command[:_LONGEST_COMMAND].partition("<<")[0]):
        bare = word.strip("\"'")
        program = re.split(r"[/\\]", bare)[-1].lower().removesuffix(".exe")
        if word in _SEPARATORS:
            state = "program"
        elif state == "folder":
            state = "command"
        elif state == "command":
            if bare in _QUOTING_COMMANDS:
                return True
            state = "folder" if bare == "--palace" else "command" if bare.startswith("-") else "other"
        elif state == "program":
            if _PROGRAM.fullmatch(program):
                state = "command"
            elif bare != word and runs_palazzo(bare):
                return True
            elif not (_LAUNCHER.fullmatch(program) or bare.startswith("-") or "=" in bare):
                state = "other"
    return False


def _command_in(arguments: str) -> str:
    try:
        record = json.loads(arguments)
    except (ValueError, RecursionError):
        return found[1] if (found := _COMMAND_LINE.search(arguments)) else arguments
    command = record.get("command") or record.get("cmd") if isinstance(record, dict) else record
    if not isinstance(command, list):
        return str(command)
    # The last word may be a whole command line, given to a shell.
    return (
        " ".join(f'"{word}"' if " " in str(word) else str(word) for word in command)
        + f"\n{command[-1:] and command[-1]}"
    )
