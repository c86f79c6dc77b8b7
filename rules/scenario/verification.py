"""Checking a recorded fight: every seed, die and result, and what the GMs did besides."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.battle import Battle
from rules.labelled_dice import commitment
from rules.notes import Lines, Note, Refusal, note
from rules.scenario.checksums import dice_never_rolled, fields_of, shown, wrong_state
from rules.scenario.file import Played, Record, Scenario, Step, opening, run
from rules.scenario.transcript import Turn, answers_heard, bridge, pins_used, replay
from rules.system import Game, Json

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
    checks = (_checked(step, played) for step, played in zip(scenario.steps, run(scenario), strict=True))
    return _verdict(record, checks, len(scenario.steps))


def verify_stored(game: Game, record: Record, turns: Iterable[tuple[Turn, Sequence[tuple[int, ...]]]]) -> Verdict:
    """The same for a fight in the database, one round at a time. Each comes with the faces that its rolls showed."""

    def checks() -> Iterator[Checked]:
        previous = None
        for turn, faces in turns:
            yield _checked_turn(game, previous or turn.start, turn, faces)
            previous = turn.outcome.battle

    return _verdict(record, checks(), record.rounds)


def _verdict(record: Record, checks: Iterable[Checked], count: int) -> Verdict:
    interventions = _interventions(record)
    rounds: list[Checked] = []
    failures: Lines = []
    try:
        for checked in checks:
            checked.remarks.extend(interventions.get(checked.number, ()))
            rounds.append(checked)
            if checked.failures:
                break
    except Refusal as refusal:
        failures.append(refusal.note)
    if record.rounds != count:
        failures.append(note("verify-wrong-count", recorded=record.rounds, actual=count))
    outside = sorted(number for number in interventions if not 1 <= number <= count)
    remarks = [note("verify-outside", number=n, cause=each) for n in outside for each in interventions[n]]
    return Verdict(rounds, failures, remarks)


def _checked(step: Step, played: Played) -> Checked:
    missing = [note("verify-missing", name=key) for key in _EVIDENCE if getattr(step, key) in (None, "")]
    missing += [note("scenario-not-a-round")] * (not step.is_round)
    remarks = list(_remarks(step.join, played.changes, played.dice.pins, step.sources, step.answers))
    if played.digest_unchecked:
        remarks.append(note("verify-old-digest"))
    return Checked(
        number=played.number,
        commitment=(step.commitment or "")[:64],
        dice=sum(map(len, played.dice.rolled.values())),
        failures=missing or played.failures,
        remarks=remarks,
    )


def _checked_turn(game: Game, previous: Battle[Any], turn: Turn, faces: Sequence[tuple[int, ...]]) -> Checked:
    _check_orders(game, turn)
    sheets, changes = bridge(game, previous, turn.start)
    outcome, dice = replay(game, turn)
    return Checked(
        number=turn.number,
        commitment=commitment(turn.seed),
        dice=sum(map(len, dice.rolled.values())),
        failures=[*dice_never_rolled(faces, dice.rolled), *wrong_state(game, turn.outcome.battle, outcome.battle)],
        remarks=list(_remarks(sheets, changes, pins_used(dice), turn.sources, answers_heard(dice, outcome))),
    )


def _check_orders(game: Game, turn: Turn) -> None:
    for fighter in turn.start.standing:
        try:
            if fighter.name not in turn.orders:
                raise Refusal("verify-missing", name="order")
            game.validate(turn.orders[fighter.name], turn.start, fighter.name)
        except Refusal as refusal:
            cause = note("scenario-in-order", name=fighter.name, cause=refusal.note)
            raise Refusal("scenario-in-step", number=turn.number, cause=cause) from None


def _remarks(
    joined: list[Json],
    changes: Json,
    pins: Mapping[str, Sequence[int]],
    sources: Mapping[str, str],
    answers: Mapping[str, str],
) -> Iterator[Note]:
    if joined:
        yield note("verify-joined", names=tuple(str(sheet.get("name")) for sheet in joined))
    for field, value in fields_of(changes):
        # Target numbers follow from a reveal, which is pointed out itself.
        if field != "sighted":
            yield note("verify-changed", field=field, value=shown(value))
    for label, faces in pins.items():
        yield note("verify-pinned", label=label[:80], faces=tuple(faces))
    for source in ("gm", "standing", "fallback"):
        if names := tuple(name for name, written in sources.items() if written == source):
            yield note(f"verify-source-{source}", names=names)
    for question, answer in answers.items():
        yield note("verify-answered", question=question[:80], answer=answer[:80])


def _interventions(record: Record) -> dict[int, Lines]:
    """By round."""
    found = {number: [note("verify-undone", times=times)] for number, times in Counter(record.undone).items()}
    for each in record.overrides:
        found.setdefault(each.round, []).append(note("verify-override", what=each.what))
    return found
