"""The words that carry a text's content, in a form in which two texts can be compared."""

import re
import unicodedata
from collections.abc import Collection, Container

FUNCTION_WORDS = frozenset(
    """a about after all also am an and any are as at be because been before being both but by can could d did do
    does during each for from had has have he her here hers him his how however if in into is it its just ll m may
    might more most much of on once or other our out over re s shall she should so some such t than that the their
    them then there these they this those through to too under until up upon us ve very was we were what when where
    whether which while who whom whose why will with within would you your""".split()  # noqa: SIM905
)
_NUMBER_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_DIGITS = {
    name: str(start + step * n)
    for names, start, step in ((_NUMBER_NAMES, 0, 1), (_TENS, 30, 10), (_ORDINALS, 1, 1))
    for n, name in enumerate(names.split())
}
_WORD = re.compile(r"(\d+(?:,\d{3})*(?:\.\d+)?)(?:st|nd|rd|th)?|([^\W\d_]+)")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|e|s|y)$")
_STEM_LETTERS = 6


def _plain_number(written: str) -> str:
    whole, _, fraction = written.replace(",", "").partition(".")
    return f"{whole.lstrip('0') or '0'}.{fraction.rstrip('0')}".rstrip(".")


def words(text: str) -> list[str]:
    """The text's words, in lower case and without accents. Numbers are in digits, however they were written."""
    bare = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return [_plain_number(number) if number else _DIGITS.get(word, word) for number, word in _WORD.findall(bare)]


def is_number(term: str) -> bool:
    return term[0].isdigit()


def terms(text: str) -> set[str]:
    """Its numbers, and the stems of its other words, less those that any sentence might have."""
    return {
        word if is_number(word) else _ENDING.sub("", word)[:_STEM_LETTERS]
        for word in words(text)
        if word not in FUNCTION_WORDS
    }


def share_in(wanted: Collection[str], known: Container[str]) -> float:
    return sum(term in known for term in wanted) / len(wanted) if wanted else 0.0


def names(sentence: str) -> set[str]:
    """The terms of the sentence's capitalised words, apart from its first word and "I"."""
    return terms(" ".join(word for word in sentence.split()[1:] if word[0].isupper())) - {"i"}
