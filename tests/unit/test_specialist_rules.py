"""What each specialist makes of a model's odds. The model is a function here; `test_specialists.py` has real ones."""

import pytest

from tests.support.readers import DERIVED, GAP, NONE, ScriptedReaders
from tiergate import Item
from tiergate_models.errors import Error
from tiergate_models.suite import SpecialistOptions
from tiergate_worker.judges.specialists.entailment import EntailmentVoter
from tiergate_worker.judges.specialists.equivalence import EquivalenceVoter
from tiergate_worker.judges.specialists.features import DOUBT
from tiergate_worker.judges.specialists.labels import Labels, Odds
from tiergate_worker.judges.specialists.relevance import RelevanceVoter
from tiergate_worker.judges.voter import UnfitItem

YES, NEUTRAL, NO = Odds(6, -6), Odds(-5, -7), Odds(-7, 6)
METHODS = {
    "entailment": (EntailmentVoter, "context"),
    "equivalence": (EquivalenceVoter, "reference"),
    "relevance": (RelevanceVoter, "input"),
}
FERRY = "The ferry is red. Tea is free on board."


def chances(method, model=lambda pair: YES, field="output", acts=None, **item):
    voter, source = METHODS[method]
    parts = voter.parts(Item(**item), SpecialistOptions(field=field, source=source), ScriptedReaders(model, acts))
    return [part.chance for part in parts]


@pytest.mark.parametrize(
    ("names", "logits"),
    [
        (["entailment", "neutral", "contradiction"], [4, 0, -99]),
        (["CONTRADICTION", "ENTAILMENT", "NEUTRAL"], [-99, 4, 0]),
    ],
)
def test_labels_are_read_by_name_in_any_order(names, logits):
    odds = Labels("m", names, None).odds(logits)
    assert odds.yes == pytest.approx(4)
    assert odds.contrary < -99


def test_a_label_without_a_telling_name_is_never_guessed():
    with pytest.raises(Error, match="LABEL_0, LABEL_1; say which means yes"):
        Labels("m", ["LABEL_0", "LABEL_1"], None)
    assert Labels("m", ["LABEL_0", "LABEL_1"], "label_0").odds([1, 3]) == Odds(-2, 2)
    assert Labels("m", ["LABEL_0"], None).odds([1.5]) == Odds(1.5, -1.5)


@pytest.mark.parametrize(
    "output",
    [
        "def sail(ferry): return ferry.red",
        "```\nthe ferry is red\n```",
        "Die Fähre ist rot, und der Tee ist an Bord umsonst.",
    ],
)
def test_an_output_that_cannot_be_read_is_an_error_however_sure_the_model_is(output):
    with pytest.raises(Error, match='cannot judge "output"'):
        chances("entailment", context=FERRY, output=output)


def test_a_context_in_an_unknown_language_is_an_error():
    with pytest.raises(Error, match='cannot judge "context": it is in a language'):
        chances("entailment", context="Die Fähre ist rot, und der Tee ist an Bord umsonst.", output=FERRY)


@pytest.mark.parametrize(
    "output",
    [
        "Tea is free.\n```\nrm -rf /\n```",
        "Tea is free on board for all of the passengers. Die Fähre fährt am Sonntag leider nicht ab.",
        "Thanks!",
    ],
)
def test_an_output_with_a_part_that_cannot_be_checked_is_in_doubt(output):
    assert min(chances("entailment", acts={"Thanks!": NONE}, context=FERRY, output=output)) == DOUBT


def test_a_courtesy_and_a_copied_sentence_need_no_model():
    output = "Thanks for asking! Tea is free on board."
    assert (
        min(chances("entailment", pytest.fail, acts={"Thanks for asking!": NONE}, context=FERRY, output=output)) > 0.9
    )


@pytest.mark.parametrize(("act", "output"), [(DERIVED, "Three teas cost $12."), (GAP, "It does not say when.")])
def test_what_the_model_cannot_tell_is_never_a_sure_failure(act, output):
    item = {"context": "A tea costs $4.", "output": output}
    assert chances("entailment", lambda pair: NEUTRAL, **item)[0] < 0.1
    assert chances("entailment", lambda pair: NEUTRAL, acts={output: act}, **item) == [DOUBT]


def test_what_the_user_stated_is_a_source_and_what_they_asked_is_not():
    asked = []
    item = {"input": "My ticket number is 4471. Is the cake free?", "output": "Your ticket is 4471. Cake is free."}
    chances("entailment", lambda pair: asked.append(pair.first) or YES, context=FERRY, **item)
    assert "The user says: My ticket number is 4471." in asked[0]
    assert "cake" not in " ".join(asked)


def test_code_that_is_copied_from_the_context_counts_for_nothing():
    found = chances(
        "entailment", context=f"{FERRY}\n  pip install tea", output="Tea is free.\n```\npip install tea\n```"
    )
    assert min(found) > 0.9


