"""An item, read into the claims of its reply and the sources that they are held against."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from tiergate_models.errors import Error
from tiergate_models.item.item import Item
from tiergate_models.suite import SpecialistOptions
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.specialists.readers import Readers
from tiergate_worker.judges.specialists.specialist import refuse_illegible
from tiergate_worker.judges.specialists.text.claims import (
    PLAIN_CLAIM,
    Claim,
    as_classified,
    claims_in,
    with_their_verdicts,
)
from tiergate_worker.judges.specialists.text.legibility import ENGLISH, is_code, language_of, why_illegible
from tiergate_worker.judges.specialists.text.passages import Fact, Sources, facts_in
from tiergate_worker.judges.specialists.text.quantities import spelled_out
from tiergate_worker.judges.specialists.text.records import Prose
from tiergate_worker.judges.specialists.text.sentences import Sentence, sentences
from tiergate_worker.judges.specialists.text.words import terms

MAX_SENTENCES = 500
MAX_CHARACTERS = 300_000
USER = "The user says"
_SAMPLED_PIECES = 20
_BEFORE_A_QUESTION = re.compile(r"(.*\w)(?:[,;:] | [-\N{EM DASH}] |\N{EM DASH})(.*)")
_TAG = re.compile(r"\s*\S+(?: \S+)? ?\?!*|(?:\S+ ){1,3}(?:right|correct|true|so|the case)\?!*", re.I)
# People often leave out the question mark.
_REQUEST = re.compile(
    r"¿|(?:is|are|was|were|do|does|did|can|could|will|would|should|what|which|who|when|where|why|how"
    r"|write|summari[sz]e|tell|say|explain|confirm)\b",
    re.I,
)


@dataclass(frozen=True)
class Reply:
    text: str
    claims: list[Claim]
    untold: dict[Sentence, str]
    """Why each sentence that cannot be judged cannot be, worded to follow "it is"."""
    sources: Sources
    said: set[str]
    """The terms of what the user wrote."""
    english: bool

    def as_written(self, claim: Claim) -> str:
        return self.text[claim.sentence.start : claim.sentence.end]


def _told_by(message: str) -> Iterator[Fact]:
    """What the user stated. "Is it free?" must not make it free, and nor must "It is free, right?"."""
    found = [each.text for each in sentences(message, language_of(message))]
    for stated, following in pairwise([*found, ""]):
        if stated.rstrip("!").endswith(("?", "\N{FULLWIDTH QUESTION MARK}")) or _REQUEST.match(stated):
            stated, following = split.groups() if (split := _BEFORE_A_QUESTION.match(stated)) else ("", "")
        if len(stated.split()) > 2 and not _REQUEST.match(stated) and not _TAG.fullmatch(following):
            yield Fact(f"{spelled_out(stated).rstrip('.')}.", USER)


def _why_untold(sentence: Sentence, readers: Readers) -> str | None:
    return "code" if sentence.kind == "code" else why_illegible(sentence.text, readers.languages)


def reply_in(item: Item, options: SpecialistOptions, readers: Readers) -> Reply:
    output, context = fields.text(item, options.field), fields.source(item, options.source)
    fields.refuse_over(MAX_CHARACTERS, len(output), "characters", options.field)
    found = list(islice(sentences(output, language_of(output)), MAX_SENTENCES + 1))
    fields.refuse_over(MAX_SENTENCES, len(found), "sentences", options.field)
    found = list(with_their_verdicts(found))
    # The joined text is checked too, since a short sentence alone does not show its language.
    prose = " ".join(each.text for each in found if each.kind != "code")
    refuse_illegible([prose, *(each.text for each in found if len(each.text) > 40)], options.field, readers.languages)
    passages = [piece.text for piece in context if isinstance(piece, Prose) and not is_code(piece.text)]
    if len(passages) == len(context):
        refuse_illegible(passages, options.source, readers.languages)
    untold = {each: why for each in found if (why := _why_untold(each, readers))}
    if found and len(untold) == len(found):
        raise Error(f'this specialist cannot judge "{options.field}": it is {untold[found[0]]}')
    message = fields.from_the_user(item) if options.field != "input" else ""
    sample = " ".join(text[:200] for text in passages[:_SAMPLED_PIECES])
    spoken, written = language_of(prose), language_of(sample)
    sources = Sources([*(fact for piece in context for fact in facts_in(piece, written)), *_told_by(message)])
    if not sources:
        raise Error(f'this specialist cannot judge "{options.source}": it has no words or numbers')
    readers.prepare(spoken == written == ENGLISH)
    told = [each for each in found if each not in untold]
    acts = dict(zip(told, readers.of_acts(spoken == ENGLISH).acts([*map(as_classified, told)]), strict=True))
    claims = claims_in(found, dict.fromkeys(untold, PLAIN_CLAIM) | acts, sources, message)
    return Reply(output, claims, untold, sources, terms(spelled_out(message)), spoken == written == ENGLISH)
