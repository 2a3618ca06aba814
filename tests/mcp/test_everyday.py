"""What a user asks of an assistant on an ordinary day."""

from tests.exports import START, chatgpt_chat, import_chats

KEY = "sk-ant-api03-Zq8LmT4vXc2RbN7wYp1KdH5sGf9JuE3a"


def test_recall_gives_dated_passages_with_replies_or_says_that_nothing_is_close(ask, shared):
    later = chatgpt_chat("b", "Correction: the ferry leaves at ten", "Noted.", start=START + 86400)
    import_chats(shared, later, chatgpt_chat("a", "When does the ferry leave?", "At nine, from pier four."))
    evidence = ask("recall", question="When does the ferry leave?")["evidence"]
    assert [passage["text"][:10] for passage in evidence] == ["When does ", "At nine, f", "Correction", "Noted."]
    assert all(passage["authored_at"] and passage["room_id"] and passage["speaker"] for passage in evidence)
    absent = ask("recall", question="What is my blood type?")
    assert (absent["weak"], absent["evidence"]) == (True, [])
    assert "Nothing in the palace is close" in absent["notices"][0]


def test_recall_neither_gives_a_secret_nor_confirms_a_guess(ask, shared):
    import_chats(shared, chatgpt_chat("k", f"The deployment key is {KEY}", "Rotate that deployment key."))
    assert KEY[-12:] not in str(ask("recall", question="deployment key"))
    assert ask("recall", question=KEY[-32:]) == ask("recall", question=KEY[-32:-1] + "b")


def test_recall_keeps_the_best_of_more_than_fits(ask, shared):
    chats = (chatgpt_chat(f"w{n}", f"Walnut plan {n}", f"第{n}棵 walnut " + "核桃树很高。" * 300) for n in range(30))
    import_chats(shared, *chats)
    found = ask("recall", question="walnut", tokens=50_000)
    assert found["evidence"] and "shortened" not in found


def test_rooms_of_one_title_are_listed_apart_and_counted_as_they_are_read(ask, shared):
    twins = chatgpt_chat("x", "One", "Two", "Three", title="New chat"), chatgpt_chat("y", "Four", title="New chat")
    import_chats(shared, *twins, wing="Twins")
    listed = ask("list_rooms", wing="Twins")
    assert (listed["total"], listed["rooms"]) == (2, {"New chat": 4})
    for room in listed["conversations"]:
        assert ask("read_conversation", room_id=room["room_id"])["total"] == room["drawers"]


def test_a_fact_is_changed_by_a_name_that_means_one_subject(ask):
    for subject in ("user", "Priya Nair", "Sam Reed", "Sam Cole"):
        ask("kg_add", subject=subject, predicate="lives_in", object="Leeds")
    move = {"predicate": "lives_in", "old_object": "Leeds", "new_object": "York"}
    assert ask("kg_supersede", subject="me", **move)["fact"].startswith("user ")
    assert ask("kg_supersede", subject="Priya", **move)["fact"].startswith("Priya Nair ")
    assert ask.error("kg_supersede", subject="Sam", **move)


def test_hits_have_the_keys_that_mempalace_prompts_read(ask, shared):
    import_chats(shared, chatgpt_chat("q", "Quince jelly sets quickly"))
    (hit,) = ask("search", query="quince jelly")["results"]
    assert (hit["similarity"], hit["distance"], hit["created_at"]) == (1, 0, hit["authored_at"])