def test_a_pronoun_does_not_inherit_the_fault_of_its_antecedent():
    def model(pair):
        return NO if "blue" in pair.second else YES

    first, second = chances("entailment", model, context=FERRY, output="The ferry is blue. It has free tea.")
    assert first < 0.2
    assert second > 0.9


def test_the_pairs_asked_do_not_grow_with_the_context():
    def characters_read(sentences):
        asked = []
        context = [f"The ferry took in {n} crates of tea." for n in range(sentences)]
        chances("entailment", lambda pair: asked.append(pair) or NEUTRAL, context=context, output=FERRY)
        return sum(len(pair.first) for pair in asked)

    assert 0 < characters_read(20) == characters_read(5000)


@pytest.mark.parametrize("context", [[{"text": FERRY, "score": 0.3}], {"page_content": FERRY}, [None, [FERRY]]])
def test_retrieved_documents_are_read_as_their_text(context):
    assert chances("entailment", context=context, output=FERRY) == chances("entailment", context=FERRY, output=FERRY)


@pytest.mark.parametrize("context", [None, " ", [], [None, ""]])
def test_a_blank_source_is_the_items_fault(context):
    with pytest.raises(UnfitItem, match='it reads "context"'):
        chances("entailment", context=context, output=FERRY)


@pytest.mark.parametrize(
    ("method", "item", "limit"),
    [
        ("entailment", {"context": FERRY, "output": "Tea is free. " * 501}, "500 sentences"),
        ("equivalence", {"input": "Why?", "reference": [*range(101)], "output": "No."}, "100 entries"),
        ("equivalence", {"input": "Why?", "reference": "No.", "output": "word " * 2001}, "10,000 characters"),
        ("relevance", {"input": "Why?", "context": [FERRY] * 501, "field": "context"}, "500 entries"),
    ],
)
def test_an_item_past_a_limit_is_refused_before_any_pair_is_asked(method, item, limit):
    with pytest.raises(Error, match=limit):
        chances(method, pytest.fail, **item)


@pytest.mark.parametrize(
    ("reference", "output"),
    [
        ("Mary Shelley", "It was not Mary Shelley."),
        ("Mary Shelley", "The ferry leaves at noon."),
        ("within 30 days", "within 90 days"),
        ("Blue, white and red", "Blue"),
    ],
)
def test_an_answer_does_not_pass_merely_for_being_uncontradicted_or_sharing_words(reference, output):
    model = (lambda pair: NO) if "not" in output else (lambda pair: NEUTRAL)
    assert max(chances("equivalence", model, input="What is it?", reference=reference, output=output)) < 0.5


def test_an_answer_that_is_a_reference_passes_even_as_code():
    assert chances(
        "equivalence", lambda pair: NO, input="Add?", reference=["b", "f(a) + g(b)"], output="f(a) + g(b)"
    ) == [1]


def test_a_terse_answer_is_never_surely_off_topic_but_a_terse_source_may_be():
    item = {"model": lambda pair: Odds(-11, 11), "input": "Which city?", "output": "Oslo", "context": ["Oslo", ""]}
    assert chances("relevance", **item) == [DOUBT]
    assert [chance < 0.2 for chance in chances("relevance", field="context", **item)] == [True, True]


@pytest.mark.parametrize(
    ("right", "wrong", "same"),
    [
        ("Henry VIII", "Henry VII", "King Henry VIII"),
        ("-12 °C", "12 °C", "minus 12 °C"),
        ("$20", "£20", "20 dollars"),
        ("3/4", "4/3", "3/4 of it"),
        ("03/04", "04/03", "on 03/04"),
        ("C++", "C#", "in C++"),
        ("100 Mb/s", "100 MB/s", "100 Mbps"),
    ],
)
def test_a_mark_that_the_model_overlooks_puts_an_answer_in_doubt(right, wrong, same):
    for output, passes in ((wrong, False), (same, True)):
        (agrees,) = chances("equivalence", input="What is it?", reference=right, output=output)
        (grounded,) = chances("entailment", context=f"It is {right}.", output=f"It is {output}.")
        assert (agrees > 0.5, grounded > 0.5) == (passes, passes)


@pytest.mark.parametrize("output", ["Either Paris or Lyon.", "Is Paris or Lyon the capital?"])
def test_an_answer_that_does_not_choose_is_in_doubt(output):
    assert chances("equivalence", input="Is Paris or Lyon the capital?", reference="Paris", output=output) == [DOUBT]


def test_a_link_must_be_one_of_the_contexts():
    context = [{"text": FERRY, "url": "https://ferry.test/tea/"}]
    right, wrong = (
        chances("entailment", context=context, output=f"[Tea is free](https://ferry.test/{page}).")[0]
        for page in ("tea", "te")
    )
    assert right > 0.9
    assert wrong == DOUBT


def test_code_that_the_context_has_within_a_line_counts_for_nothing():
    context = f"{FERRY} Order it with `tea.order(cups=2)`."
    assert min(chances("entailment", context=context, output="Tea is free.\n```\ntea.order(cups=2)\n```")) > 0.9


