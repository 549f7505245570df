"""Fits the specialists' heads, and measures them by cross-validation over whole sources.

It needs the `specialists` extra. Files whose items have a `context` are for entailment, and the others for equivalence.
The project's own labelled replies are always used. The models' states are kept in TIERGATE_HOME, for later runs.
"""

import argparse
import json
from contextlib import suppress
from pathlib import Path

import numpy as np

from benchmarks import labelled_items, written_replies
from benchmarks.fitting import fit_answers
from benchmarks.fitting.encoder_states import Store, on_all_cores
from benchmarks.fitting.fit_acts import FOLDS, Acts
from benchmarks.fitting.fit_entailment import Fit
from benchmarks.fitting.labelled_claims import OPTIONS, as_item, replies_in
from benchmarks.fitting.stored_readers import StoredReaders
from benchmarks.workload import finish, note
from tiergate_inference.encoders import catalog
from tiergate_inference.encoders.catalog import ENTAILMENT, MULTILINGUAL_ENTAILMENT
from tiergate_models.errors import Error
from tiergate_worker.judges.specialists.entailment import EntailmentVoter
from tiergate_worker.judges.specialists.features import DOUBT

ENGLISH, OTHER_LANGUAGES = "written", "written in other languages"


def written():
    found = {ENGLISH: [], OTHER_LANGUAGES: []}
    for name, items in written_replies.read().items():
        found[OTHER_LANGUAGES if name.startswith("languages") else ENGLISH] += items
    return found


def importance(name, items):
    """Whole replies with marked errors teach the most."""
    return 2 if name in (ENGLISH, OTHER_LANGUAGES) else 1 if "spans" in items[0] else 0.4


def held_out(replies, store, acts, heads):
    """The figures of the judge's own code, with heads that have not seen the reply's source. A refusal is doubt."""

    def score(reply):
        readers = StoredReaders(store, ENTAILMENT, acts, reply.fold, heads[reply.fold])
        with suppress(Error):
            return min(part.chance for part in EntailmentVoter.parts(as_item(reply.item), OPTIONS, readers))
        return DOUBT

    labels = np.array([bool(reply.item["label"]) for reply in replies])
    return labelled_items.report(labels, np.array(on_all_cores(score, replies)))


def entailment(store, files):
    """The heads, and their figures."""
    own = written()
    marked = [item for items in files.values() for item in items if "spans" in item]
    acts = {
        model: Acts(store, model, own, marked, english=model == ENTAILMENT)
        for model in (ENTAILMENT, MULTILINGUAL_ENTAILMENT)
    }
    replies = {name: replies_in(name, items, store, acts) for name, items in (files | own).items()}
    weights = {name: importance(name, items) for name, items in (files | own).items()}
    english = Fit(ENTAILMENT, [each for name in (*files, ENGLISH) for each in replies[name]], weights)
    english.add_second_look(StoredReaders(store, ENTAILMENT))
    # What the multilingual model learns from English carries over to its other languages.
    borrowed = replies_in(ENGLISH, own[ENGLISH], store, acts, MULTILINGUAL_ENTAILMENT)
    others = Fit(MULTILINGUAL_ENTAILMENT, replies[OTHER_LANGUAGES] + borrowed, weights)
    heads = [one | other for one, other in zip(english.heads, others.heads, strict=True)]
    figures = {"acts": {model: each.recall for model, each in acts.items()}}
    for name, each in replies.items():
        note({name: figures.setdefault(name, held_out(each, store, acts, heads))})
    for model, each in acts.items():
        heads[FOLDS][model][0]["acts"] = each.probe
    return heads[FOLDS], figures


def add_answers(store, heads, answers):
    """Adds the regressions of equivalence and relevance to the heads, and returns their figures."""
    figures, own = {}, written()
    for model in (ENTAILMENT, MULTILINGUAL_ENTAILMENT):
        heads[model][1]["equivalence"], figures[model] = fit_answers.equivalence(store, model, answers)
    for model, items in ((catalog.RERANKER, own[ENGLISH]), (catalog.MULTILINGUAL_RERANKER, own[OTHER_LANGUAGES])):
        weights, figures[model] = fit_answers.relevance(store, model, items)
        heads[model] = {}, {"relevance": weights}
    return figures


def write(store, heads):
    for model, head in heads.items():
        whole = catalog.Head(model, store.model(model).files, *head)._asdict()
        catalog.head_file(model).write_text(json.dumps(whole, separators=(",", ":")) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="JSON Lines with `label`, for both methods")
    parser.add_argument("--write", action="store_true", help="put the heads into the source")
    options, store = parser.parse_args(), Store()
    files = {path.stem: labelled_items.read(path) for path in options.files}
    grounded = {name: items for name, items in files.items() if labelled_items.method_for(items) == "entailment"}
    if not (answers := [item for name in files if name not in grounded for item in files[name]]):
        parser.error("no file has answers with a `reference`, for equivalence")
    heads, figures = entailment(store, grounded)
    figures |= add_answers(store, heads, answers)
    if options.write:
        write(store, heads)
    finish(figures)


if __name__ == "__main__":
    main()
