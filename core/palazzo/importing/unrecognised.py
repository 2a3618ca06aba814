"""What a file is when no export format knows it: a damaged export, a document, or something to leave out."""

import json
import re

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing import unsupported
from palazzo.importing.formats import documents
from palazzo.importing.formats.base import ExportFormat
from palazzo.importing.formats.documents import plain_text
from palazzo.importing.readers import archives, limits
from palazzo.importing.readers.attached_files import ATTACHED_NAME
from palazzo.importing.readers.input_files import HEAD_BYTES, InputFile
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
_ABOUT_EXPORT = _names(r"(read[ _-]?me|start[ _-]?here|index)(\.\w+)?")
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
_MEDIA_SUFFIXES = {".dat", ".jpg", ".jpeg", ".png", ".webp", ".opus", ".wav", ".mp4"}
_DATA_SUFFIXES = {".json", ".jsonl", ".ndjson", ".csv", ".tsv"}
_OTHER_DOCUMENT_SUFFIXES = {
    *(".doc", ".rtf", ".odt", ".pages", ".epub", ".mobi", ".one", ".msg"),
    *(".xls", ".xlsx", ".ods", ".numbers", ".ppt", ".pptx", ".odp"),
}
_ZIPPED_PROGRAM_SUFFIXES = {".jar", ".apk", ".whl", ".ipa", ".vsix", ".xpi", ".nupkg"}
# gzip, 7z, rar, xz, bzip2, Zstandard, and the first part of a split zip.
_OTHER_ARCHIVES = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"BZh91AY", b"\x28\xb5\x2f\xfd", b"PK\x07\x08")


def is_named_like_export(name: str) -> bool:
    return bool(_EXPORT_NAME.fullmatch(name))


def belongs_to_export(name: str) -> Skip | None:
    """The skip for a side file or attachment of an export. It goes by name, so use it only beside an export."""
    return Skip.SIDE_FILE if _SIDE_NAME.fullmatch(name) else Skip.ATTACHED if ATTACHED_NAME.fullmatch(name) else None


def is_attached_media(file: InputFile) -> bool:
    return file.path.suffix.lower() in _MEDIA_SUFFIXES and bool(ATTACHED_NAME.fullmatch(file.name))


def describes_export(name: str) -> bool:
    return bool(_ABOUT_EXPORT.fullmatch(name))


def is_plain_zip(file: InputFile) -> bool:
    """Whether it is a zip to unpack, and not one of the documents or programs that are zips too."""
    suffix = file.path.suffix.lower()
    other = suffix in _OTHER_DOCUMENT_SUFFIXES | _ZIPPED_PROGRAM_SUFFIXES or documents.word.recognises(file)
    return archives.is_archive(file) and not other


def why_not_imported(skip: Skip | None) -> Message:
    """The reason for a path that the user chose, and that gave nothing to read."""
    codes = {
        Skip.SECRET: "secret_file",
        Skip.OTHER_DOCUMENT: "other_document",
        Skip.ARCHIVE: "other_archive",
        Skip.MAIL: "mail",
    }
    return Message(f"importing.{codes[skip]}" if skip in codes else "importing.not_an_export")


def check_not_damaged_export(file: InputFile) -> None:
    suffix = file.path.suffix.lower()
    named = is_named_like_export(file.name)
    if named and file.size < 32 and file.head.strip() in ("", "[]", "{}"):
        raise UnreadableInput(Message("formats.no_conversations"))
    if named or (suffix == ".json" and not file.bundle.project and _is_broken_json(file)):
        raise UnreadableInput(Message("importing.damaged_export"))
    if suffix == ".zip" and not archives.is_archive(file) and not file.magic.startswith(_OTHER_ARCHIVES):
        raise UnreadableInput(Message("importing.not_a_zip"))


def classify(file: InputFile, *, chosen: bool) -> ExportFormat | Skip:
    """The file's document format, or why it is skipped. `chosen` is true of one named or dropped by itself."""
    suffix, project = file.path.suffix.lower(), file.bundle.project
    if _SECRET_NAME.fullmatch(file.name) or _PRIVATE_KEY.search(file.head):
        return Skip.SECRET
    if document := next((known for known in documents.BINARY_FORMATS if known.recognises(file)), None):
        return document
    if suffix in _OTHER_DOCUMENT_SUFFIXES:
        return Skip.OTHER_DOCUMENT
    if file.magic.startswith(_OTHER_ARCHIVES) or file.magic[257:262] == b"ustar" or is_plain_zip(file):
        return Skip.ARCHIVE
    if not plain_text.is_text(file):
        return Skip.BINARY
    if _is_export_like(file):
        return Skip.DATA
    if project:
        return plain_text if file.size <= limits.MAX_PROJECT_FILE_BYTES else Skip.LARGE
    if unsupported.is_mail(file):
        return Skip.MAIL
    if suffix in _DATA_SUFFIXES or _JSON_START.match(file.head):
        return Skip.DATA
    document = next((known for known in documents.TEXT_FORMATS if known.recognises(file)), None)
    return document or (plain_text if chosen else Skip.OTHER_TEXT)


def _is_export_like(file: InputFile) -> bool:
    suffix = file.path.suffix.lower()
    if suffix in (".html", ".htm"):
        return file.name == "archive_browser.html" or bool(_EXPORT_PAGE.search(file.head))
    # Code and notes may well speak of these keys.
    return suffix in ("", ".txt", ".jsonl", ".bak", ".part", ".crdownload") and bool(
        _EXPORT_KEY.search(file.head) and file.head.count('":') * 1000 > len(file.head)
    )


def _is_broken_json(file: InputFile) -> bool:
    if belongs_to_export(file.name) or not file.size:
        return False
    if file.size >= HEAD_BYTES:
        return file.head.lstrip()[:1] not in ("[", "{")
    try:
        json.JSONDecoder(strict=False).raw_decode(file.head.lstrip())
    except (ValueError, RecursionError):
        return True
    return False
