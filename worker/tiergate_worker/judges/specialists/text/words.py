"""The words that carry a text's content, in a form in which two texts can be compared."""

import re
import unicodedata
from collections.abc import Collection, Container
from itertools import pairwise

import regex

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
_NUMBER = r"\d+(?:[,.\u202f']\d{3}(?!\d))*(?:[.,]\d\d?(?!\d)|\.\d+|:[0-5]\d)?"
_IDEOGRAPH = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]"
# Scripts without spaces are read two characters at a time.
_WORD = regex.compile(
    rf"({_NUMBER})(?:st|nd|rd|th)?|(?=({_IDEOGRAPH}{{2}})).|{_IDEOGRAPH}|([[\p{{L}}\p{{M}}]--{_IDEOGRAPH}]+)", regex.V1
)
_CONTRACTED = re.compile(r"(?:(?<=\bcan)|(?<!\bca)n)['\u2019]t\b", re.I)
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|e|s|y)$")
_STEM_LETTERS = 6
_NEGATION = re.compile(
    r"\b(?:no|not|never|none|neither|nor|cannot|without|lacks?|off|un(?:available|able)|disabled"
    r"|nicht|kein\w*|ohne|sin|pas|sans|non|não|niet|geen)\b|n['\u2019]t\b",
    re.I,
)


def _plain_number(written: str) -> str:
    """Three digits after a comma or a full stop are thousands, whichever the language."""
    whole, fraction = written, ""
    if (last := re.search(r"[.,](\d+)$", written)) and (len(last[1]) != 3 or written[0] == "0"):
        whole, fraction = written[: last.start()], last[1]
    whole = re.sub(r"[^\d:]", "", whole.removesuffix(":00"))
    return f"{whole.lstrip('0') or '0'}.{fraction.rstrip('0')}".rstrip(".")


def words(text: str) -> list[str]:
    """The text's words, in lower case and without accents. Numbers are in digits, however they were written."""
    text = _CONTRACTED.sub(" not", text)
    bare = re.sub(
        r"[\u0300-\u036f]|(?<=\b[a-z]{2})-(?=[a-z]{2}\b)",
        "",
        unicodedata.normalize("NFKD", text.casefold().replace("\u202f", "'")),
    )
    return [
        _plain_number(number) if number else two or _DIGITS.get(word, word)
        for number, two, word in _WORD.findall(bare)
        if number or two or word
    ]


def is_number(term: str) -> bool:
    return term[0].isdigit()


def stems(text: str) -> list[str]:
    """Its numbers, and the stems of its other words, less those that any sentence might have."""
    return [
        word if is_number(word) else _ENDING.sub("", word)[:_STEM_LETTERS]
        for word in words(text)
        if word not in FUNCTION_WORDS
    ]


def terms(text: str) -> set[str]:
    return set(stems(text))


def compounds(text: str) -> set[str]:
    """The terms that its neighbouring words would make if joined. A record's "take out" is a reply's "takeout"."""
    return terms(
        " ".join(
            one + other
            for one, other in pairwise(words(text))
            if len(one) < _STEM_LETTERS - 1 and (one + other).isalpha()
        )
    )


def numbers(text: str) -> set[str]:
    """Those that state an amount. "One" and "first" seldom do."""
    counted = re.sub(rf"(?i)\b(?:one|{_ORDINALS.replace(' ', '|')})\b", "", text)
    return set(filter(is_number, words(counted)))


def share_in(wanted: Collection[str], known: Container[str]) -> float:
    return sum(term in known for term in wanted) / len(wanted) if wanted else 0.0


def names(sentence: str) -> set[str]:
    """The terms of the sentence's capitalised words, apart from "I" and those that begin it or follow a colon."""
    later = (word for part in re.split("[:.?!] ", sentence) for word in part.split()[1:])
    return terms(" ".join(word for word in later if word[0].isupper())) - {"i"}


def is_negated(text: str) -> bool:
    return bool(_NEGATION.search(text))
