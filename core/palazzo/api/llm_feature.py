"""What reranking and asking share: a chosen model, its key, and consent to send."""

from abc import ABC, abstractmethod
from contextlib import suppress
from functools import cached_property
from threading import Event
from typing import TYPE_CHECKING, ClassVar

from palazzo.api.part import Part
from palazzo.base.errors import PalaceError
from palazzo.llm.addresses import Destination, destination_of, usual_address
from palazzo.llm.choice import BUILT_IN, OFF, PROVIDERS, LlmChoice
from palazzo.llm.gateway import Gateway
from palazzo.llm.keys import Keys
from palazzo.llm.records import OfferedModel
from palazzo.llm.settings import LlmSettings
from palazzo.llm.suggestions import suggested_model
from palazzo.store.settings import PalaceSettings

if TYPE_CHECKING:
    from palazzo.api.models import OnProgress

__all__ = [
    "BUILT_IN",
    "PROVIDERS",
    "Destination",
    "LlmChoice",
    "LlmFeature",
    "OfferedModel",
    "suggested_model",
    "usual_address",
]


class LlmFeature(Part, ABC):
    """A key serves every feature. Consent is given to one."""

    _settings: ClassVar[type[LlmSettings]]

    @abstractmethod
    def destination(self, choice: LlmChoice) -> Destination | None:
        """Who would be sent the user's words, or None if nothing would leave this computer."""

    @abstractmethod
    def turn_on(self, choice: LlmChoice) -> None:
        """Use this model. It raises if a key or consent is lacking."""

    @abstractmethod
    def test(self, choice: LlmChoice) -> bool:
        """Try an invented sample. Returns whether the model got it right, and raises if it gave nothing."""

    @abstractmethod
    def example(self) -> str:
        """What a language model is sent for that sample."""

    def choice(self) -> LlmChoice:
        return self._settings.choice(self._store)

    @cached_property
    def keys(self) -> Keys:
        return Keys(self._service)

    def recipient(self) -> str:
        """Who is sent the user's words now, or an empty string."""
        with suppress(PalaceError):  # A call fails in the same way, before anything is sent.
            choice = self.choice()
            destination = (destination_of(choice) or self.destination(choice)) if choice.is_llm else None
            if destination and self.has_consent(destination):
                return destination.recipient
        return ""

    def has_consent(self, destination: Destination | None) -> bool:
        return self._llm.has_consent(destination)

    def consents(self) -> tuple[str, ...]:
        return PalaceSettings(self._store).read(self._settings).consents

    def agree(self, destination: Destination) -> None:
        """Record consent. Call it only once the user has seen what is sent and to whom, and has said yes."""
        with self._store.writing():
            consents = sorted({*self.consents(), destination.identity})
            PalaceSettings(self._store).update(self._settings, consents=consents)

    def turn_off(self) -> None:
        """Turn the feature off, and withdraw every consent to it."""
        PalaceSettings(self._store).update(self._settings, provider=OFF, consents=[])

    def models(self, choice: LlmChoice) -> list[OfferedModel]:
        return self._llm.models(choice)

    def pull(self, choice: LlmChoice, on_progress: "OnProgress", cancel: Event) -> bool:
        """Have Ollama download the chosen model. False if cancelled."""
        return self._llm.ollama(choice, "download of a model").pull(on_progress, cancel)

    def delete(self, choice: LlmChoice) -> None:
        self._llm.ollama(choice, "removal of a model").delete()

    def recent_calls(self, count: int) -> list[str]:
        return self._llm.recent_calls(count)

    @cached_property
    def _llm(self) -> Gateway:
        return Gateway(self._store.folder, self.keys, self.consents)
