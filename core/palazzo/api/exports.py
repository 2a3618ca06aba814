"""`palace.exports`: writing conversations out, word for word."""

from typing import Any

from palazzo.api.part import Part, reads
from palazzo.exporting import jsonl, quoting, vault
from palazzo.exporting.quoting import Bundle, Quote, QuotingSettings, bundle
from palazzo.store.copying import explained
from palazzo.store.records import not_found, room_number

__all__ = ["Bundle", "Exports", "Quote", "QuotingSettings", "bundle", "explained"]


class Exports(Part):
    jsonl_lines = reads(jsonl.jsonl_lines)
    write_jsonl = reads(jsonl.write_jsonl)
    write_markdown = reads(vault.write_vault)
    quotes = reads(quoting.quotes_of)
    evidence_quotes = reads(quoting.quotes_of_evidence)

    def room(self, room_id: str) -> dict[str, Any]:
        """One room with its drawers, as its line of a JSONL export has it."""
        with self._store.reading():
            if line := jsonl.room_line(self._store, room_number(room_id)):
                return line
        raise not_found("room", room_id)
