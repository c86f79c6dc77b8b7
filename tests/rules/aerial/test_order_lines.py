"""Lines with known meanings: the shared cases, and the model-labelled batches."""

import json

import pytest

from rules.notes import Refusal
from tests.support.aerial.lines import AERIAL, CASES, ROSTER, labelled, read

SHARED = [json.loads(line) for line in (CASES / "aerial.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", SHARED, ids=range(len(SHARED)))
def test_a_shared_line(case):
    try:
        order = AERIAL.validate(AERIAL.parse(case["text"], ROSTER, "Анна"), ROSTER, "Анна")
        answer = {"status": "ok", **AERIAL.order_summary(order, ROSTER, "Анна")}
    except Refusal:
        answer = None
    assert answer == case["means"], case["text"]


@pytest.mark.parametrize("path", sorted(CASES.glob("model-labelled-*.txt")), ids=lambda path: path.stem)
def test_a_batch_is_never_misread_and_nearly_all_understood(path):
    lines = [(text, meaning, read(text, sky)) for text, sky, meaning in labelled(path)]
    assert [line for line in lines if line[2] not in ("?", line[1].removeprefix("~ "))] == []
    clear = [line for line in lines if line[1][0] not in "?~"]
    missed = [text for text, _, got in clear if got == "?"]
    assert len(missed) <= 0.05 * len(clear), missed
