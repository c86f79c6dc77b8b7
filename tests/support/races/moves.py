"""What people do at the table. Each move takes its details from `luck`, and many are refused, as they should be."""

import inspect
import itertools

from bot.narrative.voice import Voice
from bot.table import buttons
from bot.table.base import access
from bot.table.base.posts import File, Post
from bot.table.campaign import characters, settings
from bot.table.gm import downtime, interventions, overrides, places, rerun, review, squad_orders, squads, undo
from bot.table.homebrew import transfer
from bot.table.play import fights
from bot.table.records import logs
from bot.table.rounds import deadlines
from rules.labelled_dice import Dice
from tests.support.races.venue import CHANNEL, GM, PLAYERS, STRANGER

TAGS = ["".join(pair) for pair in itertools.product("bd", "aeiou")]
GAMES = {
    "aerial": {
        "enemy": "Jaeger",
        "lurker": "orb = { throughput = 2, ceiling = 6 }",
        "templates": [None] * 3,
        "orders": ["evade 2", "hover", "shield 2, evade 2", "retreat 2", "evade 3, attack {foe} 3, 2", "same again"],
        "fields": [("shield", "0"), ("heat", "2"), ("throughput", "1"), ("orb", "broken"), ("numbers", "none")],
    },
    "fairy-crisis": {
        "enemy": "Goblin",
        "lurker": 'template = "trooper"',
        "templates": ["commander", "mage", "breaker"],
        "orders": [
            *("pass", "cover", "move bridge", "move gate", "absorb 2", "punch {foe} 3", "same again"),
            "interrupt {friend}: stop if the bridge burns",
        ],
        "fields": [("ap", "3"), ("body_hp", "1"), ("mana", "0"), ("perception", "500"), ("numbers", "none")],
    },
}
CUSTOMS = [
    {"deadline": "1h"},
    {"deadline": "off"},
    {"grace": "5m"},
    {"grace": "off"},
    {"review": True},
    {"review": False},
    {"wait_for_gm": False},
    {"on_timeout": "wait"},
    {"on_timeout": "standing"},
    {"enemy_numbers": "all"},
    {"enemy_numbers": "none"},
]
_OPTIONS = list(inspect.signature(settings.change).parameters)[1:]
# How often each move is drawn.
WEIGHTS = {
    "order": 8,
    "everybody": 6,
    "tap": 8,
    "squad": 3,
    "wait": 4,
    "look": 3,
    "resolve": 3,
    "rerun": 2,
    "undo": 2,
    **dict.fromkeys(("edit", "withdraw", "standing", "join", "leave", "reinforce", "override", "treat", "dictate"), 2),
    **dict.fromkeys(("reveal", "pin", "peek", "remove", "clock", "customs", "mine", "rest", "end"), 1),
}


