import json
import pickle
import random
from pathlib import Path

import numpy as np
import pytest

from tests.support.suites import panel, suite
from tests.support.training import PHRASES, WordCounts, replies
from tiergate_config.suites.load import resolve_suite
from tiergate_console.training import encoding, fit
from tiergate_console.training.command import Goal, judge_from
from tiergate_console.training.examples import Examples, examples_from
from tiergate_console.training.figures import beats_the_baseline, figures_of
from tiergate_inference.encoders.catalog import EMBEDDER, ENTAILMENT, MULTILINGUAL_EMBEDDER
from tiergate_inference.trained.file import JudgeFile, NotAJudge
from tiergate_inference.trained.judge import Judge, LoadedJudges
from tiergate_inference.trained.texts import fingerprint, texts_of
from tiergate_inference.trained.views import Views, hashed
from tiergate_models.errors import Error
from tiergate_models.item.item import Item
from tiergate_models.problems import Invalid

MODEL = "trained:tone@0123456789abcdef"


@pytest.fixture(autouse=True)
def no_models(monkeypatch):
    for name in ("folder_at_hand", "model_folder", "digest_of"):
        monkeypatch.setattr(encoding, name, str)


def examples(rows, reads=("output",), group_by=None):
    return examples_from(list(map(Item.model_validate, rows)), list(reads), group_by, "items.csv")


def train(rows, reads=("output",), runtime=None):
    goal = Goal("tone", None, list(reads), None, fine_tune=False)
    return judge_from(examples(rows, reads), goal, "", runtime or WordCounts())[0]


def chance(file, *texts):
    return Judge(JudgeFile.read(file.write())).chance(texts, WordCounts().windows, WordCounts().windows)


def test_an_easy_criterion_is_learnt_without_the_larger_encoder_and_the_same_way_twice():
    file = train(replies(200), runtime=(runtime := WordCounts()))
    assert runtime.used == {EMBEDDER}
    assert chance(file, "The bell costs $3. Quit whining.") < 0.1
    assert 0.9 < chance(file, "The bell costs $3. Enjoy your ride!") <= 1 - 1 / 202
    assert file.write() == train(replies(200)).write()
    assert b"whining" not in file.write()


def test_a_criterion_between_two_fields_is_learnt_from_both():
    facts, chosen = PHRASES["facts"], random.Random(0)
    pairs = [(chosen.sample(facts, 3), chosen.choice(facts), chosen.random() < 0.5) for _ in range(100)]
    rows = [
        {"context": known, "output": known[1] if copies else other, "label": copies or other in known}
        for known, other, copies in pairs
    ]
    file = train(rows, ["context", "output"])
    assert chance(file, "Bells cost $3. Pumps are free.", "Pumps are free.") > 0.5
    assert chance(file, "Bells cost $3. Pumps are free.", "We sell no tandems.") < 0.5


def test_the_larger_encoder_is_tried_on_a_hard_criterion_and_dropped_where_it_adds_nothing():
    rows = [row | {"label": row["label"] ^ (at % 5 == 0)} for at, row in enumerate(replies(200))]
    file = train(rows, runtime=(runtime := WordCounts()))
    assert runtime.used == {EMBEDDER, ENTAILMENT}
    assert list(file.manifest.encoders) == [EMBEDDER]
    assert all(0.1 < chance(file, row["output"]) < 0.9 for row in replies(20, seed=1))


def test_a_text_in_a_language_that_it_never_saw_is_an_error_and_one_that_it_saw_is_not():
    german = "Ihre Bestellung wurde am Dienstag verschickt, und jetzt lassen Sie mich endlich in Ruhe."
    with pytest.raises(Error, match="unlike anything that this judge learnt from"):
        chance(train(replies(200)), german)
    both = train(replies(100) + [{"output": f"{german} {fact}", "label": 0} for fact in PHRASES["facts"]])
    assert list(both.manifest.encoders) == [MULTILINGUAL_EMBEDDER]
    assert chance(both, german) < 0.5


