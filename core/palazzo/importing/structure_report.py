"""The shape of a file that would not import, for a bug report. It holds none of the file's text.

Values are never shown. A key or a file's name is shown only if it is made of words from the fixed list below, since
either can be the user's own: a title, a contact, a channel.
"""

import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

import palazzo
from palazzo.base.errors import UnreadableInput
from palazzo.importing.formats import CHAT_FORMATS
from palazzo.importing.readers import archives
from palazzo.importing.readers.input_files import Bundle, InputFile

MAX_PATHS = 20
MAX_FILES = 30
MAX_KEYS = 150
MAX_DEPTH = 12
_VOCABULARY = """
    account action activity actor agent archived args asset at attachment attachments author backend block blocks body
    bot branch by call calls category channel channels chat chats child children code content context conversation
    conversations count create created creation creator current currently custom cwd data date default delta description
    details display doc docs edited embeds end entities file error event events export file filename files folder
    format fragments from groups guild hash header history html id ids image index info input inserted is item items key
    kind label last leaf left list manifest mapping media members memories memory message messages meta metadata mime
    mode model modified name nickname node output parent part parts path payload pointer products profile project
    projects prompt reasoning recipient reference reply request response responses result results role rollout root safe
    selected sender session sessions settings size slug source start state status step steps subtype summary system
    tags text thinking thoughts thread time timestamp title token tokens tool ts turn turns type unixtime update updated
    url usage user users uuid value version versions weight
"""
_WORDS = frozenset(_VOCABULARY.split())
_SUFFIXES = {".csv", ".dat", ".docx", ".gz", ".htm", ".html", ".json", ".jsonl", ".md", ".pdf", ".txt", ".zip", ".zst"}
_IDENTIFIER = re.compile(r"[_$]?[a-z][A-Za-z_]{0,39}")
_TOKEN = re.compile(
    r'"((?:[^"\\]++|\\.)*+)(?:"(\s*+:)?|\\?\Z)|([{}\[\]])|(-?[0-9][0-9.eE+-]*+|true|false|null)', re.DOTALL
)
_DATED = re.compile(r"[\u200e\ufeff]?\[?\d{1,4}[/.-] ?\d{1,2}[/.-] ?\d{1,4}[ ,.\d:\u00a0\u202f]{0,14}\]?")
_TYPES = {"{": "object", "[": "list", "true": "true or false", "false": "true or false", "null": "null"}


def structure_report(paths: Iterable[str | Path], scratch: Path | None = None) -> str:
    """Describe the files. `scratch` is where an archive within an archive is held while it is read."""
    lines = [f"Palazzo {palazzo.__version__}: structure report", "It holds no text. * stands for a hidden name."]
    for path in islice(paths, MAX_PATHS):
        lines.append("")
        with ExitStack() as closer:
            try:
                bundle = archives.bundle_on_disk(Path(path))
            except UnreadableInput:
                lines.append("This file is no longer there, or cannot be opened.")
            else:
                lines += _bundle_lines(bundle, scratch or Path(tempfile.gettempdir()), closer)
    return "\n".join(lines) + "\n"


def _bundle_lines(bundle: Bundle, scratch: Path, closer: ExitStack) -> Iterator[str]:
    entries = list(bundle.files.values())
    if len(entries) != 1:
        kinds = Counter(_suffix(file) or "other" for file in entries)
        yield f"{len(entries):,} files: " + ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common())
        entries = sorted((e for e in entries if _suffix(e) not in ("", ".dat")), key=lambda file: -file.size)
    for file in entries[:MAX_FILES]:
        names = [*file.path.parent.parts, file.path.stem.rstrip("-0123456789")]
        yield f"{'/'.join(map(_masked, names[-MAX_DEPTH:]))}{_suffix(file)} ({file.size:,} bytes)"
        try:
            for line in _file_lines(file, scratch, closer):
                yield f"    {line}"
        except UnreadableInput as error:
            yield f"    cannot be read ({type(error).__name__})"  # Its message may quote a name.
        file.forget_head()


def _file_lines(file: InputFile, scratch: Path, closer: ExitStack) -> Iterator[str]:
    if archives.is_archive(file):
        yield from _bundle_lines(archives.open_archive(file, scratch, closer), scratch, closer)
        return
    if not (head := file.head):
        yield "not text" if file.size else "empty"
        return
    known = next((candidate for candidate in CHAT_FORMATS if candidate.recognises(file)), None)
    yield f"recognised as: {getattr(known, '__name__', 'nothing').rpartition('.')[2]}"
    ends = "CRLF" if "\r\n" in head else "LF" if "\n" in head else "CR" if "\r" in head else "none"
    yield f"encoding: {file.guessed_encoding or 'Unicode'}; line ends: {ends}"
    dated = (match[0] for line in head.splitlines() if (match := _DATED.match(line)))
    for shape, count in Counter(re.sub(r"\d", "9", start) for start in dated).most_common(3):
        yield f"{count:,} lines start like {shape!a}"
    if file.outline.keys_seen:
        for (path, kind), count in islice(_json_shape(head).items(), MAX_KEYS):
            yield f"{path}: {kind} ×{count:,}"


def _json_shape(head: str) -> Counter[tuple[str, str]]:
    """Count the JSON paths by type. It reads tokens rather than values, since the file may be damaged."""
    shape: Counter[tuple[str, str]] = Counter()
    steps: list[str] = []
    for token in _TOKEN.finditer(head):
        if token[2]:
            steps[-1:] = [f".{_masked(token[1])}"]
        elif token[3] in ("}", "]"):
            del steps[-1:]
        else:
            kind = "text" if token[1] is not None else _TYPES.get(token[0], "number")
            if len(steps) <= MAX_DEPTH:
                shape["$" + "".join(steps), kind] += 1
            if token[3]:
                steps.append("[]" if token[3] == "[" else "")
    return shape


def _masked(name: str) -> str:
    words = re.findall("[A-Z]?[a-z]+|[A-Z]+", name) if _IDENTIFIER.fullmatch(name) else []
    return name if words and _WORDS.issuperset(map(str.lower, words)) else "*"


def _suffix(file: InputFile) -> str:
    return suffix if (suffix := file.path.suffix.lower()) in _SUFFIXES else ""
