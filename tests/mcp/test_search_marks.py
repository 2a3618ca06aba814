from tests.exports import chatgpt_chat, import_chats


def test_an_assistant_learns_what_is_close_and_what_was_corrected(shared, ask):
    chats = {"loan": "Fix the mortgage rate for five years", "film": "Rate that film out of five"}
    import_chats(shared, *(chatgpt_chat(name, text, title=name) for name, text in chats.items()))
    found = ask("search", query="morgage rate")
    assert [(hit["room"], hit["close"]) for hit in found["results"]] == [("loan", True), ("film", False)]
    assert found["suggestion"] == "mortgage rate"
