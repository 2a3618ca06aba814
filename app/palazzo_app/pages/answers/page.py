"""The Answers page of Settings."""

from PySide6.QtCore import QCoreApplication

from palazzo_app.components.llm_setup.page import LlmSetupPage
from palazzo_app.components.llm_setup.wording import Wording
from palazzo_app.controllers.context import Context


class AnswersPage(LlmSetupPage):
    def __init__(self, context: Context) -> None:
        wording = Wording(
            title=QCoreApplication.translate("AnswersPage", "Answers"),
            about=QCoreApplication.translate(
                "AnswersPage",
                "Ask finds the excerpts that bear on your question. A language model can also write an answer "
                "from them, and cite them. With Ollama or LM Studio it runs on this computer.",
            ),
            provider=QCoreApplication.translate("AnswersPage", "Answered by"),
            sends_nothing=QCoreApplication.translate("AnswersPage", "Asking sends nothing from this computer."),
            sends=QCoreApplication.translate(
                "AnswersPage", "Questions and excerpts are sent to {0}. Private wings are not."
            ),
            overridden=QCoreApplication.translate(
                "AnswersPage", "The variable PALAZZO_ASK sets this, whatever is chosen below."
            ),
            test_passed=QCoreApplication.translate(
                "AnswersPage", "It works: it answered an invented question correctly."
            ),
            consent_question=QCoreApplication.translate("AnswersPage", "Send your questions to {0}?"),
            consent_sent=QCoreApplication.translate(
                "AnswersPage",
                "For each question: the question, and about 3,000 words of your conversations, with their "
                "speakers, dates and titles. A follow-up also sends the last three questions and answers. For "
                "example:",
            ),
            consent_never=QCoreApplication.translate(
                "AnswersPage",
                "Anything in a private wing. Passwords, keys and card numbers that Palazzo recognises are masked.",
            ),
        )
        super().__init__(context, context.palace.asking, wording, "ollama")
