"""The options of a multiple-choice question, and which of them a reference names."""

import re
import string

from tiergate_models.answers.final import BOX, tidied
from tiergate_models.text.maths import unstyled

Options = dict[str, str]
"""Each option's text by its label, which is a capital letter or a number. An unknown text is empty."""

LETTERS: Options = dict.fromkeys("ABCDEFGHIJ", "")
NUMBERS: Options = dict.fromkeys(map(str, range(10)), "")
BOXED = "\N{BALLOT BOX}"
_LONGEST = 400
_MARKS = str.maketrans("\u2019\u2013\u2014\u2212\uff1a[]{}", "'---:()  ", '*$"\u201c\u201d')
_LABEL = re.compile(r"(?<!\S)\(?([A-Za-z]|\d\d?)(?:\)|[.:](?=\s)| -(?=\s))")


def plain(text: str) -> str:
    """Without markup, so that an option reads the same in a question and in a reply. A box leaves a mark."""
    text = BOX.sub(f" {BOXED}", unstyled(tidied(text))).translate(_MARKS)
    text = re.sub(r"(?<!\w)(['_]{1,2})(\w)\1(?!\w)", r"\2", text)
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def _listed(question: str, found: list[re.Match[str]], labels: list[str]) -> Options:
    """The last list that counts up from the first label, since earlier ones are worked examples."""
    runs: list[list[re.Match[str]]] = [[]]
    for each in found:
        if each[1].upper() == labels[0]:
            runs.append([each])
        elif runs[-1] and [each[1].upper()] == labels[len(runs[-1]) : len(runs[-1]) + 1]:
            runs[-1].append(each)
    if not (run := next((run for run in reversed(runs) if len(run) > 1), None)):
        return {}
    if labels[0] == "1" and "?" in question[run[0].start() :] and "?" not in question[: run[0].start()]:
        return {}  # Numbered facts or steps, with the question after them.
    ends = [*(each.start() for each in run[1:]), len(question)]
    texts = (question[each.end() : end].strip().partition("\n")[0] for each, end in zip(run, ends, strict=True))
    return {
        label: re.sub(r"(?:,? or|[,;.?]| -)$", "", text[:_LONGEST]) for label, text in zip(labels, texts, strict=False)
    }


def options_in(question: str) -> Options:
    """The options that the question lists, each on its own line or else within one."""
    question = re.sub(r"(?m)^[-•] ", "", plain(question))
    found = list(_LABEL.finditer(question))
    opening = [each for each in found if question[each.start() - 1 : each.start()] in ("", "\n")]
    letters, numbers = list(string.ascii_uppercase), [str(n) for n in range(1, 27)]
    bracketed = [each for each in found if each[0].endswith(")")]
    tries = ((opening, letters), (bracketed, letters), (found, letters), (opening, numbers), (bracketed, numbers))
    return next(filter(None, (_listed(question, *each) for each in tries)), {})
