"""Invented chats on three subjects, and some on none of them."""

from tests.exports import chatgpt_chat

QUESTIONS = {
    "bake": [
        "Why does my sourdough bread come out flat after baking?",
        "Which flour is best for baking rye bread?",
        "How long should bread dough rise before baking?",
        "Can I bake bread with yeast that is a year old?",
        "What oven temperature gives bread a crisp crust?",
        "My dough is too sticky to knead into a loaf of bread.",
        "How do I feed a sourdough starter between baking days?",
        "Is steam in the oven needed for baking baguettes?",
    ],
    "dog": [
        "Our puppy keeps chewing the sofa. Is there training for that?",
        "How do I stop my dog from pulling on the leash?",
        "My dog barks at every visitor to the house.",
        "When should a puppy begin crate training?",
        "Which treats are good for training a dog to sit?",
        "My puppy bites my hands when we play.",
        "The dog howls when I leave him alone.",
        "How often should a young dog be taken for a walk?",
    ],
    "tax": [
        "When is the deadline for my income tax return?",
        "Can I deduct a home office from my taxes?",
        "How much income tax does a freelancer pay?",
        "What is the penalty for a late tax return?",
        "Are pension contributions a tax deduction?",
        "Do I owe tax on income from savings?",
        "Which receipts must I keep for the tax office?",
        "How do I claim a tax refund for last year's income?",
    ],
    "odd": ["Who won the battle of Lepanto?", "Explain eigenvalues of a matrix.", "Why is Neptune so windy?"],
}
ANSWERS = {
    "bake": ["That depends on the flour and on how warm your kitchen is."],
    "dog": ["Reward your dog for good behaviour."],
    "tax": ["The rules differ by country, so ask an accountant."],
}


def chats(*subjects, numbers=range(6)):
    """Each is known by its subject and number, such as `dog2`, and has its question for a title."""
    return [
        chatgpt_chat(f"{subject}{number}", question, *ANSWERS.get(subject, ()), title=question)
        for subject in subjects or QUESTIONS
        for number, question in enumerate(QUESTIONS[subject])
        if number in numbers
    ]


def asked(**questions):
    """Chats of one question each, by their ids."""
    return [chatgpt_chat(key, question, title=question) for key, question in questions.items()]


def room_ids(palace):
    return {room.conversation_id: room.room_id for room in palace.rooms.page(limit=1000)}


def wings(palace):
    """The wing of each chat."""
    return {room.conversation_id: room.wing for room in palace.rooms.page(limit=1000)}
