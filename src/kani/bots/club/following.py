"""Playing to a trick that someone else led."""

from kani.bots.club.outlook import Outlook, P
from kani.core.cards import Card
from kani.core.tricks import Play, winning_play


def follow(outlook: Outlook, cards: list[Card]) -> Card:
    """The card that does the most for this trick, less what it could have done later."""
    view = outlook.view
    if view.called and not view.tricks:
        return _follow_to_the_called_card(outlook, cards, view.called)
    if outlook.declaring and _partner_has_a_winner(outlook):
        cards = [card for card in cards if not _takes_over(outlook, card)] or cards
    return max(cards, key=lambda card: gain(outlook, card))


def gain(outlook: Outlook, card: Card) -> float:
    own, allies = outlook.chances(card)
    return own + allies * _care_for_allies(outlook) - outlook.worth(card)


def _care_for_allies(outlook: Outlook) -> float:
    """What an ally's trick is worth beside one's own. Defenders unite only while the contract is in doubt."""
    if outlook.declaring:
        return 1.0
    return P["ally_done"] if outlook.contract_is_decided else P["ally"]


def _takes_over(outlook: Outlook, card: Card) -> bool:
    view = outlook.view
    return winning_play((*view.trick, Play(view.seat, card)), view.trump, view.rules).card is card


def _partner_has_a_winner(outlook: Outlook) -> bool:
    view = outlook.view
    seat, card = winning_play(view.trick, view.trump, view.rules)
    later = outlook.still_to_play()
    has_ruffed = card.suit is not view.trick[0].card.suit
    return seat in outlook.allies and (
        has_ruffed
        or not any(outlook.may_hold(rival, higher) for higher in outlook.above(card) for rival in later)
    )


def _follow_to_the_called_card(outlook: Outlook, cards: list[Card], called: Card) -> Card:
    """The called card must fall to this trick, so only a higher one can take it."""
    winners = [card for card in cards if _takes_over(outlook, card) and card.rank > called.rank]
    return min(winners or cards, key=outlook.worth)
