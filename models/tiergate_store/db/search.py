"""Searching by a piece of text: in jobs' items, and in plain text such as names and notes."""

import json
import re

# The stored text is quick to search, but its escapes match too, so what it finds is checked against the values.
MATCHES = r"""(j.id = %(search)s OR CASE WHEN j.item::text ~* %(pattern)s THEN EXISTS (
    SELECT FROM jsonb_path_query(replace(j.item::text, '\u0000', '\u0020')::jsonb, %(within)s::jsonpath) part,
        jsonb_path_query(part, 'strict $.** ? (@.type() == "string" || @.type() == "number")') value
    WHERE value #>> '{}' ~* %(in_value)s
) END)"""
"""The condition on a job `j`. `search_values` gives its parameters."""

_NOT_THE_ASSISTANT = '@.role like_regex "^(user|system|developer|tool)$" || @.type like_regex "^(human|system|tool)$"'
_PARTS = {
    None: "$",
    "output": '$.keyvalue() ? (@.key == "output" || @.key == "messages" && !exists($.output ? (@ != null)))'
    f".value[*] ? (!({_NOT_THE_ASSISTANT}))",
}


def _either_case(letter: str) -> str:
    """Items are stored with escapes for all but ASCII, so PostgreSQL cannot fold the case of such a letter."""
    spellings = sorted({re.escape(json.dumps(each)[1:-1]) for each in (letter, letter.lower(), letter.upper())})
    return re.escape(json.dumps(letter)[1:-1]) if letter.isascii() else f"(?:{'|'.join(spellings)})"


def plain_pattern(text: str) -> str:
    """For `~*` on a column of plain text. In the C locale, PostgreSQL folds the case of ASCII letters alone."""
    return "".join(re.escape(each) if each.isascii() else f"(?:{each}|{each.lower()}|{each.upper()})" for each in text)


def search_values(text: str, within: str | None = None) -> dict[str, object]:
    """The text may stand in any of the item's values, in any case, and across a line break."""
    stored = r"(?: |\\[nrt])+".join("".join(map(_either_case, word)) for word in text.split())
    plain = r"\s+".join(map(plain_pattern, text.split()))
    return {"search": text.strip(), "pattern": stored, "in_value": plain, "within": _PARTS[within]}
