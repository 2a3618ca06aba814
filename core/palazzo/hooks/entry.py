# Importing pathlib would cost a hook as much as all its work.
# ruff: noqa: PTH100, PTH110, PTH111, PTH118, PTH123
"""`palazzo hook`. It prints JSON and exits 0 whatever happens, because any other status can block the chat."""

import json
import os
import stat
import sys

from palazzo.ipc import hook_queue

ASSISTANTS = ("claude-code", "codex", "gemini-cli", "cursor")
# An event holds the turn's last message.
MAX_EVENT_BYTES = 64 * 2**20
STDIN_SECONDS = 2
_VALUED_OPTIONS = ("--palace", "--models")


def run_if_hook(arguments: list[str]) -> None:
    """Returns only if the arguments are another command's, or ask for help."""
    words, options = _parse(arguments)
    if words[:1] != ["hook"] or options.keys() & {"-h", "--help"}:
        return
    _run("".join(words[1:2]), options, b"")


def run_if_bare_hook() -> None:
    """Some readers of Claude Code's settings drop a hook's arguments. The window would open, and block the chat."""
    import threading

    given: list[bytes] = []
    reader = threading.Thread(target=lambda: given.append(_read_stdin()), daemon=True)
    if _is_piped():
        reader.start()
        reader.join(STDIN_SECONDS)
    if given and given[0].lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{"):
        from palazzo.hooks.saved_arguments import saved_arguments

        _run(ASSISTANTS[0], _parse(saved_arguments(ASSISTANTS[0]))[1], given[0])


def _is_piped() -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(0).st_mode)
    except OSError:  # A program with a window has no standard input.
        return False


def _run(assistant: str, options: dict[str, str], event: bytes) -> None:
    reply: dict[str, object] = {}
    try:
        reply = _answer(assistant, options, event)
    except BaseException as error:  # noqa: BLE001 - the boundary; the error's own text may quote the chat
        reason = error.strerror if isinstance(error, OSError) else getattr(error, "cause", type(error).__name__)
        _write(2, f"Palazzo's hook did nothing: {reason}")
    _write(1, json.dumps(reply))
    os._exit(0)


def _parse(arguments: list[str]) -> tuple[list[str], dict[str, str]]:
    words, options, rest = [], {}, iter(arguments)
    for argument in rest:
        if argument in _VALUED_OPTIONS:
            options[argument] = next(rest, "")
        elif argument.startswith("-"):
            name, _, value = argument.partition("=")
            options[name] = value
        else:
            words.append(argument)
    return words, options


def _answer(assistant: str, options: dict[str, str], given: bytes) -> dict[str, object]:
    if assistant not in ASSISTANTS:
        _write(2, f"Name the assistant after “hook”: {', '.join(ASSISTANTS)}.")
        return {}
    event = json.loads((given or _read_stdin()).decode("utf-8-sig", "surrogateescape"))
    # Cursor runs Claude Code's hooks too. Its own switches decide what happens to its chats.
    if "cursor_version" in event and assistant != "cursor":
        return {}
    palace = _palace(options.get("--palace"))
    if event.get("hook_event_name") in ("SessionStart", "sessionStart"):
        from palazzo.hooks.chat_start import wake_up_reply

        return wake_up_reply(palace, assistant, event)
    if not event.get("transcript_path"):
        return {}
    transcript = os.path.join(event.get("cwd") or "", os.path.expanduser(event["transcript_path"]))
    hook_queue.enqueue(palace, assistant, os.path.abspath(transcript))
    if not _service_runs(palace):
        _start_service(palace, options.get("--models"))
    return {"systemMessage": "Palazzo is saving this chat."} if hook_queue.is_announced(palace) else {}


def _read_stdin() -> bytes:
    content = bytearray()
    while len(content) < MAX_EVENT_BYTES and _has_input() and (piece := os.read(0, 2**20)):
        content += piece
    return bytes(content)


def _has_input() -> bool:
    if sys.platform == "win32":
        return not os.isatty(0)
    else:  # noqa: RET505 - mypy needs the branch to skip the other systems' code
        import select

        return bool(select.select([0], [], [], STDIN_SECONDS)[0])


def _palace(named: str | None) -> str:
    if chosen := named or os.environ.get("PALAZZO_PALACE"):
        palace = os.path.realpath(os.path.expanduser(chosen))
        if not os.path.exists(os.path.join(palace, "moved.json")):
            return palace
        from pathlib import Path

        from palazzo.base.folders import forwarded

        return str(forwarded(Path(palace)))
    from palazzo.base.settings import default_palace_folder

    return str(default_palace_folder().resolve())


def _service_runs(palace: str) -> bool:
    """Tries the service's lock as `filelock` takes it, without the cost of importing that."""
    try:
        with open(os.path.join(palace, "service.lock"), "r+b") as lock:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
                msvcrt.locking(lock.fileno(), msvcrt.LK_UNLCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError | PermissionError)
    return False


def _start_service(palace: str, models: str | None) -> None:
    if models:
        os.environ["PALAZZO_MODELS"] = models
    if sys.platform == "win32":
        _ask_for_service(palace)
    elif os.fork() == 0:
        # A child does the slow imports. It lets go of the pipes, or the assistant would wait for it.
        try:
            os.setsid()
            nowhere = os.open(os.devnull, os.O_RDWR)
            for descriptor in range(3):
                os.dup2(nowhere, descriptor)
            _ask_for_service(palace)
        finally:
            os._exit(0)


def _ask_for_service(palace: str) -> None:
    from pathlib import Path

    from palazzo.ipc.client import ServiceClient

    ServiceClient(Path(palace)).start_soon()


def _write(descriptor: int, line: str) -> None:
    content = f"{line}\n".encode(errors="backslashreplace")
    try:
        while content:
            content = content[os.write(descriptor, content) :]
    except OSError:
        pass  # Nobody is listening.
