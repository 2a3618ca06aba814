import pytest

from tests.exports import chatgpt_chat, import_chats


@pytest.mark.parametrize(
    ("query", "text", "marked"),
    [
        ("елка", "Наша Ёлка стоит", "Ёлка"),
        ("οδοσ", "Η ΟΔΌΣ είναι κλειστή", "ΟΔΌΣ"),
        ("strasse", "Die Straße ist zu", "Straße"),
        ("istanbul", "İSTANBUL çok güzel", "İSTANBUL"),
        ("lodz", "Jadę do Łódź jutro", "Łódź"),
        ("كتاب", "قرأت الكِتَابَ أمس", "الكِتَابَ"),
        ("اسلام", "تاريخ إسلام", "إسلام"),
        ("שלום", "אמרתי שָׁלוֹם לך", "שָׁלוֹם"),
        ("חיפה", "נסענו לחיפה אתמול", "לחיפה"),
        ("בחיפה", "חיפה יפה", "חיפה"),
        ("🌹", "for you🌹🌹", "🌹🌹"),
        ("👍", "fine 👍🏽", "👍"),
        ("Wasserhahn", "Der Was\u00adser\u00adhahn tropft", "Was\u00adser\u00adhahn"),
        ("password", "a pass\u200bword here", "pass\u200bword"),
        ("conservatory", "the conser-\nvatory roof", "conser-\nvatory"),
        ("known", "a well-\nknown fact", "known"),
    ],
)
def test_spelling_hides_no_word(palace, query, text, marked):
    import_chats(palace, chatgpt_chat("wanted", text, title="One"), chatgpt_chat("other", "Nothing here", title="Two"))
    (hit,) = palace.search(query).results
    assert (hit.text, hit.close) == (text, True)
    assert [text[start:end] for start, end in hit.highlights] == [marked]
