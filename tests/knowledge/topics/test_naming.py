from palazzo.knowledge.topics.naming import RoomWords, distinctive_words, name_from

OTHERS = ["Who won at Lepanto?", "Why is Neptune windy?", "明天的天气怎么样", "请翻译这封邮件"] * 3


def words_of(*texts, others=OTHERS):
    [words] = distinctive_words([[RoomWords(text, "") for text in texts]], [RoomWords(text, "") for text in others])
    return words


def test_chinese_is_named_in_whole_words():
    words = words_of("孩子的数学作业太多了", "怎样辅导孩子学数学", "孩子不肯写作业怎么办", "数学作业总是出错")
    assert set(words) == {"孩子", "数学", "作业"}


def test_words_that_go_together_stay_together_and_keep_their_capitals():
    words = words_of("Ads on social media for iPhone", "Quit social media", "iPhone social media limits", "My iPhone")
    assert words == ["iPhone", "social media"]
    assert [name_from(word) for word in words] == ["iPhone", "Social media"]


def test_a_word_of_one_chat_or_of_all_chats_is_no_name():
    texts = ["Zanzibar Zanzibar Zanzibar ferry kindly", "ferry fares kindly", "ferry times kindly"]
    assert words_of(*texts, others=[f"{text} kindly" for text in OTHERS]) == ["ferry"]


def test_chats_that_share_no_word_have_no_name():
    assert words_of("Sourdough", "Puppies \ud800", "https://example.org/tax", "", "12345") == []
