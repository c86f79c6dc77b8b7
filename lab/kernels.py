"""The two loops of `lab.payoffs`, compiled for large games. Numba keeps the machine code between runs."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, cast

import numba
import numpy as np

from lab.arrays import Floats, Ints
from lab.game import Seat

F = TypeVar("F", bound=Callable[..., None])
CORES = os.cpu_count() or 1


def _compiled(function: F) -> F:
    vectorised = {"reassoc", "contract"}
    try:
        return cast(F, numba.njit(function, cache=True, nogil=True, fastmath=vectorised))
    except RuntimeError:
        # There is no folder that the cache could be written to.
        return cast(F, numba.njit(function, nogil=True, fastmath=vectorised))


def _in_parallel(work: Callable[[slice], None], length: int, least: int) -> None:
    step = max(least, length // (8 * CORES))
    if length <= step:
        work(slice(None))
        return
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(work, (slice(start, start + step) for start in range(0, length, step))))


def payoffs(own: Seat, foe: Seat, prospects: Floats, states: Ints, choices: Ints, answers: Ints) -> Floats:
    leads = np.empty(len(states))
    _in_parallel(
        lambda part: _payoffs(own, foe, prospects, states[part], choices[part], answers[part], leads[part]),
        len(states),
        50_000,
    )
    return leads


def replies(
    own: Seat, foe: Seat, prospects: Floats, states: Ints, starts: Ints, answers: Ints, chances: Floats
) -> tuple[Floats, Ints]:
    leads, best = np.empty(len(states)), np.empty(len(states), np.int64)
    _in_parallel(
        lambda part: _replies(own, foe, prospects, states[part], starts, answers, chances, leads[part], best[part]),
        len(states),
        500,
    )
    return leads, best


@_compiled
def _payoffs(
    own: Seat, foe: Seat, prospects: Floats, states: Ints, choices: Ints, answers: Ints, leads: Floats
) -> None:
    harm, foe_harm = own.harm, foe.harm
    for row in range(len(states)):
        state, choice, answer = states[row], choices[row], answers[row]
        step, flight, foe_flight = own.distance[state], own.flight[choice], foe.flight[answer]
        guard, repair, volley, fate = own.guard[state], own.repair[choice], own.volley[choice], own.fate[choice]
        foe_guard, foe_repair, foe_volley = foe.guard[state], foe.repair[answer], foe.volley[answer]
        faces, foe_faces = own.faces[step, flight, foe_flight], foe.faces[step, foe_flight, flight]
        moved, foe_fate = own.moved[step, flight, foe_flight], foe.fate[answer]
        lead = 0.0
        for left in range(harm.shape[4]):
            chance = harm[guard, repair, foe_volley, foe_faces, left]
            if chance:
                inner = 0.0
                for foe_left in range(foe_harm.shape[4]):
                    inner += (
                        prospects[moved, foe_fate, fate, left, foe_left]
                        * foe_harm[foe_guard, foe_repair, volley, faces, foe_left]
                    )
                lead += chance * inner
        leads[row] = lead


@_compiled
def _replies(
    own: Seat,
    foe: Seat,
    prospects: Floats,
    states: Ints,
    starts: Ints,
    answers: Ints,
    chances: Floats,
    leads: Floats,
    best: Ints,
) -> None:
    harm, foe_harm = own.harm, foe.harm
    worth, by_foe_left = np.empty(len(own.flight)), np.empty(foe_harm.shape[4])
    for row in range(len(states)):
        state = states[row]
        step, guard, foe_guard = own.distance[state], own.guard[state], foe.guard[state]
        first, end = own.first[state], own.first[state] + own.options[state]
        for choice in range(first, end):
            worth[choice] = 0.0
        for at in range(starts[state], starts[state + 1]):
            answer = answers[at]
            foe_flight, foe_repair = foe.flight[answer], foe.repair[answer]
            foe_volley, foe_fate = foe.volley[answer], foe.fate[answer]
            flight = repair = fate = faces = -1
            for choice in range(first, end):
                # What happens to this mage is the same for a run of choices that differ only in their attacks.
                if own.flight[choice] != flight or own.repair[choice] != repair or own.fate[choice] != fate:
                    flight, repair, fate = own.flight[choice], own.repair[choice], own.fate[choice]
                    moved, faces = own.moved[step, flight, foe_flight], own.faces[step, flight, foe_flight]
                    foe_faces = foe.faces[step, foe_flight, flight]
                    for foe_left in range(len(by_foe_left)):
                        by_foe_left[foe_left] = 0.0
                    for left in range(harm.shape[4]):
                        chance = harm[guard, repair, foe_volley, foe_faces, left]
                        if chance:
                            for foe_left in range(len(by_foe_left)):
                                by_foe_left[foe_left] += chance * prospects[moved, foe_fate, fate, left, foe_left]
                lead, volley = 0.0, own.volley[choice]
                for foe_left in range(len(by_foe_left)):
                    lead += by_foe_left[foe_left] * foe_harm[foe_guard, foe_repair, volley, faces, foe_left]
                worth[choice] += chances[at] * lead
        found = first
        for choice in range(first, end):
            if worth[choice] >= worth[found]:
                found = choice
        leads[row], best[row] = worth[found], found
