"""Labelled replies, read as `entailment` reads them, with the label and the hidden states of each claim."""

from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import groupby

import numpy as np

from benchmarks.fitting.encoder_states import States, on_all_cores
from benchmarks.fitting.fit_acts import fold_of, source_of
from benchmarks.fitting.stored_readers import StoredReaders
from tiergate_inference.encoders import catalog
from tiergate_inference.server import Pair
from tiergate_models.errors import Error
from tiergate_models.item.item import Item
from tiergate_models.suite import SpecialistOptions
from tiergate_worker.judges.specialists.evidence import evidence_for, searches, to_be_read
from tiergate_worker.judges.specialists.reply import reply_in
from tiergate_worker.judges.specialists.support import features_of

OPTIONS = SpecialistOptions(field="output", source="context")


@dataclass(eq=False)
class LabelledClaim:
    file: str
    fold: int
    model: str
    supported: bool | None
    """None in a bad reply of several claims, whose errors were not marked."""
    signs: dict
    states: States
    wrong: np.ndarray
    """Which characters of the judged text are in an error."""
    wider: Pair
    probed: dict = field(default_factory=dict)
    """What the probes read, by the fold that they were fitted without, besides this claim's own."""

    @property
    def wrong_tokens(self):
        return np.array([self.wrong[start:end].any() for start, end in self.states.places])


@dataclass
class LabelledReply:
    file: str
    fold: int
    item: dict
    claims: list


def _wrong(item, sentence, judged):
    """The marked spans, carried over from the output to the text that the model read."""
    marked, wrong = np.zeros(len(item["output"]), dtype=bool), np.zeros(len(judged), dtype=bool)
    for start, end in item.get("spans", ()):
        marked[start:end] = True
    if (own := marked[sentence.start : sentence.end]).any():
        written = item["output"][sentence.start : sentence.end]
        for change, start, end, first, last in SequenceMatcher(None, written, judged, autojunk=False).get_opcodes():
            wrong[first:last] = own[start:end] if change == "equal" else own[start:end].any()
    return own.any(), wrong


def as_item(item):
    return Item.model_validate({name: item[name] for name in ("input", "output", "context") if name in item})


def _claims(file, item, readers, known):
    reply = reply_in(as_item(item), OPTIONS, readers)
    found = evidence_for(searches(to_be_read(reply), reply, readers), readers)
    for claim, evidence in found.items():
        marked, wrong = _wrong(item, claim.sentence, evidence.pair.second)
        supported = not marked if "spans" in item or item["label"] else (False if len(found) == 1 else None)
        # The variants of one written reply have most of their claims in common.
        if (key := (item.get("input"), evidence.pair, supported)) not in known:
            model, fold = evidence.reader.model.name, fold_of(source_of(item))
            signs, states = features_of(evidence, reply), readers.states(model, evidence.pair)
            known[key] = LabelledClaim(file, fold, model, supported, signs, states, wrong, evidence.search.wider)
        yield known[key]


def replies_in(file, items, store, acts, model=catalog.ENTAILMENT):
    def of_one_source(own):
        fold, known, found = fold_of(source_of(own[0])), {}, []
        readers = StoredReaders(store, model, acts, fold)
        for item in own:
            found.append(LabelledReply(file, fold, item, []))
            with suppress(Error):
                found[-1].claims += _claims(file, item, readers, known)
        return found

    by_source = [list(own) for _, own in groupby(sorted(items, key=source_of), source_of)]
    return [reply for own in on_all_cores(of_one_source, by_source) for reply in own]
