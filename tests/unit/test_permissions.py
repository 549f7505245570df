import pytest

from tiergate_store.auth.permissions import PERMISSIONS, Caller, Permission, Role
from tiergate_store.jobs.filters import JobFilter, RunFilter


def test_every_role_has_its_row():
    assert set(PERMISSIONS) == set(Role)


def test_a_role_that_is_not_listed_may_do_nothing():
    assert list(filter(Caller("ann", "owner", "shop").may, Permission)) == []


@pytest.mark.parametrize(
    ("role", "scope"), [("admin", None), *((role, "shop") for role in [*Role, "owner"] if role != "admin")]
)
def test_only_an_admin_sees_everybodys_jobs(role, scope):
    assert Caller("ann", role, "shop").scope == scope


@pytest.mark.parametrize("kind", [JobFilter, RunFilter])
def test_a_filter_needs_a_scope(kind):
    with pytest.raises(TypeError, match="scope"):
        kind(suite="plan")
