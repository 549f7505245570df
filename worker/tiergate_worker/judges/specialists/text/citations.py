"""The marks by which a reply points to its sources. They claim nothing."""

import re
from collections.abc import Container

_SOURCE = (
    r"(?:sources?|passages?|doc(?:ument)?s?|ref(?:erence)?s?|contexts?|chunks?|excerpts?|snippets?|cite|kb"
    r"|quellen?|dokumente?|fuentes?|documentos?|font[ei])"
)
_NUMBERS = r"#?\d{1,2}(?: ?(?:[,;&\N{EN DASH}-]|,? ?and) ?(?:\^|[a-z]{1,10}[ _]?)?\d{1,2}){0,9}"
_FILE = r"[\w./ -]{1,80}\.(?:pdf|md|html?|txt|docx?|pptx?|xlsx?|csv|json)(?:[#,:] ?[\w=.# -]{1,20})?"
_POINTER = r"(?:see|from|per|according to|as (?:\w+ed|per) in|as per|based on|in)"
# Brackets after these hold values.
_NO_VALUE = "".join(rf"(?<!{each})" for each in ("[$£€]", "= ", r"\bis ", r"\bare ", "range ", "interval ", "returns "))
_MARK = re.compile(
    rf"{_NO_VALUE}(?!\[0[,;] ?\d)\[\[?(?:\^|{_SOURCE}[ _:-]? ?|[a-z])?{_NUMBERS}\]\]?"
    r"|【[^【】]{0,80}†[^【】]{0,80}】|【\d{1,3}】|\ue200[^\ue200\ue201]{0,200}\ue201"
    r"|(?<=[.,;:!?])[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2}|</?(?:b|i|u|em|strong|br|p|li|ul|ol|span|div|sup) ?/?>",
    re.I,
)
_NAMED = re.compile(
    rf"[\[(](?:{_POINTER} )?(?:(?!(?<=\()[^)]{{1,80}}\.(?:json|csv)\)){_FILE}"
    rf"|{_SOURCE}[ _]?{_NUMBERS}"
    r"|(?:sources?|quellen?|fuentes?|font[ei]) ?: ?(?:[^\s()\[\]$£€%]+ ?){1,6}+)[\])]"
    rf"|\b{_POINTER} (?:the |our |your )?(?:(?:given|provided|available) )?"
    rf"(?:{_SOURCE}|information|text|article|data)(?: {_NUMBERS}(?:, |(?=[.;)]))|(?: provided| given| above)?, )"
    rf"|^passage \d{{1,2}} ?:|\b(?:the )?{_SOURCE} {_NUMBERS} (?:also )?\w+s that |(?<=passage) \d\b",
    re.I,
)
BLANK = "\x1f"


def blanked(text: str, code: Container[int] = ()) -> str:
    """The text with BLANK in place of each character of a citation, so that no place moves. `code` has none."""
    for pattern in (_MARK, _NAMED):
        text = pattern.sub(lambda found: found[0] if found.start() in code else BLANK * len(found[0]), text)
    return text


def tidied(text: str) -> str:
    """A blanked text without its blanks, on one line."""
    return re.sub(r",? (?=[.,;:!?](?: |$))", "", " ".join(text.split())).removeprefix(": ")
