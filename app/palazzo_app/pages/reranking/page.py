"""The Reranking page."""

from PySide6.QtCore import QCoreApplication

from palazzo.api.llm_feature import BUILT_IN
from palazzo.api.reranking import DEPTH
from palazzo_app.components.llm_setup.page import LlmSetupPage
from palazzo_app.components.llm_setup.wording import Wording
from palazzo_app.controllers.context import Context


class RerankingPage(LlmSetupPage):
    def __init__(self, context: Context) -> None:
        wording = Wording(
            title=QCoreApplication.translate("RerankingPage", "Result order"),
            about=QCoreApplication.translate(
                "RerankingPage",
                "A second model can read the {0} best results of a search and put them in a better order. It "
                "never changes what they say. Your assistants’ searches follow the same choice.",
            ).format(DEPTH),
            provider=QCoreApplication.translate("RerankingPage", "Ordered by"),
            sends_nothing=QCoreApplication.translate("RerankingPage", "Searching sends nothing from this computer."),
            sends=QCoreApplication.translate(
                "RerankingPage", "Searches and excerpts are sent to {0}. Private wings are not."
            ),
            overridden=QCoreApplication.translate(
                "RerankingPage", "The variable PALAZZO_RERANK sets this, whatever is chosen below."
            ),
            test_passed=QCoreApplication.translate(
                "RerankingPage", "It works: it put an invented example in the right order."
            ),
            consent_question=QCoreApplication.translate("RerankingPage", "Send your searches to {0}?"),
            consent_sent=QCoreApplication.translate(
                "RerankingPage",
                "For each search, by you or by an assistant: the words that were searched for, and up to {0} "
                "excerpts of your conversations, each a paragraph or so with its speaker and date. For example:",
            ).format(DEPTH),
            consent_never=QCoreApplication.translate(
                "RerankingPage", "Anything in a private wing, and the titles of your wings and conversations."
            ),
        )
        super().__init__(context, context.palace.reranking, wording, BUILT_IN)
