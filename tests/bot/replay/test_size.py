from benchmarks import replay


def test_thirty_rounds_of_four_against_six_with_posts_and_portraits_are_under_2_mb():
    # Its rounds have far more rolls than the aerial game's.
    file = replay.crowded("fairy-crisis", 30)
    assert file.count(b"<img ") == 30
    assert len(file) < replay.TARGET_BYTES
