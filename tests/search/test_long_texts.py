"""A hit in a very long drawer is cut from the stretch that matches."""

import pytest

from palazzo.store import long_texts
from palazzo.store.audience import Audience
from tests.exports import chatgpt_chat, import_chats
from tests.palaces import InternalPalace

FILLER = "Ordinary wörds about a lamp, 漢字 and 🙂. " * 8000
KEY = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6"


@pytest.mark.parametrize("before", [0, 42_010, len(FILLER)])
def test_the_hit_shows_the_rare_word_wherever_it_is(palace, before):
    text = f"{FILLER[:before]} The zebrawood lamp has the key {KEY} in it. {FILLER[before:]}"
    import_chats(palace, chatgpt_chat("long", text))
    [hit] = palace.search("zebrawood lamp").results
    assert "zebrawood" in hit.text and hit.text in text and len(hit.text) < 50_000
    with InternalPalace.open_for(Audience.ASSISTANT, palace.folder) as assistant:
        [hit] = assistant.search("zebrawood lamp").results
    assert "zebrawood" in hit.text and KEY[6:] not in repr(hit)


def test_a_stretch_is_the_same_as_a_slice(palace):
    import_chats(palace, chatgpt_chat("long", text := FILLER + "\ud83d" + FILLER))
    for start, end in [(0, 5), (41_000, 130_000), (len(FILLER) - 3, len(FILLER) + 3), (len(text) - 2, len(text) + 9)]:
        assert long_texts.stretch(palace.store, 1, start, end) == text[start:end]
