import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import ndcg_score

from tests.support.checks import made


@pytest.mark.parametrize(
    ("metric", "k", "ranked", "score"),
    [
        ("recall", None, ["x", "a", "y"], 0.5),
        ("recall", 1, ["x", "a"], 0),
        ("recall", None, ["a", "a"], 0.5),
        ("recall", None, [{"id": "a"}, 7.0], 1),
        ("precision", None, ["x", "a", "y", 7], 0.5),
        ("precision", 5, ["a"], 0.2),
        ("precision", None, [], 0),
        ("mrr", None, '["x", "y", "z", "7"]', 0.25),
        ("ndcg", 2, ["x", "a", "7"], 0.386853),
    ],
)
def test_the_score_is_the_metric(metric, k, ranked, score):
    result = made("ranking", {"relevant": ["a", "7"], "metric": metric, "k": k, "min": 0.5}, context=ranked)
    assert (result.score, result.passed) == (pytest.approx(score, abs=1e-6), score >= 0.5)


@given(
    st.lists(st.integers(0, 4), min_size=2, max_size=12).filter(any), st.none() | st.integers(1, 14), st.integers(0, 5)
)
def test_ndcg_agrees_with_scikit_learn(grades, k, unretrieved):
    # scikit-learn ranks every document, so only those past k can be left out.
    ranked = list(range(max(len(grades) - unretrieved, min(k or len(grades), len(grades)))))
    relevant = {str(number): grade for number, grade in enumerate(grades)}
    ours = made("ranking", {"relevant": relevant, "metric": "ndcg", "k": k}, context=ranked).score
    assert ours == pytest.approx(ndcg_score([grades], [list(range(len(grades), 0, -1))], k=k), abs=1e-8)


@pytest.mark.parametrize("relevant", [[], [""], {"a": 0}, {"a": "high"}, {"a": -1}, None])
def test_without_ground_truth_there_is_no_result(relevant):
    result = made("ranking", {"relevant": {"from_field": "truth"}}, context=["a"], truth=relevant)
    assert result.passed is None
    assert bool(result.error)


def test_documents_without_ids_are_known_by_their_text():
    cats, dogs = ({"id": None, "page_content": text} for text in ("cats", "dogs"))
    assert [made("ranking", {"relevant": [each]}, context=[cats]).score for each in (cats, "cats", dogs)] == [1, 1, 0]


def test_a_grade_inside_a_relevant_object_counts():
    relevant = [{"id": "a", "grade": 0}, {"id": "b", "grade": 2}]
    assert made("ranking", {"relevant": relevant, "metric": "mrr"}, context=["a", "b"]).score == 0.5


def test_ids_in_one_text_get_a_hint():
    assert "--split" in made("ranking", {"relevant": ["a"]}, context="a|b").message
