"""`palace.masking`: the switch for masking secrets, and masking what is not a drawer."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from palazzo.api.part import Part, reads
from palazzo.knowledge.graph.facts import Fact
from palazzo.masking import drawers, names, settings
from palazzo.masking.finding import masked
from palazzo.masking.values import MASK

__all__ = ["MASK", "Masking", "masked"]

NAMES_AT_A_TIME = 100


class Masking(Part):
    is_on = reads(settings.is_on)
    switch = reads(settings.switch)
    applies = reads(drawers.applies)
    unmasked_name = reads(names.unmasked_name)

    def names(self, given: Iterable[str]) -> Iterator[str]:
        """Titles or other names as this palace's audience may read them. Only as many are masked as are taken."""
        applies, rest = self.applies(), iter(given)
        while batch := list(islice(rest, NAMES_AT_A_TIME)):
            yield from map(names.masked_names(self._store, batch).__getitem__, batch) if applies else batch

    def fact(self, fact: Fact) -> Fact:
        """The fact as this palace's audience may read it."""
        if not self.applies():
            return fact
        value = names.masked_object(fact.subject, fact.predicate, fact.object)
        return replace(fact, subject=masked(fact.subject), object=value)
