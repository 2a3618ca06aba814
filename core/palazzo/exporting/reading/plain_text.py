"""Markdown as the words that it shows, for pasting where there is no formatting."""

from markdown_it.token import Token

from palazzo.exporting.reading.markdown_html import Form, tokens_of


def to_plain_text(text: str, form: Form) -> str:
    if not (tokens := tokens_of(text, form)):
        return text
    out = ""
    lists: list[int | None] = []  # The next number of each open list.
    for token in tokens:
        match token.type:
            case "bullet_list_open" | "ordered_list_open":
                lists.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
            case "bullet_list_close" | "ordered_list_close":
                lists.pop()
                out += "" if lists else "\n"
            case "list_item_open":
                number = lists[-1]
                out += "  " * (len(lists) - 1) + ("• " if number is None else f"{number}. ")
                lists[-1] = None if number is None else number + 1
            case "inline":
                out += "".join(map(_inline, token.children or ()))
            case "fence" | "code_block" | "maths_block":
                out += (token.markup + "\n" if token.type == "maths_block" else token.content) + "\n" * (not lists)
            case "paragraph_close" | "heading_close":
                out += "\n" if lists else "\n\n"
            case "th_close" | "td_close":
                out += "\t"
            case "tr_close" | "table_close":
                out = out.removesuffix("\t") + "\n"
    return out.rstrip("\n")


def _inline(token: Token) -> str:
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    return token.markup if token.type == "maths" else token.content
