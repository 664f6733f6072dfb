"""The terminal. Text goes to Rich with markup off, so that a name is never read as a style."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from kani.cli.speech import say
from kani.core.cards import Card, Rank, Suit
from kani.core.messages import Message
from kani.core.names import printable
from kani.locale.rulebook import Section

SUIT_SIGNS = dict(zip(Suit, "♠♥♦♣", strict=True))
_WIDEST = 100
_COLOURS = {Suit.SPADES: "default", Suit.HEARTS: "red", Suit.DIAMONDS: "dark_orange3", Suit.CLUBS: "green"}


class Screen:
    def __init__(self) -> None:
        plain = bool(os.environ.get("NO_COLOR"))
        self.console = Console(
            markup=False, emoji=False, highlight=False, color_system=None if plain else "auto"
        )
        self.console.width = min(self.console.width, _WIDEST)
        self.unicode = not self.console.options.ascii_only
        self.live = self.console.file.isatty()
        """Whether someone sees the output as it comes."""
        self.interactive = self.live and sys.stdin is not None and sys.stdin.isatty()
        if self.interactive:
            with suppress(ImportError):
                import readline  # noqa: F401 (gives `input` its arrow keys)

    def show(self, *parts: RenderableType) -> None:
        if self.live:
            self.console.print(*parts)
            return
        with self.console.capture() as padded:
            self.console.print(*parts)
        print(re.sub(r" +\n", "\n", padded.get()), end="")

    def add_to_line(self, text: Text) -> None:
        """Write `text`, unwrapped, and stay on its line."""
        if self.console.is_terminal:
            self.console.print(text, end="", soft_wrap=True)
        else:
            print(text.plain, end="", flush=self.live)

    def tell(self, message: Message, style: str = "") -> None:
        self.show(Text(say(message), style))

    def heading(self, title: Message) -> None:
        self.show()
        self.console.rule(Text(say(title), "bold"), align="left", style="dim")

    def points(self, messages: Iterable[Message]) -> None:
        grid = Table.grid(padding=(0, 1))
        for message in messages:
            grid.add_row("•" if self.unicode else "-", say(message))
        self.show(grid)

    def book(self, sections: Iterable[Section]) -> None:
        for section in sections:
            self.heading(section.title)
            self.points(section.paragraphs)

    def ask(self, question: Message) -> str:
        """The line that is typed, or `EOFError`."""
        if sys.stdin is None:
            raise EOFError
        answer = printable(input(f"{say(question)} ").replace("\ufeff", ""))
        if not self.interactive:
            print(answer[:_WIDEST])
        return answer

    def sign(self, suit: Suit) -> Text:
        return Text(SUIT_SIGNS[suit] if self.unicode else suit.value, _COLOURS[suit])

    def card(self, card: Card) -> Text:
        if card.suit is None:
            return Text(card.text, "bold magenta")
        rank = "10" if card.rank is Rank.TEN else card.text[0]
        return Text(rank + self.sign(card.suit).plain, f"bold {_COLOURS[card.suit]}")

    def cards(self, cards: Iterable[Card]) -> Text:
        return Text(" ").join(map(self.card, cards))
