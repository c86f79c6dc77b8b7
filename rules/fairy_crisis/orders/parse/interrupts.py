"""A clause that interrupts a squad mate: whom, what they are to do, and when."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.fairy_crisis.model.order import Interrupt
from rules.fairy_crisis.orders.parse.clauses import ATTACKS, INTERRUPTS, TARGETS, Clause, Word
from rules.fairy_crisis.orders.parse.lexicon.free_text import SELF, Condition
from rules.fairy_crisis.orders.parse.scope import AT, Scope


def is_interrupt(clause: Clause) -> bool:
    """With nobody named and no condition, "stop" and "grab" are the fighter's own actions."""
    if clause.verb in ("interrupt", "retarget"):
        return True
    return clause.verb in INTERRUPTS and clause.has("condition", *TARGETS)


def read_interrupt(scope: Scope, clause: Clause, conditions: Mapping[str, Condition]) -> Interrupt:
    said = clause.take("condition")
    condition = conditions[said.value] if said else None
    subject = condition.subject if condition else ""
    if subject == SELF:
        subject = scope.agent.name
    interrupt = _command(scope, clause, subject)
    if condition is None:
        return interrupt
    # The rules can tell when the fighter nears a mine. About anything else the GM is asked.
    if condition.mine and subject in ("", interrupt.target):
        return replace(interrupt, when="mine")
    return replace(interrupt, when="asked", text=condition.text)


def _command(scope: Scope, clause: Clause, subject: str) -> Interrupt:
    """Who is to do what. `subject` is the fighter that the condition speaks of, if any."""
    command = clause.command or clause.verb
    named = clause.take_all(*TARGETS)
    retargets = command in (*ATTACKS, "retarget", "swap", "aim") or (command == "interrupt" and len(named) == 2)
    if command not in INTERRUPTS and not retargets:
        clause.ask("ask-ambiguous")
    # The pronoun of "interrupt Boris: stop him" is nobody new.
    whom = [*named[:1], *(word for word in named[1:] if word.role != "pronoun" or word.lead)]
    enough = len(whom) == 2 if retargets else len(whom) <= 1
    if not enough or any(word.lead not in AT for word in whom):
        clause.ask("fc-ask-whom")
    target = _interrupted(scope, clause, whom, subject)
    if retargets:
        return Interrupt(target, "retarget", scope.fighter(whom[1], clause, hostile=True))
    return Interrupt(target, "grab" if command == "grab" else "stop")


def _interrupted(scope: Scope, clause: Clause, whom: Sequence[Word], subject: str) -> str:
    if whom:
        # "If Boris nears a mine, stop him".
        return subject if subject and whom[0].role == "pronoun" else scope.fighter(whom[0], clause, hostile=False)
    # With no name, "stop if Boris falls" may stop either of the two.
    return subject if subject == scope.agent.name and clause.verb == "stop" else clause.ask("fc-ask-whom")
