"""Players' names: text in any script, kept as it was given."""

import unicodedata
from collections.abc import Sequence

from kani.core.errors import RulesError
from kani.core.messages import Message, quoted
from kani.core.rules import Rules

BOT_NAMES = ("Lundi", "Lóa", "Krummi", "Kría", "Spói", "Ugla")
"""Icelandic birds, one for each seat."""
LONGEST_NAME = 100
"""In a game and its record, where a name may also be a program's label for a bot."""
LONGEST_TYPED_NAME = 30
"""At a table and on a pad, where it must fit a phone."""
_TURNS_TEXT_AROUND = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def checked_names(names: Sequence[str] | None, rules: Rules) -> tuple[str, ...] | None:
    if names is None:
        return None
    if isinstance(names, str) or not isinstance(names, Sequence) or len(names) != rules.players:
        raise RulesError(Message("Give one name for each of the {players} players.", players=rules.players))
    for name in names:
        if not isinstance(name, str) or len(name) > LONGEST_NAME or any(map(_is_surrogate, name)):
            raise RulesError(
                Message(
                    "A name must be text of at most {longest} characters, not {found}.",
                    longest=LONGEST_NAME,
                    found=quoted(name),
                )
            )
    return tuple(names)


def printable(text: str) -> str:
    """`text` on one line, without the characters that steer a terminal or reorder the text around it."""
    return " ".join("".join(" " if _steers(character) else character for character in text).split())


def tidy(typed: str) -> str:
    """Printable, and composed so that the same letters compare equal. Empty if nothing of it can be seen."""
    text = unicodedata.normalize("NFC", printable(typed.replace("\u200b", "")))
    return text if any(unicodedata.category(character)[0] not in "CMZ" for character in text) else ""


def _is_surrogate(character: str) -> bool:
    return unicodedata.category(character) == "Cs"


def _steers(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs") or character in _TURNS_TEXT_AROUND