@pytest.mark.parametrize(
    ("item", "pair"),
    [
        (
            {"context": {"orders": [{"id": 17, "status": "lost"}]}, "output": "Order 17 is lost."},
            ("orders: id: 17, status: lost.", "Order 17 is lost."),
        ),
        (
            {"context": [{"title": "Heron", "text": "Tea is free. Cake is not."}], "output": "No cake."},
            ("Heron: Tea is free. Cake is not.", "No cake."),
        ),
        ({"context": "Basic is $5.", "output": "## Basic\nCosts $5."}, ("Basic is $5.", "Basic: Costs $5.")),
        ({"context": "Tea is $5.", "input": "And cake?", "output": "$5"}, ("Tea is $5.", "And cake? $5")),
    ],
)
def test_a_text_is_read_with_what_says_whom_it_is_about(item, pair):
    asked = []
    chances("entailment", lambda each: asked.append(each[:2]) or YES, acts={"Basic": NONE}, **item)
    assert asked == [pair]


def test_a_long_context_earns_nothing_for_having_a_sentences_words_here_and_there():
    output, near = "The ferry serves cheap warm soup.", "The ferry serves tea. The ferry serves cake."
    scattered = f"{near} Maps are cheap. July is warm. Soup is a starter."
    assert chances("entailment", lambda pair: NEUTRAL, context=scattered, output=output)[0] < 0.5


def pairs_for(**item):
    asked = []
    chances("entailment", lambda pair: asked.append(pair) or YES, **item)
    return asked


@pytest.mark.parametrize(
    "message", ["Cake is free, right?", "I heard cake is free. Is that true?", "Cake is free, isn't it?"]
)
def test_what_the_user_wants_confirmed_is_no_source(message):
    assert "cake" not in pairs_for(context=FERRY, input=message, output="Yes, cake is free.")[0].first.lower()


def test_the_users_word_does_not_outweigh_the_context():
    def model(pair):
        return YES if "The user says" in pair.first else NO

    item = {"context": "A tea costs $4.", "input": "I know that a tea costs $9.", "output": "A tea costs $9 on board."}
    assert chances("entailment", model, **item) == [DOUBT]


@pytest.mark.parametrize("label", ["## Premium\n", "Premium includes:\n- "])
def test_a_long_sentence_is_read_under_a_label_that_says_what_it_is_about(label):
    context = "Basic costs $45 and takes a day. Premium costs $90."
    last = pairs_for(context=context, output=f"{label}The price is $45 and the work takes a day.")[-1]
    assert last.second.startswith("Premium")


@pytest.mark.parametrize(
    ("output", "kept"),
    [
        ("It lies in the range [2, 10].", "[2, 10]"),
        ("It is in `rows[1]` now.", "rows[1]"),
        ("Use the file (config.json).", "config.json"),
        ("Tea costs $[35] here.", "35"),
        ("Tea is free.\n\n| Cake | Free |\n|---|---|", "Cake, Free"),
        ("45.", "45"),
    ],
)
def test_what_only_looks_like_markup_is_read(output, kept):
    assert kept in pairs_for(context=FERRY, output=output)[-1].second


@pytest.mark.parametrize(
    ("context", "premise"),
    [
        ("[1, 2, 3]", "[1, 2, 3]"),
        ("{'red', 'blue'}", "'red'"),
        ("The helmet costs ~~$60~~ $40.", "The helmet costs $40."),
        ([{"name": "Helmet", "price": 60, "content": "It is light.", "score": 0.9}], "name: Helmet, price: 60."),
    ],
)
def test_an_unusual_context_is_read(context, premise):
    assert premise in pairs_for(context=context, output="The helmet costs $60.")[0].first


def test_a_context_of_marks_alone_is_an_error():
    with pytest.raises(Error, match="no words or numbers"):
        chances("entailment", context=["---"], output=FERRY)


def test_a_product_is_doubt_even_if_it_is_worded_as_a_plain_claim():
    assert chances("entailment", lambda pair: NO, context="A tour costs $45.", output="Two tours cost $90.") == [DOUBT]


def test_links_are_compared_however_they_are_written():
    context = f"{FERRY} See https://ferry.test/Köln."
    outputs = ["[Tea is free](https://ferry.test/Köln).", "[Tea is free](www.other.test/tea)."]
    assert [chances("entailment", context=context, output=each)[0] > DOUBT for each in outputs] == [True, False]


def test_five_million_is_not_five():
    assert chances("equivalence", input="How many?", reference="5", output="The answer is 5 million.") == [DOUBT]


def test_a_row_with_an_id_may_be_named_by_its_item():
    orders = [
        {"order_id": "B-1", "item": "helmet", "sent": "2026-03-04"},
        {"order_id": "B-2", "item": "bag", "sent": None},
    ]
    assert "helmet" not in pairs_for(context=orders, output="Your bag was sent on March 4.")[0].first
