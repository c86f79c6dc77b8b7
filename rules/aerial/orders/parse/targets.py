"""Whom a clause means: by name, by number, by a pronoun, or because there is nobody else."""

from collections.abc import Sequence

from rules.aerial.mechanics.casting import spell_targets
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.spell import Spell
from rules.aerial.orders.parse.clauses import Target
from rules.notes import Refusal, Unclear
from rules.text.declension import guess_gender
from rules.text.targets import enemy_choices, numbered_enemy, numbered_like


class Aim:
    """Follows an order from clause to clause, since a pronoun looks back."""

    def __init__(self, sky: AerialBattle, name: str) -> None:
        self._sky, self._name = sky, name
        self._named: list[str] = []
        # Those of them on whom a helpful spell is cast.
        self._helped: set[str] = set()

    def at(self, target: Target | None, *, hostile: bool = False) -> str:
        """An action that is `hostile` is aimed at an ally whom the order helps only by name."""
        unmeant = self._helped if hostile else set()
        name = self._meant(target) if target else None
        if target and target.role != "name" and name in unmeant:
            raise self._question()
        if name is None:
            standing = self._sky.targets(self._name)
            if len(standing) != 1 or set(self._named) - unmeant - {standing[0].name}:
                raise self._question()
            name = standing[0].name
        self._named.append(name)
        return name

    def allies(self, targets: Sequence[Target], spell: Spell, named_elsewhere: Sequence[Target]) -> list[str]:
        """Whom a helpful spell is cast on. The only ally goes without saying, unless the order names one apart."""
        mage = self._sky[self._name]
        names = [name for target in targets if (name := self._meant(target))]
        if not names or len(names) < len(targets):
            open_to = spell_targets(mage, spell, self._sky)
            if not open_to:
                raise Refusal("aerial-illegal-no-ally", spell=spell.name, falling=int(spell.catches))
            others = (self._sky[each.value] for each in named_elsewhere if each.role == "name")
            if names or len(open_to) > 1 or any(other.side == mage.side for other in others):
                raise Unclear("aerial-ask-ally", spell=spell.name, allies=tuple(ally.who for ally in open_to))
            names = [open_to[0].name]
        self._named += names
        self._helped.update(names)
        return names

    def _meant(self, target: Target) -> str | None:
        if target.role == "name":
            return target.value
        if target.role == "ordinal" and (sibling := numbered_like(self._named, target.value, self._sky, self._name)):
            return sibling
        if target.role in ("numbered", "ordinal"):
            if enemy := numbered_enemy(self._sky, self._name, int(target.value)):
                return enemy
            raise self._question()
        if target.role in ("pronoun", "again") and len(set(self._named)) == 1:
            mage = self._sky[self._named[0]]
            # An English name's gender is too rough a guess to contradict the player with.
            gender = mage.gender or (None if mage.name.isascii() else guess_gender(mage.name))
            if not gender or target.value in ("", gender):
                return mage.name
        return None

    def _question(self) -> Unclear:
        return Unclear("ask-target", enemies=enemy_choices(self._sky, self._name))
