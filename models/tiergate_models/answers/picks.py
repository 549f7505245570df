"""Which option of a multiple-choice question does a reply finally pick?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import zip_longest

from tiergate_models.answers.final import ANSWER_IS, NEAR, RETRACTION, supposed
from tiergate_models.answers.options import BOXED, Options, plain


def _phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.I)


_NOUN = r"(?:(?:the|la|die|l') ?)?(?:options?|choices?|letter|number|opci[oó]n)"
_AND, _OR = "and|und|y|et", "or|oder|o|ou"
# What may follow an option. Any other word makes it a part of something else: "a light gas", "C major", "42 + 3".
_ENDS = (
    r"(?= ?(?:$|[\n;!?()&/✓✔✅✗❌]|[.,:](?!\w)|,(?!\d)|- \D)"
    rf"| (?i:{_AND}|{_OR}|is|are|was|seems|fits|would be|because|since|as|but|for|from|during|given|rather|instead"
    r"|only|though|might|could|can't|cannot|isn't|ist|es|est|weil|porque|car|parce)\b)"
)
_JOINER = _phrase(rf"[ ,]*(?:(?P<and>{_AND}|&|as well as)|(?P<or>{_OR}|/|and/or))? ?(?:{_NOUN} )?{BOXED}? ?")
_LEAD = rf"[\s:]*(?:(?:clearly|definitely|therefore|actually|probably|most likely|both|the|an?|la) )*(?:{_NOUN} )?$"
_STATED = _phrase(
    rf"(?:{ANSWER_IS}|^answer|\b(?:correct|right|best|my|final) (?:option|choice|one|statement|pick)s?(?: is| are|:)"
    r"|\b(?:i|we)(?:'ll|'d|'m| will| would| am)? (?:choose|pick|select|say|go(?:ing)? with)"
    rf"|\b(?:change my answer|switch) to){_LEAD}|{BOXED} ?$"
)
_CONCLUDED = _phrase(
    rf"\b(?:so|therefore|thus|hence|but|actually|no|wait|i mean|it's|it is|must be|leaves|leaving),?{_LEAD}"
)
_OPENS = _phrase(rf"(?:^|\n)(?:[-#•]+ )?(?:{_NOUN}:? )?$")
_DENIED = _phrase(
    rf"(?:\b(?:not|neither|nor|than|instead of|except|rules? out|eliminate|nicht|pas|no es)|n't|cannot)(?: be)?"
    rf"(?: {BOXED})?{_LEAD}"
)
_OFFERED = _phrase(rf"\b(?:{_OR}|maybe|perhaps|possibly|also|alternatively|(?:could|might|may)(?: \w+)? be),?{_LEAD}")
_VERDICT = r"(?: (?:is|are|was|seems|would be|ist|es|est)|[^\n.]{0,60}[-:(,]|[.]? (?:this|that) is|[.]) ?"
_WRONG = _phrase(
    rf"{_VERDICT}(?:(?:also|clearly) )?"
    r"(?:wrong|incorrect|false|falsch|out\b|no[.,\n]|not (?:correct|right|it|this|the)\b)"
    r"| (?:is not|isn't|can't|cannot|are not)\b|\? no\b| ?[✗❌]"
)
_RIGHT = _phrase(
    rf"{_VERDICT}(?:(?:the |la )?(?:correct[ae]?|right|richtig|best)(?: (?:answer|option|choice|one)s?)?|the answer)"
    rf"{_ENDS}(?! ?\?| only)| ?[✓✔✅]"
)
_ALSO = _phrase(
    r" (?:(?:is|are|seems) (?:also|equally)(?! an? )|(?:could|might) |(?:is \w+ )?(?:too|as well)\b"
    r"|(?:is|are|seems|fits|would be) (?:the |an? )?(?:better|possible|more (?:likely|accurate)))"
)
_FULL_STOP = _phrase(r" ?(?:$|[\n.!]|,? (?:because|since|as)\b)")
_SENTENCE_END = re.compile(r"(?<!^[A-Z])[.!]\s|\n")
_QUALIFIED = _phrase(
    r"\b(?:no|not|never|cannot|but|if|than|unlike|except|maybe|perhaps|might|could|unsure|wrong|or|let|consider\w*)\b"
    r"|n't|\?"
)
_WITHDRAWN = _phrase(rf"\bfinal answer(?: is|:)|{BOXED}|\bnone of (?:these|them|the (?:above|options))|\bnot sure\b")


@dataclass(frozen=True)
class Pick:
    labels: frozenset[str] = frozenset()
    """Empty if the reply picks nothing."""
    clear: bool = False
    """False for a hedge between the labels, and for a pick that was taken back."""

    def __str__(self) -> str:
        if not self.labels:
            return "picks no option"
        names = sorted(self.labels)
        return f"picks {' and '.join(names)}" if self.clear else f"does not settle on {' or '.join(names)}"


@dataclass(frozen=True)
class _Mention:
    """An option, or several in a row such as "A and C"."""

    pick: Pick
    start: int
    end: int
    labelled: bool


class _Role(Enum):
    STATED = auto()
    CONCLUDED = auto()
    REJECTED = auto()
    OFFERED = auto()
    PASSING = auto()


def _single_mentions(text: str, options: Options) -> Iterator[_Mention]:
    texts = sorted(
        ((label, re.escape(said)) for label, said in options.items() if said), key=lambda pair: -len(pair[1])
    )
    label = "|".join(options)
    forms = [
        *(rf"(?P<both{name}>\(?{name}[).:,]? ?[-(]? ?{said}\)?)(?!\w|[.,]\d)" for name, said in texts),
        rf"\(?(?P<marked>{label})\)",
        rf"(?P<bare>{label}){_ENDS}",
        *(rf"(?P<text{name}>{said}){_ENDS}" for name, said in texts),
        rf"(?P<run>(?-i:[A-J]{{2,6}})){_ENDS}",
    ]
    for found in re.finditer(rf"(?<![\w'°^\\-])(?<!\w[.])(?:{'|'.join(forms)})", text, re.I):
        form = found.lastgroup or ""
        said = found[form].upper()
        labels = set(said) if form == "run" else {said} if form in ("marked", "bare") else {form[4:]}
        if form == "run" and (list(said) != sorted(labels) or not labels <= options.keys()):
            continue
        # A bare "4" may be one option's label and another's text.
        if form[:4] in ("bare", "text") and not re.search(
            rf"{_NOUN} $", text[max(found.start() - 12, 0) : found.start()], re.I
        ):
            labels |= {name for name, own in options.items() if own.upper() == said}
        yield _Mention(Pick(frozenset(labels), form == "run" or len(labels) == 1), *found.span(), form[:4] != "text")


def _mentions(text: str, options: Options) -> list[_Mention]:
    joined: list[_Mention] = []
    for each in _single_mentions(text, options):
        if joined and each.start - (last := joined[-1]).end < NEAR:
            gap = text[last.end : each.start]
            # "B) Oxygen" contradicts itself where B is nitrogen.
            beside = gap.strip() in ("", ":", "-", "(") or (gap == ". " and _FULL_STOP.match(text, each.end))
            glossed = last.labelled != each.labelled and beside
            joiner = _JOINER.fullmatch(gap)
            new_clause = text.startswith(" is ", each.end) and not (joiner and joiner["or"])
            if glossed or (joiner and not new_clause):
                labels, hedged = last.pick.labels | each.pick.labels, glossed or (joiner and joiner["or"])
                clear = last.pick.clear and each.pick.clear and (len(labels) == 1 or not hedged)
                joined[-1] = _Mention(Pick(labels, clear), last.start, each.end, last.labelled or each.labelled)
                continue
        joined.append(each)
    return joined


def _before(text: str, mention: _Mention) -> str:
    return text[max(mention.start - NEAR, 0) : mention.start]


def _role(text: str, mention: _Mention, following: _Mention | None) -> _Role:
    # A verdict that comes after the next option is that option's.
    end = min(mention.end + NEAR, following.start if following else len(text))
    before, after = _before(text, mention), text[mention.end : end]
    walks = (
        following and following.labelled and following.pick != mention.pick and _OPENS.search(_before(text, following))
    )
    if _DENIED.search(before) or _WRONG.match(after):
        return _Role.REJECTED
    if after.startswith("?"):
        return _Role.OFFERED
    # Under the heading "Answer:", a walk through the options may follow.
    if (cue := _STATED.search(before)) and not supposed(before[: cue.start()]) and not (walks and "\n" in cue[0]):
        return _Role.STATED
    if _OFFERED.search(before) or _ALSO.match(after):
        return _Role.OFFERED
    concluded = _CONCLUDED.search(before) and _FULL_STOP.match(after)
    return _Role.CONCLUDED if (concluded or _RIGHT.match(after)) and not supposed(before) else _Role.PASSING


def _implied(text: str, standing: list[_Mention]) -> _Mention | None:
    """The pick of a reply that announces none: the option that opens a line, or the only one of its first sentence."""
    opening = [each for each in standing if _OPENS.search(_before(text, each))]
    opening = [each for each in opening if each.labelled or _FULL_STOP.match(text, each.end)]
    if len({each.pick for each in opening}) > 1 or not standing:
        return None
    first, last = standing[0], standing[-1]
    if last.pick != first.pick and _before(text, last).endswith(" is ") and _FULL_STOP.match(text, last.end):
        return None  # It may have begun with one option only to end at another.
    for each in opening:
        marked = text[each.end - 1] == ")" or text.startswith((", ", ": ", " - ", " ("), each.end)
        ends_reply = not text[each.end : each.end + 2].strip(".")
        if ends_reply or (each is first and each.start < NEAR and (marked or _FULL_STOP.match(text, each.end))):
            return each
    sentence = text[: stop.start()] if (stop := _SENTENCE_END.search(text)) else text
    others = {each.pick for each in standing if each.start < len(sentence)} - {first.pick}
    around = f"{sentence[: first.start]} {sentence[first.end :]}"
    named = not first.labelled or re.search(r"[()]", text[first.start : first.end])
    subject = not first.labelled and re.match(r" (?:is|are|was) (?!the\b|what\b)", text[first.end :])
    rivals = any(each.pick != first.pick and (each.labelled or not first.labelled) for each in standing)
    alone = first.end <= len(sentence) and not (others or rivals)
    return first if named and alone and not (subject or _QUALIFIED.search(around) or supposed(around)) else None


def pick_in(reply: str, options: Options) -> Pick:
    """The last option that the reply states or concludes, unless it then rejects it or offers another."""
    text = plain(reply)
    mentions = _mentions(text, options)
    roles = [_role(text, each, following) for each, following in zip_longest(mentions, mentions[1:])]
    standing = [each for each, role in zip(mentions, roles, strict=True) if role is _Role.PASSING]
    implied = _implied(text, standing)
    pick, since = Pick(), 0
    for each, role in zip(mentions, roles, strict=True):
        if role is _Role.STATED:
            pick, since = each.pick, each.end
        elif role is _Role.CONCLUDED or each is implied:
            fresh = not pick.labels or pick == each.pick or RETRACTION.search(text[since : each.start])
            pick, since = each.pick if fresh else Pick(pick.labels | each.pick.labels), each.end
        elif role is _Role.REJECTED and each.pick.labels & pick.labels:
            pick = replace(pick, clear=False)
        elif role is _Role.OFFERED and since and not each.pick.labels <= pick.labels:
            pick = Pick(pick.labels | each.pick.labels)
    rest = text[since:]
    return replace(pick, clear=False) if RETRACTION.search(rest) or _WITHDRAWN.search(rest) else pick


def named_by(reference: str, options: Options) -> frozenset[str]:
    """The options that a reference names, by label or by text. Where it could be either, it is the label."""
    text = plain(reference).removesuffix(".")
    if text.upper() in options:
        return frozenset([text.upper()])
    mentions = _mentions(text, options)
    if len(mentions) == 1 and mentions[0].pick.clear and (mentions[0].start, mentions[0].end) == (0, len(text)):
        return mentions[0].pick.labels
    pick = pick_in(reference, options)
    # A sentence that merely has an option's text in it may say much more.
    return pick.labels if pick.clear and mentions[0].labelled else frozenset()
