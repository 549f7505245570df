"""Detecting text that a specialist cannot judge. The model would still answer, often with great confidence."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any

from tiergate_worker.judges.specialists.text.words import FUNCTION_WORDS, share_in, words

ANY_LANGUAGE, ENGLISH = "any", "en"
_SAMPLE = 2000
# Names and short phrases fit many languages a little, so only a clear lead counts.
_LEAST_WORDS = 3
_LEAST_CHANCE = 0.3
_LEAST_LEAD = 50
_PLAINLY_ENGLISH = 0.2
# Less those that are common words of other languages too.
_ONLY_ENGLISH = FUNCTION_WORDS - set("a also am an as d do has he her in is m of on s so t was we will".split())  # noqa: SIM905

_STATEMENT = re.compile(
    r"\s*(?:(?:def|fn|func|function) \w+\(|class \w+.*[:{]$|(?:from [\w.]+ )?import [\w.]+(?: as \w+|(?:, \w+)*);?$"
    r"|(?:const|let|var) \w+ ?=|#include|#!/|\$ \w|(?i:select \S+(?:, ?\S+)* from \S+(?: where |;| order by | join ))"
    r"|(?:SELECT|UPDATE|INSERT|DELETE|CREATE|DROP) .*\b(?:FROM|SET|INTO|TABLE)\b|[\[{]\s*[\"{\[]|<\w+[^<>]*>.*</\w+>$"
    r"|[\w.\[\]]+ [-+]?= \S+(?: [-+*/] \S+)*$|[a-z][\w-]*(?: [a-z][\w-]*)? --?[a-zA-Z][\w-]*(?: \S+){0,3}$)"
)
_SYNTAX = re.compile(r"[{}]|[=!<>+:-]=|=>|->|&&|\|\||\w\(|\w\[|\);|;$|\w_\w|\w=\S")


def is_code(text: str) -> bool:
    """Prose may name a function or two, so the marks of code must be frequent."""
    sample = text[:_SAMPLE]
    return bool(_STATEMENT.match(sample)) or len(_SYNTAX.findall(sample)) >= max(len(sample.split()) / 2, 2)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def language_of(text: str) -> str:
    """Its ISO 639 code. A text is English unless it is clearly not."""
    sample = text[:_SAMPLE]
    letters = [letter for letter in sample if letter.isalpha()]
    other_script = sum(letter > "\u036f" for letter in letters) * 2 > len(letters)
    only_names = sum(word[0].islower() for word in sample.split()) < _LEAST_WORDS
    if not other_script and (only_names or share_in(words(sample), _ONLY_ENGLISH) >= _PLAINLY_ENGLISH):
        return ENGLISH
    ranked: list[tuple[str, float]] = _identifier().rank(sample)
    language, chance = ranked[0]
    clear = chance > _LEAST_LEAD * dict(ranked)[ENGLISH] and (other_script or chance >= _LEAST_CHANCE)
    return language if clear else ENGLISH


def may_be_in(text: str, language: str) -> bool:
    """Even a short text, for which `language_of` would say English."""
    ranked: list[tuple[str, float]] = _identifier().rank(text[:_SAMPLE])
    return dict(ranked)[language] * _LEAST_LEAD >= ranked[0][1]


def why_illegible(text: str, languages: Collection[str]) -> str | None:
    """Why the text cannot be judged, worded to follow "it is". None if it can be."""
    if is_code(text):
        return "code or data, not prose"
    if ANY_LANGUAGE in languages or (language := language_of(text)) == ENGLISH or language in languages:
        return None
    # A short text is easily taken for a neighbour of its language, so only a clear lead over all known ones counts.
    ranked = dict(_identifier().rank(text[:_SAMPLE]))
    if ranked[language] > _LEAST_LEAD * max(ranked.get(each, 0) for each in languages):
        return f'in a language ("{language}") that is not among the judge\'s `languages`'
    return None
