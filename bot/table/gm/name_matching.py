"""Telling that "Jaegers" and «егерей» mean the entry that is called Jaeger or Егерь."""

from rules.names import fold

_ENDING = 3


def same_noun(typed: str, name: str) -> bool:
    """Whether the words differ at most in their endings."""
    words, stems = fold(typed).split(), fold(name).split()
    return len(words) == len(stems) and all(map(_same_word, words, stems))


def _same_word(word: str, name: str) -> bool:
    # Two letters, for «стрелок» and «стрелки», or "rifleman" and "riflemen".
    stem = name[: max(_ENDING + 1, len(name) - 2)]
    return word.startswith(stem) and len(word) <= len(name) + 2
