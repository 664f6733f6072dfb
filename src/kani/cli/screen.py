"""Writing to the terminal. Text goes to Rich as `Text`, so that nobody's name is read as markup."""

from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from kani.cli.speech import say
from kani.core.messages import Message

WIDEST = 100


class Screen:
    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.console.width = min(self.console.width, WIDEST)
        self.unicode = not self.console.options.ascii_only

    def show(self, *parts: RenderableType) -> None:
        self.console.print(*parts)

    def heading(self, title: Message) -> None:
        self.show()
        self.console.rule(Text(say(title), "bold"), align="left", style="dim")

    def points(self, messages: Iterable[Message]) -> None:
        grid = Table.grid(padding=(0, 1))
        for message in messages:
            grid.add_row("•" if self.unicode else "-", say(message))
        self.show(grid)
