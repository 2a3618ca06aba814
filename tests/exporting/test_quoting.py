from hypothesis import given
from hypothesis import strategies as st

from palazzo.exporting.quoting import bundle, quotes_of
from tests.exports import chatgpt_chat, import_chats

TEXTS = ["Short  question?\n", "A long answer. " * 60, "<b>Thanks</b> 🙂", "Middling. " * 12]


def test_a_bundle_keeps_its_size_cuts_no_message_and_counts_what_it_leaves_out(palace):
    import_chats(palace, chatgpt_chat("a", *TEXTS, title="Bread"))
    quotes = quotes_of(palace.store, [palace.rooms.list()[0].room_id])
    assert [quote.drawer.text for quote in quotes] == TEXTS

    @given(st.integers(0, 1600))
    def check(size):
        made = bundle(quotes, size)
        assert len(made.text) <= size
        assert len(made.taken) + len(made.left_out) == len(TEXTS)
        assert all(quote.drawer.text in made.text for quote in made.taken)
        assert not any(quote.drawer.text[:12] in made.text for quote in made.left_out)
        if made.taken:
            assert "From “Bread” (ChatGPT" in made.text
            assert made.text.endswith(f"did not fit here: {len(made.left_out)}.)") == bool(made.left_out)

    check()
    assert not bundle(quotes, 1600).left_out
