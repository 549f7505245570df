"""How specialists read a context: prose, records and tables, and the passage that they choose from it."""

import json

import pytest

from tiergate import Item
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.specialists.text.passages import Sources, facts_in
from tiergate_worker.judges.specialists.text.words import terms

ROWS = [{"depot": "Oslo", "vans": 4}, {"depot": "Bergen", "vans": 9}]


def sources(context, path="context"):
    return Sources(fact for piece in fields.source(Item(**{path: context}), path) for fact in facts_in(piece))


def facts(context, path="context"):
    return [fact.whole for fact in sources(context, path).facts]


def passage(context, claim):
    found = sources(context)
    return found.passage(found.ranked(terms(claim), 400))


FORMS = [
    ROWS,
    json.dumps(ROWS, indent=2),
    "\n".join(map(json.dumps, ROWS)),
    f"```json\n{json.dumps(ROWS)}\n```",
    str(ROWS),
    "depot,vans\nOslo,4\nBergen,9",
    '\ufeff"depot";"vans"\r\n"Oslo";"4"\r\n"Bergen";"9"\r\n',
    "depot\tvans\nOslo\t4\nBergen\t9\n",
    "| Depot | Vans |\n|:--|--:|\n| **Oslo** | 4 |\n| Bergen | 9 |",
    "depot: Oslo\nvans: 4\n\ndepot: Bergen\nvans: 9",
]


@pytest.mark.parametrize("context", FORMS)
def test_a_table_gives_the_same_facts_in_every_form(context):
    assert facts(context) == ["depot: Oslo, vans: 4.", "depot: Bergen, vans: 9."]


@pytest.mark.parametrize("context", FORMS)
def test_a_claim_about_one_row_is_not_shown_another(context):
    assert passage(context, "The Oslo depot has 9 vans.") == "depot: Oslo, vans: 4."


def test_a_claim_about_two_rows_is_shown_both():
    assert passage(ROWS, "Bergen has more vans than Oslo.") == "depot: Oslo, vans: 4. depot: Bergen, vans: 9."


def test_a_records_values_are_given_as_prose_gives_them():
    record = {"dueAt": "2025-03-04T14:30", "total_cents": 4990, "currency": "USD", "fee": 0, "paid": True}
    record |= {"gift_wrap": False, "courier": None, "state": "in_transit", "zip": "01234"}
    assert facts(json.dumps(record)) == [
        "due at: Tuesday, March 4, 2025 at 2:30 pm, total: $49.90, currency: USD, fee: $0 (none), paid, no gift wrap,"
        " courier: unknown, state: in transit, zip: 01234."
    ]


def test_each_part_of_a_long_row_says_whose_it_is():
    found = facts([{"name": "Heron", **{f"mast {n}": f"{n} metres high" for n in range(1, 30)}}])
    assert len(found) > 1
    assert all(fact.startswith("name: Heron, mast") for fact in found)


def test_prose_around_data_is_kept():
    context = 'Vans are blue.\nFleet: {"vans": 4}\nThey are washed daily, and dried.\nThen, they rest.'
    assert facts(context) == [
        "Vans are blue.",
        "Fleet:",
        "vans: 4.",
        "They are washed daily, and dried.",
        "Then, they rest.",
    ]


def test_a_tools_result_keeps_the_fields_beside_its_text():
    results = [{"content": "Booked", "price": 120}, [{"text": "Late", "by": {"text": "Rain", "mm": 9}}]]
    assert facts(results, "tool_results") == ["content: Booked, price: 120.", "text: Late.", "by: text: Rain, mm: 9."]


def test_data_nested_without_end_is_read_as_far_as_it_can_be():
    assert passage("Tea is free.\n" + '{"a": ' * 5000, "Tea is free.") == "Tea is free."


def test_the_passage_for_a_claim_is_found_at_the_end_of_a_long_context_with_its_antecedent():
    filler = " ".join(f"The depot took in {n} crates." for n in range(5000))
    context = [filler, "Tea is free. The ferry is red. It sails to Skarvik."]
    assert passage(context, "A boat sails to Skarvik.") == "The ferry is red. It sails to Skarvik."


def test_a_sentence_is_read_under_its_heading():
    assert (
        passage("# Basic\nSupport is by mail.\n# Team\nSupport is by phone.", "phone") == "Team: Support is by phone."
    )