class Moves:
    def __init__(self, venue, system):
        self.venue, self.system, self.stock = venue, system, GAMES[system]
        # The state as the step began, and the latest messages with something to tap.
        self.now = None
        self.tappable = []
        self._letters = {}
        self._lurkers, self._snares = iter(TAGS), iter(TAGS)

    def gm(self, use_case, *arguments):
        return self.venue.command(GM, use_case, *arguments)

    async def found(self, customs):
        await self.gm(access.create, "Rhine", self.system, "en")
        entries = [f'[enemy.l{tag}]\nname = "Lurker{tag}"\n{self.stock["lurker"]}' for tag in TAGS]
        if self.system == "fairy-crisis":
            entries += [f'[item.s{tag}]\nname = "Snare{tag}"\nkind = "mine"\ndamage = 30' for tag in TAGS]
        imported = await self.gm(transfer.import_file, File("own.toml", "\n".join(entries).encode()))
        assert Voice("en")("catalog-saved") in imported.text
        for each in customs:
            await self.gm(settings.change, *map(each.get, _OPTIONS))
        for (user, name), template in zip(PLAYERS.items(), self.stock["templates"], strict=True):
            await self.venue.command(user, characters.create, name, None, template)

    async def muster(self, luck):
        await self.gm(fights.open_fight, None)
        await self.gm(places.arrange, "gate", None, None, None, None, None, None)
        await self.gm(places.arrange, "bridge", "gate", 10, None, None, None, None)
        for user, side in ((1, "Blue"), (2, luck.choice(["Blue", "Red"]))):
            await self.gm(overrides.revive, PLAYERS[user], None)
            await self.venue.command(user, fights.join, None, side)
        await self.gm(squads.add, f"{self.stock['enemy']} x2", None, None, None, None)
        if luck.random() < 0.6:
            await self.reinforce(luck)
            await self.mine(luck)
        await self.gm(fights.begin)
        await self.mine(luck)

    def _anybody(self, luck):
        return luck.choice([each.name for each in self.now.battle.fighters] or ["Anna"])

    def _words(self, luck, user, name):
        """An order that is usually legal, with speech and sometimes an aside that say who may know them."""
        game, battle, serial = self.now.game, self.now.battle, next(self.venue.numbers)
        fighter = battle.find(name)
        if fighter and fighter.in_fight and luck.random() < 0.6:
            text = Voice("en", battle.fighters).plain(game.words(game.simple_order(battle, name, Dice(str(serial)))))
        else:
            foes = [each.name for each in battle.targets(name)] if fighter else []
            friend = luck.choice(list(PLAYERS.values()))
            text = luck.choice(self.stock["orders"]).format(foe=luck.choice(foes or ["nobody"]), friend=friend)
        # A player is told what a GM writes for them.
        knowing = "".join(str(each) for each in (*PLAYERS, GM) if each == user or PLAYERS.get(each) == name)
        return f'{text} "said{knowing}n{serial}"' + f" (GM: aside{knowing}n{serial})" * (luck.random() < 0.3)

    async def order(self, luck, user=None):
        user = user or luck.choice(list(PLAYERS))
        self._letters[user] = await self.venue.write(user, self._words(luck, user, PLAYERS[user]))

    async def everybody(self, luck):
        for user in PLAYERS:
            await self.order(luck, user)
        # The moment at which there is most to see.
        await self.venue.command(STRANGER, squad_orders.peek, None, None)
        await self.squad(luck)

    async def edit(self, luck):
        user = luck.choice(list(self._letters or PLAYERS))
        await self.venue.write(user, self._words(luck, user, PLAYERS[user]), self._letters.get(user))

    async def withdraw(self, luck):
        await self.venue.write(luck.choice([*PLAYERS, GM]), "cancel")

    async def standing(self, luck):
        user = luck.choice(list(PLAYERS))
        await self.venue.write(user, f"standing: {self._words(luck, user, PLAYERS[user])}")

    async def squad(self, luck):
        if self.now.squad:
            name = luck.choice(self.now.squad)
            await self.venue.write(GM, f"{name}: {self._words(luck, GM, name)}")

    async def tap(self, luck):
        """Mostly a fresh button of one's own; sometimes an old one, or somebody else's."""
        if not self.tappable:
            return
        told = luck.choice(self.tappable[-luck.choice([2, 5, 5, 40]) :])
        own = told.to != CHANNEL and luck.random() < 0.9
        user = told.to if own else luck.choice([*PLAYERS, STRANGER, *[GM] * (told.to == CHANNEL)])
        private = told.to != CHANNEL and told.answers is None
        for _ in range(3):
            controls = [(each.action, []) for each in told.post.buttons if each.style != "link"]
            controls += [(each.action, [luck.choice(each.options).value]) for each in told.post.selects]
            if dialog := told.post.dialog:
                controls = [(dialog.action, ["Blue" for _ in dialog.boxes])]
            if not controls:
                return
            answer = await self.venue.command(user, buttons.tap, *luck.choice(controls), private=private)
            if not (answer.dialog or answer.selects):
                return
            told = type(told)(user, answer)

    async def wait(self, luck):
        await self.venue.ring(luck.choice([60, 301, 901, 2701, 3601, 90_000]))

    async def look(self, luck):
        user = luck.choice([*PLAYERS, STRANGER, GM])
        await self.venue.command(user, fights.status)
        await self.venue.command(user, review.card)
        await self.venue.command(user, characters.sheet, luck.choice(list(PLAYERS.values())))
        # The log of a finished fight holds its hidden fighters by design.
        if user == GM:
            await self.gm(logs.log, None, None)

    async def join(self, luck):
        await self.venue.command(luck.choice(list(PLAYERS)), fights.join, None, luck.choice(["Blue", "Red"]))

    async def leave(self, luck):
        await self.venue.command(luck.choice(list(PLAYERS)), fights.leave, None)

    async def reinforce(self, luck):
        tag = next(self._lurkers, None) if luck.random() < 0.8 else None
        await self.gm(
            squads.add, f"Lurker{tag}" if tag else self.stock["enemy"], None, bool(tag), None if tag else "rookie", None
        )

    async def mine(self, luck):
        item = f"Snare{next(self._snares, TAGS[-1])}"
        await self.gm(places.arrange, luck.choice(["gate", "bridge"]), None, None, None, item, None, None)

    async def rest(self, luck):
        preview: Post = await self.gm(downtime.preview, luck.choice(["1h", "3d"]))
        for button in preview.buttons:
            await self.gm(buttons.tap, button.action)

    async def resolve(self, luck):
        await self.gm(interventions.resolve)

    async def undo(self, luck):
        await self.gm(undo.undo, None)

    async def rerun(self, luck):
        name = self._anybody(luck)
        if luck.random() < 0.3:
            await self.gm(rerun.rerun, None, None, None, f"{name}: {self._words(luck, GM, name)}", None)
        else:
            field = self._die(luck, name) if luck.random() < 0.4 else luck.choice(self.stock["fields"])
            await self.gm(rerun.rerun, name, *field, None, None, luck.random() < 0.7)

    def _die(self, luck, name):
        dice = self.now.game.dice_of(self.now.battle, name) if self.now.battle.find(name) else {}
        label, sides = luck.choice(list(dice.items()) or [("none", 1)])
        return label, str(luck.choice([1, sides]))

    async def pin(self, luck):
        name = self._anybody(luck)
        await self.gm(interventions.pin, name, *self._die(luck, name), None)

    async def override(self, luck):
        await self.gm(overrides.set_field, self._anybody(luck), *luck.choice(self.stock["fields"]), None)

    async def treat(self, luck):
        deed = luck.choice([overrides.wound, overrides.wound, overrides.heal, overrides.repair, overrides.revive])
        await self.gm(deed, self._anybody(luck), *[None] * (1 if deed is overrides.revive else 2))

    async def reveal(self, luck):
        await self.gm(overrides.reveal, self._anybody(luck), None)

    async def dictate(self, luck):
        name = self._anybody(luck)
        await self.gm(squad_orders.order, "cancel" if luck.random() < 0.3 else self._words(luck, GM, name), name, None)

    async def peek(self, luck):
        await self.venue.command(luck.choice([GM, GM, *PLAYERS]), squad_orders.peek, None, None)

    async def remove(self, luck):
        await self.gm(interventions.remove, self._anybody(luck), None)

    async def clock(self, luck):
        if self.now.paused:
            await self.gm(deadlines.resume)
        else:
            await self.gm(*luck.choice([(deadlines.pause, None), (deadlines.extend, "30m", None)]))

    async def customs(self, luck):
        await self.gm(settings.change, *map(luck.choice(CUSTOMS).get, _OPTIONS))

    async def end(self, luck):
        if luck.random() < 0.4:
            await self.gm(fights.end)
