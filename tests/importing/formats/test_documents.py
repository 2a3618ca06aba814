import io
import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from palazzo.importing.conversation import ImportOptions
from palazzo.importing.receipt import summary_lines
from tests.exports import chatgpt_chat, exported, texts, write, zipped

CHATS = [chatgpt_chat("a", "hello")]
PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
PRIVATE_KEY = "-----BEGIN " + "PRIVATE KEY-----\n" + "A" * 64


def pdf(*pages, password=None):
    def names(**pairs):
        return DictionaryObject(
            {NameObject(f"/{k}"): NameObject(v) if isinstance(v, str) else v for k, v in pairs.items()}
        )

    writer, buffer = PdfWriter(), io.BytesIO()
    for text in pages:
        page, content = writer.add_blank_page(300, 300), DecodedStreamObject()
        font = names(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica")
        page.update(names(Resources=names(Font=names(F=font))))
        content.set_data(f"BT /F 12 Tf 20 200 Td ({text}) Tj ET".encode() if text else b"")
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(buffer)
    return buffer.getvalue()


def docx(body, **others):
    parts = {"document": body} | others
    return zipped({f"word/{name}.xml": f'<w:x xmlns:w="w" xmlns:mc="mc">{xml}</w:x>' for name, xml in parts.items()})


def paragraph(text):
    return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"


def drop(palace, name, content):
    return palace.import_paths([write(palace.store.folder.parent / name, content)])


def folder(root, files):
    for name, content in files.items():
        write(root / name, content)
    return root


def titles(palace):
    return sorted(room["room"] for room in exported(palace))


@given(st.text(st.characters(min_codepoint=32) | st.sampled_from("\r\n\t")))
def test_a_text_file_is_kept_character_for_character(palace, text):
    drop(palace, "note.md", f"# {text}")
    assert texts(exported(palace)[0], state="active") == [f"# {text}"]


def test_a_last_letter_with_the_only_accent(palace):
    drop(palace, "note.txt", "Meet at the café".encode("cp1252"))
    assert texts(exported(palace)[0]) == ["Meet at the café"]


def test_a_changed_file_replaces_its_text_and_keeps_the_earlier(palace):
    assert summary_lines(drop(palace, "plan.txt", "oak")) == ["1 document added"]
    assert drop(palace, "plan.txt", "quartz").updated == 1
    [room] = exported(palace)
    assert (texts(room, state="active"), texts(room, state="replaced")) == (["quartz"], ["oak"])
    assert palace.search("oak", mode="keyword").results == []
    drop(palace, "plan.txt", "oak")
    assert texts(exported(palace)[0], state="active") == ["oak"]


def test_a_document_is_dated_by_its_file(palace, tmp_path):
    os.utime(write(tmp_path / "old.txt", "words"), (1_000_000_000, 1_000_000_000))
    palace.import_paths([tmp_path / "old.txt"])
    assert exported(palace)[0]["drawers"][0]["authored_at"].startswith("2001-09-09")


def test_html_gives_its_visible_words_and_its_links(palace):
    page = (
        '<html><head><meta charset="iso-8859-2"><title>Łódź</title><style>p{}</style></head><body><script>x()</script>'
        '<p>Tea &amp;\n  <a href="https://example.org/c">ca</a>ke<br>later</p><pre>a\n  b</pre>'
        f"<table><tr><td>1<td>2</table>{'<div>' * 5000}deep</body></html>after"
    )
    assert drop(palace, "page.HTML", page.encode("iso-8859-2")).notices == []
    words, links = texts(exported(palace)[0])
    assert words.startswith("Łódź\n\nTea & cake\nlater\n\na\n  b\n\n1\t2\n\ndeep")
    assert (words[-5:], links) == ("after", "https://example.org/c")


@pytest.mark.parametrize("password", [None, ""])
def test_a_pdf_gives_a_drawer_a_page_and_names_pages_without_text(palace, password):
    receipt = drop(palace, "lease.pdf", pdf("Rent is due", "", "Keys in the box", password=password))
    drawers = exported(palace)[0]["drawers"]
    assert [(d["label"], d["text"]) for d in drawers] == [("Page 1", "Rent is due"), ("Page 3", "Keys in the box")]
    assert receipt.notices[0].endswith("no text: 2.")


def test_word_gives_tables_text_boxes_and_notes_once(palace):
    box = f"<mc:Choice>{paragraph('Box')}</mc:Choice><mc:Fallback>{paragraph('Box')}</mc:Fallback>"
    body = (
        "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>Sp</w:t></w:r><w:del><w:delText>x</w:delText></w:del>"
        "<w:r><w:t>lit </w:t><w:tab/><w:t>run</w:t></w:r></w:p>"
        f"<w:tbl><w:tr><w:tc>{paragraph('A')}</w:tc><w:tc>{paragraph('B')}</w:tc></w:tr></w:tbl>{box}"
    )
    drop(palace, "notes.zip", zipped({"letter.docx": docx(body, footnotes=paragraph("A note"))}))
    assert texts(exported(palace)[0]) == ["Split \trun\nA\tB\nBox", "A note"]


REFUSED = {
    "scan.pdf": (pdf(""), "only pictures"),
    "locked.pdf": (pdf("x", password="p"), "password"),
    "cut.pdf": (pdf("x")[:200], "damaged"),
    "cut.docx": (docx(paragraph("x"))[:60], "damaged"),
    "locked.docx": (b"\xd0\xcf\x11\xe0" + bytes(99), "password"),
    "entities.docx": (zipped({"word/document.xml": '<!DOCTYPE x [<!ENTITY a "b">]><x>&a;</x>'}), "damaged"),
    "letter.odt": (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "Save it as PDF"),
    "photo.txt": (PICTURE, "no conversations or documents"),
    "empty.txt": (b"", "empty"),
    "server.txt": (PRIVATE_KEY, "keys or passwords"),
    "failed.zip": ("<html>Link expired</html>", "download failed"),
    "conversations (1).json": ("Sorry, this link expired", "damaged"),
    "chats.json": (json.dumps(CHATS)[:25], "damaged"),
    "chats.txt": (json.dumps(CHATS)[:25], "no conversations"),
    "headless.txt": (json.dumps(CHATS)[9:], "no conversations"),
    "session.jsonl": ("garbage\n", "no conversations"),
    "WhatsApp Chat with Ana.txt": ("no dates in here", "Download or export it again"),
    "chat.html": ("<html><script>var jsonData = [];</script></html>", "conversations file"),
    "user.json": ({"email": "nora@example.invalid"}, "no conversations"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_gets_a_plain_message_and_is_never_filed_as_text(palace, name):
    content, words = REFUSED[name]
    [failure] = drop(palace, name, content).failed
    assert (failure.source, exported(palace)) == (name, [])
    assert words in failure.reason


EXPORT = {
    "conversations.json": CHATS,
    "chat.html": "<p>hello</p>",
    "user.json": {"email": "nora@example.invalid"},
    "file-0123456789abcdefABCD-upload.txt": "an upload",
    "photo.png": PICTURE,
    "my notes.md": "mine",
}


def test_files_zipped_with_an_export_are_named_and_not_filed(palace):
    receipt = drop(palace, "export.zip", zipped(EXPORT))
    assert (titles(palace), receipt.failed) == (["Chat a"], [])
    assert all(name in " ".join(receipt.notices) for name in list(EXPORT)[1:])


@pytest.mark.parametrize("one_by_one", [False, True])
def test_a_folder_keeps_both_its_export_and_its_documents(palace, tmp_path, one_by_one):
    root = folder(tmp_path / "mixed", EXPORT)
    receipt = palace.import_paths(list(root.iterdir()) if one_by_one else [root])
    assert (titles(palace), receipt.failed) == (["Chat a", "my notes.md"], [])
    assert all(name in " ".join(receipt.notices) for name in list(EXPORT)[1:-1])


def test_side_files_of_a_damaged_export_are_not_filed_either(palace):
    receipt = drop(palace, "export.zip", zipped(EXPORT | {"conversations.json": "[{"}))
    assert (titles(palace), [failure.source for failure in receipt.failed]) == ([], ["conversations.json"])


def test_a_folder_that_holds_the_palace_does_not_import_it(palace, tmp_path):
    write(palace.store.folder / "service.txt", "log")
    write(tmp_path / "note.txt", "words")
    palace.import_paths([tmp_path])
    assert titles(palace) == ["note.txt"]


PROJECT = {
    ".gitignore": "build/\n*.log\n[\n!\n/top.txt\n",
    ".git/config": "[core]",
    ".env": "TOKEN=1",
    "deploy/server": PRIVATE_KEY,
    "build/out.txt": "built",
    "top.txt": "ignored",
    "run.log": "ignored",
    "logo.png": PICTURE,
    "package.json": {"name": "oven"},
    "src/.gitignore": "!keep.log\ngenerated.py\n",
    "src/keep.log": "kept",
    "src/top.txt": "kept",
    "src/generated.py": "ignored",
    "src/page.html": "<b>source</b>",
    "src/secrets.py": "import os",
}
KEPT = [
    ".gitignore",
    "package.json",
    "src/.gitignore",
    "src/keep.log",
    "src/page.html",
    "src/secrets.py",
    "src/top.txt",
]


def test_a_project_honours_gitignore_and_counts_what_it_leaves_out(palace, tmp_path, monkeypatch):
    root, entered, real = folder(tmp_path / "oven", PROJECT), [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: entered.append(str(path)) or real(path))
    receipt = palace.import_paths([root])
    assert (titles(palace), receipt.failed) == (KEPT, [])
    assert {room["wing"] for room in exported(palace)} == {"oven"}
    assert ["<b>source</b>"] in [texts(room) for room in exported(palace)]
    assert str(root / "build") not in entered
    notices = " ".join(receipt.notices)
    for words in ("1 file with no text", "2 files or folders that may hold keys", "4 files or folders that .gitignore"):
        assert words in notices


def test_a_part_of_a_project_follows_the_rules_above_it(palace, tmp_path):
    root = folder(tmp_path / "oven", PROJECT | {"docs/a.py": "kept", "docs/b.log": "ignored"})
    palace.imports.run([root / "docs", root / "build"], ImportOptions(mode="projects"))
    assert titles(palace) == ["a.py", "out.txt"]


@pytest.mark.skipif(os.name == "nt", reason="Making links needs a privilege")
def test_a_project_does_not_follow_links(cli, palace, tmp_path):
    root = folder(tmp_path / "oven", {"main.c": "int main;"})
    (root / "outside.txt").symlink_to(write(tmp_path / "private.txt", "not the project's"))
    (root / "loop").symlink_to(root)
    done = cli("mine", root, "--mode", "projects")
    assert (done.returncode, titles(palace)) == (0, ["main.c"])
    assert "loop, outside.txt" in done.stdout
