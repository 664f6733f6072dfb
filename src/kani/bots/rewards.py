"""What a deal was worth to each seat, as the arena and the environments measure it."""

from kani.core.deal import Deal
from kani.core.scoring import points


def rewards(deal: Deal) -> list[float]:
    """Each seat's points less the mean of the others'; all 0 unless the deal was played out."""
    gained = points(deal.result, deal.rules) if deal.result else (0,) * deal.rules.players
    return [own - (sum(gained) - own) / (len(gained) - 1) for own in gained]
