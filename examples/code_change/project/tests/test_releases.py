from releases import latest, ordered


def test_numbers_are_not_compared_as_text():
    assert latest(["1.9", "1.10"]) == "1.10"


def test_a_candidate_comes_before_its_release():
    assert ordered(["2.0", "2.0rc1"]) == ["2.0rc1", "2.0"]


def test_a_candidate_is_better_than_nothing():
    assert latest(["2.0rc1"]) == "2.0rc1"
