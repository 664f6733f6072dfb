"""`kani review`."""

from typing import Annotated

import typer

from kani.cli.flags import DealFlag, GameArgument, SeatFlag
from kani.core.rules import check_seat


def review(
    file: GameArgument,
    seat: SeatFlag = 0,
    deal: DealFlag = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another number guesses other hidden hands.")] = 0,
) -> None:
    """Find the choices that cost you points in a saved game."""
    from kani.cli.report import review_game
    from kani.cli.saves import chosen_deals, find_game, read_game

    game = read_game(find_game(file))
    check_seat(seat, game.rules)
    review_game(game, chosen_deals(game, deal), seat, seed)
