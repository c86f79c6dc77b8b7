"""What must hold after every step, judged from the stored rows and from what people were told."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from types import SimpleNamespace

from sqlalchemy import select

from bot.narrative.voice import Voice
from bot.store.models import Fight, Order, Round, Seat
from bot.table.campaign import characters
from bot.table.fight.context import EVENTS, FightContext
from bot.table.gm import squad_orders
from bot.table.records import logs
from rules.labelled_dice import Dice
from tests.support.races.venue import CHANNEL, GM, PLAYERS

# Speech and asides carry the ids of those who know them, and a serial number. Hidden things have names of their own.
MARKER = re.compile(r"(?:said|aside)(\d+)n\d+")
LURKER, SNARE = re.compile(r"Lurker[a-z]{2}"), re.compile(r"Snare[a-z]{2}")
SEED = re.compile(r"(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-f])")
RECEIPT = re.compile(r"\*\*Sealed\*\* · .*?(said\d+n\d+)", re.DOTALL)
# How a player hears that their order is no longer the one sealed.
REPLACED = re.compile(
    "|".join(
        re.escape(max(Voice("en")(key, heading="§", order="§").split("§"), key=len))
        for key in ("sealed", "withdrawn", "order-returned", "gm-wrote-yours", "gm-voided-yours")
    )
)


def markers(stored):
    return {found[0] for found in MARKER.finditer(json.dumps(stored))}


def snapshot(tx):
    """The rounds of the latest fight, as plain rows."""
    session = tx.session
    fight = session.scalars(select(Fight).order_by(Fight.id.desc())).first()
    context = FightContext(tx, fight)
    rows = session.execute(select(Round.__table__).filter_by(fight_id=fight.id).order_by(Round.id)).mappings()
    rounds = {row["id"]: SimpleNamespace(**row, orders={}) for row in rows}
    orders = select(Order.round_id, Seat.name, Order.body).join(Seat).where(Seat.fight_id == fight.id)
    for round_id, name, body in session.execute(orders):
        if body is not None:
            rounds[round_id].orders[name] = body
    complete = not context.awaited and not context.awaits_gm and any(map(context.has_declared, context.acting))
    return SimpleNamespace(
        fight=fight.id,
        game=context.game,
        battle=context.battle,
        over=fight.over,
        paused=fight.paused,
        secretive=fight.secretive,
        review=context.options.review,
        rounds=rounds,
        round=rounds[fight.round_id],
        complete=complete,
        squad=[seat.name for seat in context.squad],
        sheets={
            seat.name: context.game.sheet(characters.as_fighter(seat.character))
            for seat in context.seats
            if seat.character
        },
    )


@dataclass(frozen=True)
class Step:
    """`moves` names what was done, all at once if there are several."""

    moves: list
    before: SimpleNamespace
    after: SimpleNamespace
    told: list

    def raced(self, *moves):
        return len(self.moves) > 1 and (not moves or any(move in self.moves for move in moves))


class Promises:
    def __init__(self):
        # What the table has been entitled to hear, and what the GM has.
        self.public, self.shown_to_gm = set(), set()
        self.results = {}
        self.reports = Counter()
        # By player: the round and the marker of their last receipt.
        self.acknowledged = {}

    def check(self, step, seeds):
        for each in step.told:
            assert Voice("en")("apology") not in each.post.text, "a call failed"
        self.rounds_resolve_once(step)
        self.nothing_is_stuck(step.after)
        self.receipts_are_kept(step)
        self.secrets_are_kept(step, seeds)
        # Once a fight is over, its characters rest and are treated without it.
        lived_on = step.after.over and (step.before.over or step.raced())
        for name, sheet in () if lived_on else step.after.sheets.items():
            assert sheet == step.after.game.sheet(step.after.battle[name]), "a sheet differs from the fight"

    def rounds_resolve_once(self, step):
        now = step.after
        numbers = sorted(each.number for each in now.rounds.values() if each.phase == "resolved")
        assert numbers == list(range(1, len(numbers) + 1)), "a round is missing or was played twice"
        live = [each for each in now.rounds.values() if each.phase in ("muster", "open", "locked")]
        assert live == ([] if now.over else [now.round]), "a fight has one round under way"
        assert now.over or now.round.number in (0, len(numbers) + 1), "a round was skipped"
        for each in step.told:
            taps = (json.loads(button.action) for button in each.post.buttons if button.style != "link")
            self.reports.update(tap[1] for tap in taps if tap[0] == "rolls" and each.to == CHANNEL)
        for played in now.rounds.values():
            done = played.phase in ("resolved", "undone")
            assert self.reports[played.id] == done, "a round has exactly one report"
            result = (played.seed, played.start, played.orders, played.end, played.events)
            if done and played.id not in self.results:
                self.results[played.id] = result
                self.replay(now.game, played)
            assert played.phase != "resolved" or self.results[played.id] == result, "history changed"
        if set(step.moves) <= {"order", "squad", "everybody", "wait", "resolve", "edit"}:
            for played in now.rounds.values():
                if played.id not in step.before.rounds:
                    last = next(
                        e for e in now.rounds.values() if (e.phase, e.number) == ("resolved", played.number - 1)
                    )
                    assert played.start["fighters"] == last.end["fighters"], "a round starts where the last ended"

    @staticmethod
    def replay(game, played):
        start = game.battles.validate_python(played.start)
        orders = {each.name: game.orders.validate_python(played.orders[each.name]) for each in start.standing}
        for name, order in orders.items():
            assert game.is_legal(order, start, name), "an illegal order was played"
        outcome = game.resolve(start, orders, Dice(played.seed, played.pins, played.answers))
        assert game.dump(outcome.battle) == played.end, "the replay ends elsewhere"
        assert EVENTS.dump_python(list(outcome.events), mode="json") == played.events, "the replay tells another story"

    @staticmethod
    def nothing_is_stuck(now):
        if not now.paused and now.round.phase == "open" and now.complete:
            assert now.round.wake_at, "everybody has declared, and nothing will lock the round"

    def receipts_are_kept(self, step):
        now = step.after
        for user, name in PLAYERS.items():
            # Answers to taps are not ordered against the outbox, so only the outbox's last word is known to be last.
            heard = [each for each in step.told if each.to == user and REPLACED.search(each.post.text)]
            if heard:
                self.acknowledged.pop(user, None)
                receipt = RECEIPT.search(heard[-1].post.text)
                if receipt and not (len(heard) > 1 and any(each.answers for each in heard)):
                    number = int(re.search(r"· round (\d+)", heard[-1].post.text)[1])
                    fresh = (
                        each for each in now.rounds if each not in step.before.rounds or each == step.before.round.id
                    )
                    self.acknowledged[user] = [each for each in fresh if now.rounds[each].number == number], receipt[1]
            if user not in self.acknowledged:
                continue
            candidates, marker = self.acknowledged[user]
            rounds = [now.rounds[each] for each in candidates if each in now.rounds]
            assert candidates, "a receipt names a round that was not open"
            if rounds and not any(marker in markers(each.orders.get(name)) for each in rounds):
                del self.acknowledged[user]
                starts = (now.game.battles.validate_python(each.start) for each in rounds)
                fell = any(not (each.find(name) and each[name].in_fight) for each in starts)
                abandoned = any(each.phase == "void" for each in rounds)
                assert fell or abandoned or step.raced("treat", "override", "join"), "an acknowledged order is lost"

    def secrets_are_kept(self, step, seeds):
        self.learn(step)
        for each in step.told:
            words = each.words
            for found in MARKER.finditer(words):
                seen_by_gm = found[0] in self.shown_to_gm or each.answers is squad_orders.peek
                # An aside is written for the GM. Any other words go to them only by their author's tap.
                if "🔒 **For the GM**" in words and (found[0].startswith("aside") or "tap" in step.moves):
                    seen_by_gm = True
                allowed = found[0] in self.public or str(each.to) in list(found[1]) or (each.to == GM and seen_by_gm)
                assert allowed, f"an order leaks to {each.to}: {each.post}"
            for seed in set(SEED.findall(words)).intersection(seeds):
                logged = each.to == GM and each.answers is logs.log and seed in self.shown_to_gm
                assert seed in self.public or logged, f"a seed leaks to {each.to}: {each.post}"
            if each.to != GM:
                hidden = {*LURKER.findall(words), *SNARE.findall(words)}
                assert hidden <= self.public, f"something hidden leaks to {each.to}: {each.post}"
        now = step.after
        assert now.over or now.round.seed not in self.public, "a round is open with known dice"

    def learn(self, step):
        before, now = step.before, step.after
        # An ending and its undoing may fall in one step.
        ended = now.over or step.raced("undo", "rerun")
        for played in now.rounds.values():
            given = markers(played.orders)
            done = played.phase in ("resolved", "undone")
            if done or played.phase == "locked":
                self.shown_to_gm |= given
            if done:
                self.shown_to_gm.add(played.seed)
                visible = [each["name"] for each in played.end["fighters"] if not each["hidden"]]
                spoken = markers([played.orders.get(name) for name in visible])
                self.public |= {marker for marker in spoken if marker.startswith("said")}
                if ended or not (before.secretive and before.fight == now.fight):
                    self.public.add(played.seed)
                told = [event for event in played.events if event["audience"] != "gms"]
                self.public.update(SNARE.findall(json.dumps(told)))
            for state in filter(None, (played.start, played.end)):
                self.public.update(each["name"] for each in state["fighters"] if not each["hidden"])
        if step.raced() and before.round.id in now.rounds and now.rounds[before.round.id].phase != "open":
            # The round may have been locked and previewed, and then lost some of its orders.
            self.shown_to_gm |= markers(before.round.orders)
            self.shown_to_gm |= markers([each.post.text for each in step.told if RECEIPT.search(each.post.text)])
