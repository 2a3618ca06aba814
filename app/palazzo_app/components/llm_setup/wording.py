"""What the set-up page says about one feature."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Wording:
    title: str
    about: str
    provider: str  # The label of the first box.
    sends_nothing: str
    sends: str  # To the recipient {0}.
    overridden: str  # By an environment variable.
    test_passed: str
    consent_question: str  # About the recipient {0}.
    consent_sent: str
    consent_never: str
