"""What a file is when no export format knows it: a damaged export, a document, or something to leave out."""

import json
import re

from palazzo.base.errors import UnreadableInput
from palazzo.importing.formats import documents
from palazzo.importing.formats.base import ExportFormat
from palazzo.importing.formats.documents import plain_text
from palazzo.importing.readers import archives, limits
from palazzo.importing.readers.entries import HEAD_BYTES, InputFile
from palazzo.importing.readers.skips import Skip


def _names(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_EXPORT_NAME = _names(
    r"conversations(-\d+)?( ?\(\d+\)| \d+| copy)?\.json(\.txt)?",
    r"conversation_\d+\.txt",
    r"my ?activity\.(json|html)",
    r"prod-grok-backend\.json",
    r"copilot-.*history.*\.csv",
    r"rollout-\d{4}-.*\.jsonl(\.zst)?",
    r".*\.conversation\.json",
    r"_chat\.txt",
    r"(?=.*whatsapp)(?=.*(chat|聊天|conversa|discussion)).*\.txt",
)
_SIDE_NAME = _names(
    r"(chat|report|archive_browser)\.html",
    r"(user|users|org_users|user_settings|login_history|message_feedback|model_comparisons|shared_conversations)\.json",
    r"(export_manifest|manifest|library_files|conversation_asset_file_names|chat_session_index)\.json",
    r"(channels|groups|dms|mpims|integration_logs|canvases)\.json",
)
# What ChatGPT and WhatsApp call uploads and attachments.
_ATTACHED_NAME = _names(
    r"file[-_](?=[a-z]*\d)[a-z0-9]{16,}.*", r"files__.*\.zip", r"000\d{5}-.*", r"\w{3}-\d{8}-wa\d+.*"
)
_SECRET_NAME = _names(
    r"(.*\.)?env(rc)?|\.env\..*",
    r".*\.(pem|key|p12|pfx|p8|jks|keystore|kdbx|ppk|gpg|ovpn|tfvars|tfstate)",
    r"id_(rsa|dsa|ecdsa|ed25519)(_\w+)?",
    r"[._]netrc|\.(npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg)",
    r"\.?(credentials|secrets?|passwords?|tokens?|api[-_]?keys?)(\.(json|ya?ml|toml|ini|cfg|xml|txt|csv))?",
    r"(client_secret|service[-_]account).*\.json|(auth|oauth_creds)\.json",
)
_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.{0,200}?[A-Za-z0-9+/]{40}", re.DOTALL)
_JSON_START = re.compile(r'[\s\[]*+\{\s*+("|\Z)')
_EXPORT_KEY = re.compile(r'"(mapping|current_node|create_time|chat_messages|parentUuid|date_unixtime|drawers)"\s*:')
_EXPORT_PAGE = re.compile(r"\bvar jsonData\s*=|class=.outer-cell|<title>ChatGPT Data Export")
_DATA_SUFFIXES = {".json", ".jsonl", ".ndjson", ".csv", ".tsv"}
_OTHER_DOCUMENT_SUFFIXES = {
    *(".doc", ".rtf", ".odt", ".pages", ".epub", ".mobi", ".one", ".msg"),
    *(".xls", ".xlsx", ".ods", ".numbers", ".ppt", ".pptx", ".odp"),
}
_ZIPPED_PROGRAM_SUFFIXES = {".jar", ".apk", ".whl", ".ipa", ".vsix", ".xpi", ".nupkg"}
# gzip, 7z, rar, xz, bzip2, Zstandard, and the first part of a split zip.
_OTHER_ARCHIVES = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"BZh91AY", b"\x28\xb5\x2f\xfd", b"PK\x07\x08")

NOT_AN_EXPORT = (
    "Palazzo found no chats or documents in it that it can read. "
    "Import the zip that your chat service sent you, or the conversations file inside it."
)
_WHEN_ALONE = {
    Skip.SECRET: "It looks like a file of keys or passwords, so it was not kept. If it is not, paste its text instead.",
    Skip.OTHER_DOCUMENT: "Palazzo cannot open this kind of document. Save it as PDF, Word (.docx) or text, then retry.",
    Skip.ARCHIVE: "Palazzo opens zip archives only. Unpack this one yourself, then import the folder.",
}


