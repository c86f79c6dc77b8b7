"""Whom a clause means: by name, by number, by a pronoun, or because there is nobody else."""

from rules.aerial.model.battle import AerialBattle
from rules.aerial.orders.parse.clauses import Target
from rules.notes import Unclear
from rules.text.declension import guess_gender
from rules.text.targets import enemy_choices, numbered_enemy, numbered_like


class Aim:
    """Follows an order from clause to clause, since a pronoun looks back."""

    def __init__(self, sky: AerialBattle, name: str) -> None:
        self._sky, self._name = sky, name
        self._named: list[str] = []

    def at(self, target: Target | None) -> str:
        name = self._meant(target) if target else None
        if name is None:
            standing = self._sky.targets(self._name)
            if len(standing) != 1 or set(self._named) - {standing[0].name}:
                raise self._question()
            name = standing[0].name
        self._named.append(name)
        return name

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