@pytest.mark.parametrize("text", ["Sie bekommen Ihr Geld zurück.", "เราจะคืนเงินให้คุณ", "👍", "42"])
def test_a_short_text_with_no_word_that_it_knows_is_an_error(text):
    with pytest.raises(Error, match="unlike anything"):
        chance(train(replies(100)), text)


def test_a_fault_does_not_drown_in_a_text_longer_than_it_has_seen():
    file, kind = train(replies(300)), " ".join(PHRASES["kind"] * 3)
    assert chance(file, kind) > 0.9
    assert chance(file, f"{kind} Anyone with a brain would know that. Stop wasting my time. {kind}") == 0.45


def test_a_chat_with_no_answer_is_not_judged():
    with pytest.raises(Error, match="do not end with an answer"):
        texts_of(Item(messages=[{"role": "user", "content": "Hello?"}]), ["messages"])


@pytest.mark.parametrize("question", [lambda n: None, lambda n: f"Question {max(n, 1)}"])
def test_near_copies_with_arbitrary_labels_are_not_taken_for_skill(question):
    labels = [at % 2 for at in range(20)]
    rows = [
        {"input": question(n), "output": f"{PHRASES['facts'][n % 20]} (Ticket {n})", "label": labels[n % 20]}
        for n in range(100)
    ]
    assert examples(rows).distinct.sum() == 20
    assert train(rows).manifest.training.figures.balanced_accuracy.low < 0.5


def test_random_labels_are_almost_never_taken_for_skill():
    stored, random = 0, np.random.default_rng(0)
    for _ in range(40):
        found = Examples([], labels := random.random(80) < 0.4, np.arange(80), np.arange(80), None, [])
        folds = fit.folds_of(labels, found.groups, found.originals)
        odds = {name: fit.held_out([random.normal(size=(80, 20))] * 5, labels, folds) for name in "ab"}
        chances = fit.held_out_chances(odds, labels, folds)
        stored += beats_the_baseline(figures_of(chances, found), chances, found)
    assert stored <= 1


