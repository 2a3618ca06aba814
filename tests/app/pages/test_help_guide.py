"""The guide's text: short, the same in both languages, true to the window, and found by everyday words."""

import re
import shutil
from xml.etree import ElementTree

import pytest

from installers.translations.catalogue import CATALOGUE
from palazzo_app.pages import PAGES
from palazzo_app.pages.help import guide
from palazzo_app.pages.help.guide import load_guide, manual_folder
from palazzo_app.pages.help.guide_search import GuideSearch
from palazzo_app.pages.help.terms import terms_in
from palazzo_app.pages.help.topic_view import TopicView

GUIDES = {language: load_guide(language) for language in ("en", "zh_CN")}
SEARCH = GuideSearch(GUIDES["en"], GUIDES.values())
in_each_language = pytest.mark.parametrize("language", GUIDES)


def found_in(topic, pattern):
    return [found for section in topic.sections for found in re.findall(pattern, section.markdown)]


def links_in(topic):
    return found_in(topic, r"\]\(([^)]*)\)")


def bold_terms_in(topic):
    return found_in(topic, r"\*\*(.+?)\*\*")


def test_the_english_is_short():
    assert sum(len(file.read_text("utf-8").split()) for file in manual_folder().glob("*.md")) <= 4600


@in_each_language
def test_every_file_is_a_topic_or_a_picture_that_one_shows(language):
    folder, topics = manual_folder(language), GUIDES[language].values()
    assert {topic.folder for topic in topics} == {folder}
    assert {file.stem for file in folder.glob("*.md")} == set(GUIDES[language])
    shown = {folder / link for topic in topics for link in links_in(topic) if link.endswith(".png")}
    assert shown == set(folder.glob("pictures/*"))


@pytest.mark.parametrize("name", GUIDES["en"])
def test_the_translation_has_the_same_links_pictures_and_steps(name):
    english, chinese = (each[name] for each in GUIDES.values())
    assert sorted(links_in(chinese)) == sorted(links_in(english))
    assert found_in(chinese, r"(?m)^\d+\.") == found_in(english, r"(?m)^\d+\.")


def test_links_lead_to_a_section_or_a_page_of_the_window():
    topics = GUIDES["en"].values()
    places = {f"{topic.name}.md#{section.anchor}".rstrip("#") for topic in topics for section in topic.sections}
    places |= {f"page:{entry.key}" for entry in PAGES}
    assert {link for topic in topics for link in links_in(topic) if not link.endswith(".png")} <= places


def test_every_bold_term_is_one_that_the_window_shows_and_is_translated_as_there():
    """The catalogue is held to the code by the tests of translations."""
    shown = {}
    for message in ElementTree.parse(CATALOGUE).iter("message"):
        shown.setdefault(message.findtext("source"), set()).add(message.findtext("translation"))
    faults = []
    for english, chinese in zip(*(each.values() for each in GUIDES.values()), strict=True):
        terms = bold_terms_in(english)
        faults += [(english.name, term) for term in terms if not shown.get(term, set()) & set(bold_terms_in(chinese))]
        translations = {translation for term in terms for translation in shown.get(term, ())}
        faults += [(english.name, term) for term in bold_terms_in(chinese) if term not in translations]
    assert faults == []


@in_each_language
def test_all_bold_type_is_rendered(qtbot, language):
    """Markdown leaves the stars where Chinese follows closing punctuation with no space."""
    for topic in GUIDES[language].values():
        qtbot.addWidget(view := TopicView(topic))
        view.show_topic(topic)
        assert "*" not in view.toPlainText(), topic.name


def test_a_topic_that_is_not_translated_is_in_english(tmp_path, monkeypatch):
    shutil.copytree(manual_folder(), tmp_path / "manual", ignore=shutil.ignore_patterns("pictures"))
    monkeypatch.setattr(guide, "resources_folder", lambda: tmp_path)
    (tmp_path / "manual/zh_CN/ask.md").unlink()
    (tmp_path / "manual/zh_CN/backup.md").write_text("# 备份\n", "utf-8")
    topics = load_guide("zh_CN")
    assert [topics[name].title for name in ("ask", "backup", "password")] == ["Asking a question", "Backups", "密码"]


@pytest.mark.parametrize(
    "forms",
    ["erase erases erased erasing", "copy copies copied", "setting settings", "drop dropped", "connect connections"],
)
def test_a_word_s_forms_are_one_term(forms):
    assert len({term.text for term in terms_in(forms)}) == 1


@pytest.mark.parametrize(
    ("place", "queries"),
    [
        ("start#open-palazzo-for-the-first-time", ["first run", "how do I begin?", "第一次使用"]),
        ("search#find-something-you-half-remember", ["find an old chat", "I vaguely remember it", "找以前的聊天"]),
        ("reading#read-a-conversation", ["read a chat with maths", "equations", "数学公式"]),
        ("reading#see-pictures-and-files", ["where are my photos", "查看图片"]),
        ("reading#print-or-save-as-pdf", ["printing a chat", "make a pdf", "怎么打印"]),
        ("ask#ask-your-palace", ["ask a question", "提问"]),
        ("wings#sort-by-topic", ["sorting by topic", "organize my chats", "按主题整理"]),
        ("privacy#hide-one-conversation", ["hide one chat", "keep a chat secret from Claude", "隐藏一个聊天"]),
        ("assistants#connect-an-assistant", ["connect Claude", "give my AI a memory", "连接助手"]),
        ("password#set-a-password", ["setting a password", "encryption", "set pasword", "加密"]),
        ("password#if-you-forget-the-password", ["I forgot my password", "密码忘了怎么办"]),
        ("backup#back-up", ["backing up", "save a copy to a USB stick", "如何备份"]),
        ("backup#restore-a-backup", ["restoring", "resto", "恢复备份"]),
        ("erase#erase-for-good", ["erasing", "delete a chat forever", "彻底删除"]),
    ],
)
def test_everyday_words_find_the_task_first(place, queries):
    firsts = {query: SEARCH.find(query)[0] for query in queries}
    assert {query: f"{it.topic.name}#{it.section.anchor}" for query, it in firsts.items()} == dict.fromkeys(
        queries, place
    )
