"""The window uses the words of resources/dev/words.md. Its strings are read from the translations' sources."""

import re
from xml.etree import ElementTree

import pytest

from installers.translations.catalogue import CATALOGUE
from palazzo.base.messages import templates
from palazzo_app.widgets import formatting
from palazzo_app.widgets.messages import CONTEXT

JARGON = re.compile(
    r"\b(rooms|(a|the|its|this|no such) room|drawers?|closets?|tunnels?|themes?|tidy|vectors?|embeddings?"
    r"|rerank\w*|passages?|tokens?|index\w*|keyring|keywords?|wake-up|hooks?|daemon|json lines|branch)\b|`",
    re.IGNORECASE,
)
# The areas whose every message can reach the window. The others also speak to programs, in their tools' terms.
WINDOW_AREAS = ("asking", "count", "erase", "indexing", "matching", "remedy", "repair", "service")


def jargon_in(texts):
    return [text for text in texts if JARGON.search(re.sub(r"{.*?}", "", text))]


def test_the_window_s_own_strings_have_no_jargon():
    contexts = [each for each in ElementTree.parse(CATALOGUE).iter("context") if each.findtext("name") != CONTEXT]
    texts = [source.text for context in contexts for source in context.iter("source")]
    assert len(texts) > 500 and jargon_in(texts) == []


@pytest.mark.parametrize("area", WINDOW_AREAS)
def test_the_core_s_messages_for_the_window_have_no_jargon(area):
    assert jargon_in(templates(area).values()) == []


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("wing_codex", "Codex’s wing"),
        ("wing_claude_code", "Claude Code’s wing"),
        ("wing_", "wing_"),
        ("Trips", "Trips"),
    ],
)
def test_an_assistant_s_wing_has_a_name_that_a_person_would_write(qapp, stored, shown):
    assert formatting.wing_name(stored) == shown
