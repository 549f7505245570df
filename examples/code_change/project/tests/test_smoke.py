import releases


def test_one_release_is_the_latest():
    assert releases.latest(["1.0"]) == "1.0"
