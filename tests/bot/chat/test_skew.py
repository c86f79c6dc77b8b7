from datetime import timedelta

import pytest

from bot.chat.skew import Skew


@pytest.mark.parametrize(
    ("lags", "estimate"),
    [([], 0), ([0.4, 0.3], 0), ([90.4, 90.1], 90.1), ([-60], -60), ([1.5] * 19 + [1.2], 1.2)],
    ids=["no DMs", "a busy start", "a clock ahead", "a clock behind", "a small skew, once it is certain"],
)
def test_a_delay_is_not_taken_for_skew(lags, estimate):
    skew = Skew()
    for lag in lags:
        skew.observe(timedelta(seconds=lag))
    assert skew.estimate == timedelta(seconds=estimate)
