"""Checking a recorded fight: every seed, die and result, and what the GMs did besides."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.evidence import fields_of, shown
from rules.notes import Lines, Note, Refusal, note
from rules.scenario import Played, Record, Scenario, Step, opening, run

_EVIDENCE = ("seed", "commitment", "rolled", "result", "digest")


@dataclass(frozen=True, kw_only=True)
class Checked:
    number: int
    commitment: str
    dice: int
    failures: Lines
    remarks: Lines


@dataclass(frozen=True)
class Verdict:
    # Up to the first that fails: what follows it starts from a state that cannot be trusted.
    rounds: list[Checked]
    # Of the fight as a whole.
    failures: Lines
    remarks: Lines

    @property
    def ok(self) -> bool:
        return not self.failures and not any(each.failures for each in self.rounds)


def verify(scenario: Scenario) -> Verdict:
    record = scenario.record
    if record is None or not scenario.steps:
        raise Refusal("verify-not-a-record")
    # A bad roster is a bad file, while a round that cannot be played is a finding.
    opening(scenario)
    rounds: list[Checked] = []
    failures: Lines = []
    try:
        for step, played in zip(scenario.steps, run(scenario), strict=True):
            rounds.append(_checked(record, step, played))
            if rounds[-1].failures:
                break
    except Refusal as refusal:
        failures.append(refusal.note)
    if record.rounds != len(scenario.steps):
        failures.append(note("verify-wrong-count", recorded=record.rounds, actual=len(scenario.steps)))
    numbers = {*record.undone, *(each.round for each in record.overrides)}
    outside = sorted(number for number in numbers if not 1 <= number <= len(scenario.steps))
    remarks = [note("verify-outside", number=n, cause=each) for n in outside for each in _interventions(record, n)]
    return Verdict(rounds, failures, remarks)


def _checked(record: Record, step: Step, played: Played) -> Checked:
    missing = [note("verify-missing", name=key) for key in _EVIDENCE if getattr(step, key) in (None, "")]
    missing += [note("scenario-not-a-round")] * (not step.is_round)
    return Checked(
        number=played.number,
        commitment=(step.commitment or "")[:64],
        dice=sum(map(len, played.dice.rolled.values())),
        failures=missing or played.failures,
        remarks=[*_remarks(step, played), *_interventions(record, played.number)],
    )


def _remarks(step: Step, played: Played) -> Iterator[Note]:
    if step.join:
        yield note("verify-joined", names=tuple(str(sheet.get("name")) for sheet in step.join))
    for field, value in fields_of(played.changes):
        # Target numbers follow from a reveal, which is pointed out itself.
        if field != "sighted":
            yield note("verify-changed", field=field, value=shown(value))
    for label, faces in played.dice.pins.items():
        yield note("verify-pinned", label=label[:80], faces=tuple(faces))
    for source in ("gm", "standing", "fallback"):
        if names := tuple(name for name, written in step.sources.items() if written == source):
            yield note(f"verify-source-{source}", names=names)
    for question, answer in step.answers.items():
        yield note("verify-answered", question=question[:80], answer=answer[:80])


def _interventions(record: Record, number: int) -> Iterator[Note]:
    if times := record.undone.count(number):
        yield note("verify-undone", times=times)
    yield from (note("verify-override", what=each.what) for each in record.overrides if each.round == number)
