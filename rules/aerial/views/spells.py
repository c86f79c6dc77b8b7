"""The catalogue's spells in words: a cast as it is typed, what it will do, and a spell's entry."""

from rules.aerial.mechanics.casting import reaches
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Cast
from rules.aerial.model.spell import Spell
from rules.notes import Lines, Note, Who, note


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def cast_words(cast: Cast) -> Note:
    chosen = cast.energy if cast.variable else 0
    return note("aerial-words-cast", spell=cast.name or cast.spell, energy=chosen, aim=aim_words(cast))


def aim_words(cast: Cast) -> Note | str:
    """What follows a spell's name: "at Hans and Greta", "for Visha", or nothing."""
    if not cast.targets:
        return ""
    helps = int(cast.for_allies)
    *first, last = (note("aerial-cast-target", target=Who(each), helps=helps) for each in cast.targets)
    names = last
    for each in reversed(first):
        names = note("aerial-cast-targets", first=each, others=names)
    return note("aerial-cast-aim", names=names, helps=helps)


def spell_effects(spell: Spell, energy: int | None = None) -> Note:
    """What a cast of this energy does. With none given, a variable spell is told in terms of X."""
    energy = energy if spell.variable else spell.cost
    whose = "target" if spell.on_others else "own"
    effects = [_damage(spell, energy)] if spell.dice else []
    if spell.piercing:
        effects.append(note("aerial-does-pierce"))
    if to_hit := _modifier(spell.to_hit, spell.to_hit_per_energy, energy):
        effects.append(note("aerial-does-hit" if spell.dice else "aerial-does-aim", modifier=to_hit, whose=whose))
    if defence := _modifier(spell.defence, spell.defence_per_energy, energy):
        effects.append(note("aerial-does-defence", modifier=defence, whose=whose))
    if spell.exposes and (energy is None or spell.defence_at(energy) > 0):
        lost = _modifier(-spell.defence, -spell.defence_per_energy, energy)
        effects += [note("aerial-does-defence", modifier=lost, whose="own")] * bool(lost)
    if spell.catches:
        effects.append(note("aerial-does-catch"))
    if spell.rounds > 1:
        effects.append(note("aerial-does-last", rounds=spell.rounds, exposes=int(spell.exposes)))
    if spell.gm_resolves:
        effects.append(note("aerial-does-judged"))
    return note("as-is", text=tuple(effects) or note("value-none"))


def spell_summary(spell: Spell) -> Note:
    """Its effects, after whom it can be cast on where that is not plain from them."""
    parts = [spell_effects(spell)]
    if spell.on_others or spell.targets > 1:
        whom = "ally" if spell.for_allies else "foe"
        parts.insert(0, note("aerial-takes-targets", whom=whom, most=spell.targets))
    if spell.range != "long":
        parts.append(note("aerial-takes-range", range=spell.range))
    return note("as-is", text=tuple(parts))


def _damage(spell: Spell, energy: int | None) -> Note:
    rolled, _, flat = (spell.dice if energy is None else spell.dice.replace("X", str(energy))).partition("+")
    count, _, sides = rolled.partition("d")
    return note("aerial-does-damage", dice=count, sides=f"{sides}+{flat}" if flat else sides)


def _modifier(fixed: int, per_energy: int, energy: int | None) -> str:
    """Such as "+3" or "+2X−1". Empty if it comes to nothing."""
    if energy is not None:
        fixed, per_energy = fixed + per_energy * energy, 0
    scaled = {0: "", 1: "+X", -1: "−X"}.get(per_energy, f"{signed(per_energy)}X")
    return scaled + (signed(fixed) if fixed else "")


def cast_read_back(cast: Cast, sky: AerialBattle, name: str) -> Lines:
    """The cast with its cost and effects, and a warning for each target whom it does not reach as things stand."""
    spell = sky.spells[cast.spell]
    distances = {target: sky.distance(name, target) for target in cast.targets if spell.dice or spell.on_others}
    is_plain_attack = spell.dice and spell.range == "long" and not cast.others
    line = note(
        "aerial-read-cast",
        spell=spell.name,
        aim=aim_words(cast),
        energy=cast.energy,
        effects=spell_effects(spell, cast.energy),
        distance=distances[cast.target] if is_plain_attack else "normal",
        long_range=signed(sky.numbers.long_range),
    )
    lines = [line]
    for target, distance in () if is_plain_attack else distances.items():
        if not reaches(spell, distance):
            lines.append(note("aerial-read-beyond", target=Who(target), range=spell.range))
        elif spell.dice and distance == "long":
            lines.append(note("aerial-read-far", target=Who(target), long_range=signed(sky.numbers.long_range)))
    return lines


def spell_entry(key: str, spell: Spell) -> Lines:
    """For the catalogue: what it costs and does, and how to order it."""
    variable = int(spell.variable)
    lines = [note("aerial-spell-entry", cost=spell.cost, variable=variable, summary=spell_summary(spell))]
    if spell.text:
        lines.append(note("as-is", text=spell.text))
    whom = "ally" if spell.for_allies else "foe" if spell.takes_target else "nobody"
    cast = Cast(spell=key, name=spell.name, energy=spell.cost, variable=spell.variable)
    lines.append(note("aerial-spell-entry-order", cast=cast_words(cast), whom=whom))
    if spell.words:
        lines.append(note("aerial-spell-entry-words", words=spell.words))
    return lines