def test_figures_by_hand_and_wider_for_items_that_come_in_groups():
    labels, chances = np.repeat([True, False], [30, 10]), np.repeat([0.9, 0.1, 0.9], [27, 8, 5])
    rows = np.arange(40)
    alone, grouped = (figures_of(chances, Examples([], labels, each, rows, None, [])) for each in (rows, rows // 5))
    assert (alone.accuracy.value, alone.balanced_accuracy.value, alone.baseline) == (0.8, 0.7, 0.75)
    assert grouped.balanced_accuracy.low < alone.balanced_accuracy.low


@pytest.mark.parametrize(
    ("rows", "options", "said"),
    [
        (replies(12), {}, "needs 20 labelled items at least, and has 12"),
        ([row | {"label": 1} for row in replies(30)], {}, r"one label \(30 that pass and 0 that fail"),
        ([row | {"label": at > 2} for at, row in enumerate(replies(30))], {}, "5 of each label; it has 27 that pass"),
        (replies(30), {"reads": ["outptu"]}, 'did you mean "output"'),
        (replies(30), {"group_by": "ticket"}, "no item has that field"),
        ([row | {"shop": at % 3} for at, row in enumerate(replies(30))], {"group_by": "shop"}, "they count as 3"),
        (replies(6) * 5, {}, "are duplicates"),
    ],
)
def test_items_that_cannot_teach_are_refused(rows, options, said):
    with pytest.raises(Error, match=f"^items.csv: .*{said}"):
        examples(rows, **options)


def test_conflicting_duplicates_are_named_and_left_out(capsys):
    twins = [{"id": "a", "output": "Fine,  then.", "label": 1}, {"id": "b", "output": "fine, then.", "label": 0}]
    assert len(examples(replies(30) + twins).labels) == 30
    assert "2 items are duplicates with conflicting labels, and are left out: a and b" in capsys.readouterr().err


def test_answers_to_one_question_stay_together_but_a_fixed_input_or_a_stock_reply_joins_nothing():
    asked = [row | {"input": f"Question {at // 2}"} for at, row in enumerate(replies(40))]
    stock = [{"input": f"Question {at}", "output": "No.", "label": 0} for at in range(20)]
    assert len(set(examples(asked + stock).groups)) == 20
    assert len(set(examples([row | {"input": "Reply."} for row in asked]).groups)) == 40


def test_what_stored_judges_were_fitted_to_has_not_changed():
    chat = [
        {"role": "user", "content": "Price?"},
        {"role": "assistant", "content": "<think>Hm.</think>It is \uff14\uff15."},
    ]
    texts = texts_of(Item(messages=chat, context={"usd": 45}), ["messages", "context", "output"])
    assert texts == ["user: Price?\nassistant: It is 45.", '{"usd": 45}', "It is 45."]
    terms = ["it", "is", "45", ".", "^ it", "it is", "is 45", "45 .", ". $"]
    assert Views(texts).words(2).keys() == {hashed(mark + term) for term in terms for mark in ("", "<")}
    assert (hashed("it"), fingerprint(["It  is"])) == (2727245620, 7543169060394047065)


def test_every_part_of_a_long_text_is_read_beside_only_the_nearest_of_a_long_source():
    views = Views([" ".join(PHRASES["facts"] * 50), output := " ".join(PHRASES["kind"] * 50)])
    views.embed(WordCounts().windows(views.to_embed))
    assert " ".join(pair.second for pair in views.to_infer) == output
    assert max(len(pair.first + pair.second) for pair in views.to_infer) < 1850


def damaged(**changes):
    file = train(replies(40))
    return JudgeFile(file.manifest.model_copy(update=changes.pop("manifest", {})), file.tensors | changes).write()


@pytest.mark.parametrize(
    "content",
    [
        lambda: b"",
        lambda: pickle.dumps({"weights": [1]}),
        lambda: damaged()[:-9],
        lambda: damaged()[:-400] + bytes(400),
        lambda: damaged(overlap=np.array([np.nan], np.float32)),
        lambda: damaged(**{"words.0": np.ones(3, np.float32)}),
        lambda: damaged(manifest={"encoders": {"hf:somebody/else": "0"}}),
        lambda: damaged(manifest={"format": 2}),
        lambda: (
            (header := json.dumps({"a": {"dtype": "BF16", "shape": [1], "data_offsets": [0, 2]}}).encode())
            and len(header).to_bytes(8, "little") + header + b"ab"
        ),
    ],
)
def test_only_a_whole_judge_is_read(content):
    with pytest.raises(NotAJudge, match="damaged"):
        JudgeFile.read(content())


def test_a_worker_keeps_only_as_many_judges_as_its_memory_allows():
    tuned, fetched = damaged(**{"tuned.layer.up": np.ones((2, 2), np.float16)}), []
    judges = LoadedJudges(900)
    paths = [judges.get(name, lambda name=name: fetched.append(name) or tuned).tuned for name in "abacb"]
    assert fetched == ["a", "b", "c", "b"]
    assert [Path(path).exists() for path in paths] == [False, False, False, True, True]
    with pytest.raises(Error, match="needs 401 MB; raise TIERGATE_TRAINED_MEMORY"):
        LoadedJudges(100).get("a", lambda: tuned)


@pytest.mark.parametrize(
    ("judge", "said"),
    [
        ({"model": "trained:tone", "method": "classifier"}, "trained:NAME@DIGEST"),
        ({"model": MODEL}, "needs `method: classifier`"),
        ({"model": MODEL, "method": "classifier", "fallback": "qwen3:14b"}, "trained:NAME@DIGEST"),
        ({"model": MODEL, "method": "classifier", "options": {"field": "input"}}, "takes no options"),
    ],
)
def test_a_trained_judge_that_is_written_wrongly_is_refused(judge, said):
    with pytest.raises(Invalid, match=said):
        resolve_suite(suite(panel({"name": "own", **judge})))
