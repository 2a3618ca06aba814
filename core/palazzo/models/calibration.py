"""Putting any model's cosines on the default model's scale, for which search's weights and thresholds were set.

Some models give unrelated texts 0.0 and others 0.7. A straight line through two points, the mean cosine of invented
questions with their own answers and with each other's, takes that difference away.
"""

from dataclasses import dataclass

import numpy as np

from palazzo.models.embedder import Embedder, Vectors

PAIRS = (
    ("Which dog breed did we pick?", "In the end we went for a beagle puppy from the farm."),
    ("how to fix a dripping tap", "Turn off the water, then replace the worn rubber washer."),
    ("When is the tax return due?", "The accountant needs my income figures before the end of January."),
    ("dinner ideas without meat", "Lentil curry with spinach takes half an hour and feeds four."),
    ("Why does my program crash?", "The index runs past the end of the list, which raises an exception."),
    ("train to the coast", "The 9:15 from the central station gets you to the seaside by noon."),
    ("What did the doctor say about my knee?", "She thinks the ligament is strained and wants six weeks of rest."),
    ("present for my sister", "I could give Anna that pottery class for her birthday."),
    ("learning an instrument", "I practise scales on the piano for twenty minutes every morning."),
    ("How did the job interview go?", "They asked about my last role and offered me the position on Friday."),
    ("trouble sleeping", "I lie awake until three most nights, even without coffee."),
    ("What should I plant in the shade?", "Ferns and hostas do well along a north wall with little sun."),
    ("car making a noise", "The mechanic says that the squeal comes from worn brake pads."),
    ("a good crime novel", "That book about a detective in Edinburgh kept me guessing to the last page."),
    ("Can the landlord raise the rent?", "Your lease fixes the monthly payment until it is renewed."),
    ("Who won the match?", "Our side scored twice in the second half and took the cup."),
)
# What `anchors` gives for the default model.
UNRELATED, RELATED = 0.034, 0.429
# A model that barely tells the pairs apart is not magnified into noise.
NARROWEST = 0.04


@dataclass(frozen=True, slots=True)
class Scale:
    gain: float = 1.0
    offset: float = 0.0

    def apply(self, cosines: Vectors) -> Vectors:
        return np.asarray(cosines * self.gain + self.offset, np.float32)


UNSCALED = Scale()


def anchors(embedder: Embedder) -> tuple[float, float]:
    """The mean cosine of unrelated pairs, and of related ones."""
    questions = np.stack([embedder.embed_query(question) for question, _ in PAIRS])
    cosines = questions @ embedder.embed_passages([answer for _, answer in PAIRS], lambda: None).T
    own = np.eye(len(PAIRS), dtype=bool)
    return float(cosines[~own].mean()), float(cosines[own].mean())


def scale_of(embedder: Embedder) -> Scale:
    unrelated, related = anchors(embedder)
    gain = (RELATED - UNRELATED) / max(related - unrelated, NARROWEST)
    return Scale(gain, UNRELATED - gain * unrelated)
