"""The words that a sequence model knows, and their numbers."""

from collections import Counter
from collections.abc import Iterable, Sequence

PAD, START, END = 0, 1, 2
_RESERVED = 3


class WordVocabulary:
    """Numbers for the words of a sequence model, after those of PAD, START and END."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = tuple(words)
        self.numbers = {word: number for number, word in enumerate(words, _RESERVED)}

    @classmethod
    def of(cls, sentences: Iterable[Sequence[str]], least_count: int = 1) -> "WordVocabulary":
        counts = Counter(word for sentence in sentences for word in sentence)
        return cls(sorted(word for word, count in counts.items() if count >= least_count))

    def __len__(self) -> int:
        """The number of tokens, the three reserved ones included."""
        return len(self.words) + _RESERVED

    def encode(self, words: Iterable[str]) -> list[int]:
        """The numbers of some words. Unknown words are left out."""
        return [self.numbers[word] for word in words if word in self.numbers]

    def decode(self, numbers: Iterable[int]) -> list[str]:
        return [self.words[number - _RESERVED] for number in numbers if number >= _RESERVED]
