import pytest

from benchmarks import replay


@pytest.mark.parametrize("system", ["aerial", "fairy-crisis"])
def test_thirty_rounds_of_four_against_six_with_posts_and_portraits_are_under_2_mb(system):
    file = replay.crowded(system, 30)
    assert file.count(b"<img ") == 30
    assert len(file) < replay.TARGET_BYTES
