"""Finding keywords in text: as whole words and phrases, whatever their case."""

import re
from collections.abc import Iterable, Iterator

# A hyphen counts as a space. Any other mark is a word, so no phrase runs across a full stop.
_WORD = re.compile(r"\w+|[^\w\s\-\u2010\u2011]")


def words(text: str) -> list[str]:
    """Split a text as all matching does.

    >>> words("Level-of-Detail, in C++")
    ['level', 'of', 'detail', ',', 'in', 'c', '+', '+']
    """
    return _WORD.findall(text.casefold())


def normal_form(keyword: str) -> str:
    """Spell a keyword so that its variants in case, spacing and hyphens are equal."""
    return " ".join(words(keyword.strip().rstrip(".")))


class Phrases:
    """A set of keywords in normal form, ready to be looked for."""

    def __init__(self, keywords: Iterable[str]) -> None:
        self.keywords = set(keywords)
        split = [keyword.split(" ") for keyword in self.keywords]
        self._beginnings = {" ".join(w[: i + 1]) for w in split for i in range(len(w))}

    def found_in(self, text: str) -> set[str]:
        """Return the keywords that the text mentions."""
        return {keyword for _, _, keyword in self._occurrences(words(text))}

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Return where each mention starts and ends."""
        matches = list(_WORD.finditer(text))
        found = self._occurrences([match[0].casefold() for match in matches])
        return [(matches[first].start(), matches[last].end()) for first, last, _ in found]

    def _occurrences(self, text: list[str]) -> Iterator[tuple[int, int, str]]:
        for first in [i for i, word in enumerate(text) if word in self._beginnings]:
            last, phrase = first, text[first]
            while phrase in self._beginnings:
                if phrase in self.keywords:
                    yield first, last, phrase
                last += 1
                phrase = f"{phrase} {text[last]}" if last < len(text) else ""
