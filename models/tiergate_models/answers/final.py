"""Which answer does a reply end up giving, as against those that it mentions on the way?"""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from tiergate_models.text.maths import quantity, unstyled

NEAR = 80
"""How far to look around a phrase. The bound keeps a long reply's reading linear."""
BOX = re.compile(r"\\(?:boxed|fbox)\s*\{")
ANSWER_IS = (
    r"\b(?:answers?|antwort|respuesta|r[ée]ponse)(?: (?:correcta|correcte|finale?|here|to (?:the|this|your) question))?"
    r"(?: ?[:=\n]| - | (?:is|are|(?:would|should|must) be|ist|lautet|es|est)\b:?)"
)
RETRACTION = re.compile(
    r"(?:^|[^\w\s] ?|\n|\b(?:but|oh|no) )(?:wait|actually|oops|hmm+|correction|sorry|i mean|no(?=[,.!]))\b"
    r"|\b(?:on second thoughts?|on reflection|but really|scratch that|just kidding|i was wrong)\b"
    r"|\b(?:my|made an?) (?:mistake|error)\b"
    r"|(?:^|\b(?:that|this|which)) ?(?:is|was|would be|['\u2019]s) (?:wrong|incorrect|not (?:right|correct|it))\b"
    r"|\b(?:that|this) (?:can(?:no|['\u2019])t be|isn['\u2019]t) (?:right|correct)\b",
    re.I,
)
"""Words that take back what came before them."""
_SUPPOSED = re.compile(
    r"\b(?:not|never|if|whether|unless|suppose|assum\w+|doubt|wrong|incorrect|tempting|naive|initial(?:ly)?|at first"
    r"|(?:might|may|could|would|some|many|people|students) (?:\w+ )?(?:think|say|believe|guess)|thought|claims?"
    r"|nicht|wenn|si)\b|n['\u2019]t\b",
    re.I,
)
_CLAUSE_START = re.compile(r"[.!?;,\n]|\b(?:so|but|therefore|thus|hence)\b", re.I)
_STATED = re.compile(
    rf"(?<!short )(?:{ANSWER_IS})(?=\s*+(?![-*•] |1[.)] ))|^#### ?(?=[-$]?\d[\d,./]*+ *+$)", re.I | re.M
)
# A full stop after an initial or a title ends nothing.
_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:St|Dr|Mr|Ms|Mt))(?<!\bMrs)[.!](?=\s|$)"
    r"|\n|;|,? (?:because|since)\b|, (?:as|which|but|not|so)\b"
)
_ALTERNATIVE = re.compile(r"\W*(?:or|maybe|perhaps|possibly|alternatively)\b|\s*\?", re.I)
_JOINED = re.compile(r"[\s$]*(?:(?:,|,? ?\(?(?:or|and)\b(?: maybe| perhaps)?)[\s$]*(?:\w ?= ?\$?)?)", re.I)
_OTHER_NUMBER = re.compile(
    r"(?:=|\b(?:is|be|it['\u2019]s|gives|get|makes|leaves|so|or|maybe|perhaps)) \$?(-?\d[\d,./]*+)(?=\D*+$)", re.I
)
_TURN = re.compile(r"\b(?:but|however|instead)\b", re.I)
_NAMED = re.compile(r"^[a-zA-Z] ?= ?")


@dataclass(frozen=True)
class FinalAnswer:
    text: str
    firm: bool
    """False if the reply offers another beside it, takes it back, or breaks off."""


def tidied(reply: str) -> str:
    """With single spaces, and `<answer>` tags in words."""
    return re.sub(r"[^\S\n]+", " ", reply.replace("<answer>", "Answer: ").replace("</answer>", "\n")).strip()


def supposed(before: str) -> bool:
    """Whether what follows is denied or only entertained, as after "I don't think" or "if"."""
    return bool(_SUPPOSED.search(_CLAUSE_START.split(before[-NEAR:])[-1]))


def _closing(text: str, start: int) -> int | None:
    depth = 1
    for brace in re.compile("[{}]").finditer(text, start):
        if not (depth := depth + (1 if brace[0] == "{" else -1)):
            return brace.start()
    return None


def _answer(text: str, rest: str, *, firm: bool, final: bool) -> FinalAnswer:
    text = text.strip()
    text = _NAMED.sub("", text.strip("$ ") if text.endswith("$") and text.startswith("$") else text)
    later = _OTHER_NUMBER.search(rest, max(len(rest) - NEAR, 0))
    # "The answer is 12. With the tip it is 15." An explanation, or a check of a final answer, changes nothing.
    between = rest[: later.start()] if later else ""
    goes_on = _TURN.search(between) or not (final or re.fullmatch(r",? (?:because|since|as|which) [^.\n]*", between))
    changed = later and goes_on and quantity(text) not in (None, quantity(later[1].rstrip(",.")))
    return FinalAnswer(text, firm and not (changed or _ALTERNATIVE.match(rest) or RETRACTION.search(rest.lstrip("$ "))))


def _boxed(text: str, boxes: list[re.Match[str]]) -> FinalAnswer:
    last = boxes[-1]
    if (end := _closing(text, last.end())) is None:
        return FinalAnswer(text[last.end() :], firm=False)
    inside, rest = text[last.end() : end], text[end + 1 :]
    firm = not re.search(r"(?:\bnot|n['\u2019]t|\bor)(?: be)?[ $]*$", text[: last.start()][-NEAR:])
    if len(boxes) > 1 and (closed := _closing(text, boxes[-2].end())) and closed < last.start():
        firm = firm and not (
            _JOINED.fullmatch(text, closed + 1, last.start()) and text[boxes[-2].end() : closed] != inside
        )
    return _answer(inside, rest, firm=firm, final=True)


def final_answer(reply: str) -> FinalAnswer | None:
    """What the reply last boxes or calls its answer, if anything."""
    text = unstyled(tidied(reply))
    boxes = list(BOX.finditer(text))
    for cue in reversed(list(_STATED.finditer(text, boxes[-1].end() if boxes else 0))):
        if supposed(text[max(cue.start() - NEAR, 0) : cue.start()]):
            continue
        said = text[cue.end() :].lstrip().removeprefix("$$\n")
        end = found.start() if (found := _END.search(said)) else len(said)
        final = cue[0].startswith("#") or text[max(cue.start() - 6, 0) : cue.start()].lower() == "final "
        stated = _answer(said[:end], said[end:], firm=not said[:end].endswith("?"), final=final)
        labels_working = not final and " " not in cue[0].strip() and ("=" in stated.text or stated.text.count(" ") > 4)
        if labels_working and said[end:].strip(". "):  # "Answer:" heads the whole reply.
            break
        # After a box, "this answer is exact" is a remark, whereas another number is a new answer.
        if re.search(r"\d" if boxes else r"\w", stated.text):
            return stated
        break
    return _boxed(text, boxes) if boxes else None


def number_given(text: str) -> Decimal | Fraction | None:
    """The number that the text is, or that it has in its last box and stands by."""
    if not BOX.search(text):
        return quantity(text)
    answer = final_answer(text)
    return quantity(answer.text) if answer and answer.firm else None
