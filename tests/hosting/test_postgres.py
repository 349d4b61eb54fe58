import pytest

from tests.store import upgrades

pytestmark = pytest.mark.system


def test_a_database_of_format_1_opens_whole(postgres, tmp_path):
    upgrades.format_1_opens_whole(postgres.new_database(), tmp_path)


@pytest.mark.parametrize("check", upgrades.CHECKS)
def test_upgrading(postgres, check):
    check(postgres.new_database())