def is_named_like_export(name: str) -> bool:
    return bool(_EXPORT_NAME.fullmatch(name))


def belongs_to_export(name: str) -> Skip | None:
    """Judged by the name alone, so it holds only where an export lies near."""
    return Skip.SIDE_FILE if _SIDE_NAME.fullmatch(name) else Skip.ATTACHED if _ATTACHED_NAME.fullmatch(name) else None


def is_plain_zip(entry: InputFile) -> bool:
    """Many documents and programs are zips too."""
    suffix = entry.path.suffix.lower()
    other = suffix in _OTHER_DOCUMENT_SUFFIXES | _ZIPPED_PROGRAM_SUFFIXES or documents.word.recognises(entry)
    return archives.is_archive(entry) and not other


def why_not_alone(skip: Skip) -> str:
    """For a file that the user chose by itself."""
    return _WHEN_ALONE.get(skip, NOT_AN_EXPORT)


def check_not_damaged_export(entry: InputFile) -> None:
    suffix = entry.path.suffix.lower()
    named = is_named_like_export(entry.name)
    if named and entry.size < 32 and entry.head.strip() in ("", "[]", "{}"):
        raise UnreadableInput("It holds no conversations.", "Check that you exported from the right account.")
    if named or (suffix == ".json" and not entry.bundle.project and _is_broken_json(entry)):
        raise UnreadableInput("It is damaged, or in a layout that Palazzo does not know.")
    if suffix == ".zip" and not archives.is_archive(entry) and not entry.magic.startswith(_OTHER_ARCHIVES):
        raise UnreadableInput("It is named like a zip but is not one, perhaps because its download failed.")


def sorted_out(entry: InputFile, *, chosen: bool) -> ExportFormat | Skip:
    """`chosen` is true of a file that the user named or dropped by itself."""
    suffix, project = entry.path.suffix.lower(), entry.bundle.project
    if _SECRET_NAME.fullmatch(entry.name) or _PRIVATE_KEY.search(entry.head):
        return Skip.SECRET
    if document := next((known for known in documents.BINARY_FORMATS if known.recognises(entry)), None):
        return document
    if suffix in _OTHER_DOCUMENT_SUFFIXES:
        return Skip.OTHER_DOCUMENT
    if entry.magic.startswith(_OTHER_ARCHIVES) or entry.magic[257:262] == b"ustar" or is_plain_zip(entry):
        return Skip.ARCHIVE
    if not plain_text.is_text(entry):
        return Skip.BINARY
    if _is_export_like(entry):
        return Skip.DATA
    if project:
        return plain_text if entry.size <= limits.MAX_PROJECT_FILE_BYTES else Skip.LARGE
    if suffix in _DATA_SUFFIXES or _JSON_START.match(entry.head):
        return Skip.DATA
    document = next((known for known in documents.TEXT_FORMATS if known.recognises(entry)), None)
    return document or (plain_text if chosen else Skip.OTHER_TEXT)


def _is_export_like(entry: InputFile) -> bool:
    suffix = entry.path.suffix.lower()
    if suffix in (".html", ".htm"):
        return entry.name == "archive_browser.html" or bool(_EXPORT_PAGE.search(entry.head))
    # Code and notes may well speak of these keys.
    return suffix in ("", ".txt", ".jsonl", ".bak", ".part", ".crdownload") and bool(
        _EXPORT_KEY.search(entry.head) and entry.head.count('":') * 1000 > len(entry.head)
    )


def _is_broken_json(entry: InputFile) -> bool:
    if belongs_to_export(entry.name) or not entry.size:
        return False
    if entry.size >= HEAD_BYTES:
        return entry.head.lstrip()[:1] not in ("[", "{")
    try:
        json.JSONDecoder(strict=False).raw_decode(entry.head.lstrip())
    except (ValueError, RecursionError):
        return True
    return False
