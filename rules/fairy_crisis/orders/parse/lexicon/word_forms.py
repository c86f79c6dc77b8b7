"""Entries for a `Vocabulary` that are made by rule."""


def each(*lists: str) -> str:
    """Every phrase made of one entry from each list. `-` is no word at all."""
    phrases = [""]
    for entries in lists:
        phrases = [start if end == "-" else f"{start}_{end}" for start in phrases for end in entries.split()]
    return " ".join(phrase[1:] for phrase in phrases) + " "


def forms(verbs: str) -> str:
    """English verbs with their -s and -ing forms. Only the first word of a phrase changes."""
    found = []
    for entry in verbs.split():
        verb, joint, rest = entry.partition("_")
        third = verb + ("es" if verb.endswith(("sh", "ch", "ss", "o")) else "s")
        doubled = [verb + verb[-1] + "ing"] if verb[-2] in "aeiou" and verb[-1] in "bdgmnpt" else []
        found += [form + joint + rest for form in (verb, third, verb.removesuffix("e") + "ing", *doubled)]
    return " ".join(found) + " "
