"""The topics of resources/manual, each cut into its sections."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from palazzo.base.resources import resources_folder

CONTENTS = "index"

_SECTION_START = re.compile(r"(?m)^(?=## )")
_SYNONYMS = re.compile(r"<!--(.{0,2000}?)-->\n?", re.DOTALL)
_PICTURE = re.compile(r"!\[[^\[\]]{0,500}\]\([^()]{0,500}\)")
_LINK = re.compile(r"\[([^\[\]]{0,500})\]\(([^()]{0,500})\)")
_MARKUP = re.compile(r"(?m)^(?:\d{1,2}\.|-) |\*\*|`|\||-{3,}")


@dataclass(frozen=True, slots=True)
class Section:
    anchor: str  # From the English heading, in every language. A topic's opening has none.
    heading: str
    markdown: str
    synonyms: str

    @property
    def text(self) -> str:
        """The words under the heading, on one line."""
        return " ".join(_MARKUP.sub("", _LINK.sub(r"\1", _PICTURE.sub("", self.markdown))).split())


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    folder: Path
    sections: tuple[Section, ...]

    @property
    def title(self) -> str:
        return self.sections[0].heading


def manual_folder(language: str = "en") -> Path:
    return resources_folder() / "manual" / ("" if language == "en" else language)


def anchor_of(heading: str) -> str:
    """A heading's anchor, as Markdown hosts name it."""
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def load_guide(language: str) -> dict[str, Topic]:
    """The contents, then the topics in its order. A topic whose translation is missing or out of step is in English."""
    targets = [target for _, target in _LINK.findall((manual_folder() / f"{CONTENTS}.md").read_text("utf-8"))]
    names = [CONTENTS, *(target.removesuffix(".md") for target in targets if target.endswith(".md"))]
    return {name: _translated(_read_topic(manual_folder(), name), manual_folder(language)) for name in names}


def _translated(english: Topic, folder: Path) -> Topic:
    if folder == english.folder or not (folder / f"{english.name}.md").is_file():
        return english
    topic = _read_topic(folder, english.name)
    if len(topic.sections) != len(english.sections):
        return english
    pairs = zip(topic.sections, english.sections, strict=True)
    return replace(topic, sections=tuple(replace(section, anchor=original.anchor) for section, original in pairs))


def _read_topic(folder: Path, name: str) -> Topic:
    sections: list[Section] = []
    for part in _SECTION_START.split((folder / f"{name}.md").read_text("utf-8")):
        first_line, _, body = part.partition("\n")
        heading = first_line.lstrip("# ")
        anchor = anchor_of(heading) if sections else ""
        sections.append(Section(anchor, heading, _SYNONYMS.sub("", body), " ".join(_SYNONYMS.findall(body))))
    return Topic(name, folder, tuple(sections))
