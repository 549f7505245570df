"""Finding words, also in scripts that have combining marks or no spaces."""

import regex

# Chinese and Japanese are written without spaces, so each of their characters is taken for a word.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}"
_RUN = regex.compile(rf"(?V1)(?P<unspaced>[{_UNSPACED}]+)|[\p{{L}}\p{{N}}_][[\w\p{{N}}]--[{_UNSPACED}]]*")
_CHARACTER = regex.compile(rf"[{_UNSPACED}]")


def spellings(text: str) -> list[tuple[str, set[str]]]:
    """Each word, with the ways in which another text may have it.

    A long text has most single characters somewhere, so one of those counts only together with a neighbour.
    """
    found = []
    for run in _RUN.finditer(text):
        if len(letters := run["unspaced"] or "") < 2:
            found.append((run[0], {run[0]}))
            continue
        pairs = [letters[at : at + 2] for at in range(len(letters) - 1)]
        found += [(letter, set(pairs[max(at - 1, 0) : at + 1])) for at, letter in enumerate(letters)]
    return found


def count_words(text: str) -> int:
    return sum(len(spellings(chunk)) if _CHARACTER.search(chunk) else 1 for chunk in text.split())
