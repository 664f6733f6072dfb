"""The evaluation's own numbers in a sentence: for bids, and wherever no simple fact explains a choice."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kani.coach.position import Position
from kani.coach.wording import action_name, decimal, roughly
from kani.core.cards import Suit
from kani.core.contract import calls_partner
from kani.core.messages import Message, Plural
from kani.core.words import SUIT_NAMES

if TYPE_CHECKING:
    from kani.engine.evaluation import Evaluation

_CHANCE_WORTH_A_WORD = 0.03
_UNLIKELY = 0.5


def for_the_game(option: "Evaluation") -> Message:
    assert option.winning is not None
    return Message(
        "The game is near its end, and this gives you the best chance of winning it: {chance}.",
        chance=roughly(option.winning),
    )


def of_bid(at: Position, option: "Evaluation", trump: Suit | None) -> Message:
    """`trump` is the suit with which this hand can expect the most tricks."""
    assert option.chance is not None
    assert option.tricks is not None
    chance, bid = roughly(option.chance), option.action.number
    if option.action.verb == "kani":
        if calls_partner("kani", at.view.rules):
            return Message(
                "Kani needs every trick, and with a partner your chance of that is {chance}.", chance=chance
            )
        return Message(
            "Kani needs every trick with no partner, and your chance of that is {chance}.", chance=chance
        )
    if trump is None:
        return Message(
            "With a partner, expect about {tricks} tricks: your chance of making {bid} is {chance}.",
            tricks=decimal(option.tricks),
            bid=bid,
            chance=chance,
        )
    return Plural(
        "With your {n} card in {suit} and a partner, expect about {tricks} tricks: "
        "your chance of making {bid} is {chance}.",
        "With your {n} cards in {suit} and a partner, expect about {tricks} tricks: "
        "your chance of making {bid} is {chance}.",
        len(at.held(trump)),
        suit=SUIT_NAMES[trump],
        tricks=decimal(option.tricks),
        bid=bid,
        chance=chance,
    )


def of_better_bid(option: "Evaluation", other: "Evaluation") -> Message:
    """A bid's chance alone cannot say why it beats a safer choice."""
    assert option.chance is not None
    return Message(
        "Your chance of making it is {chance}, and it is worth about {value} points, "
        "against {other} for the alternative ({action}).",
        chance=roughly(option.chance),
        value=decimal(option.value, signed=True),
        other=decimal(other.value, signed=True),
        action=action_name(other.action),
    )


def of_pass(option: "Evaluation", options: Sequence["Evaluation"]) -> Message:
    value = decimal(option.value, signed=True)
    bids = [other for other in options if other.action.verb == "bid"]
    if option is not options[0] or not bids:
        return Message(
            "Passing is worth about {value} points, against the average of the others.", value=value
        )
    lowest = min(bids, key=lambda other: other.action.number)
    if lowest.chance is not None and lowest.chance < _UNLIKELY:
        return Message(
            "Your chance of making even {bid} is {chance}, and a failed bid loses points, so pass.",
            bid=lowest.action.number,
            chance=roughly(lowest.chance),
        )
    return Message(
        "After a pass you may still be the partner or take tricks of your own, "
        "which is worth about {value} points, against {other} for bidding {bid}.",
        value=value,
        bid=bids[0].action.number,
        other=decimal(bids[0].value, signed=True),
    )


def of_redeal(option: "Evaluation") -> Message:
    return Message(
        "You hold no king, queen or jack, so you may ask for new cards, which is worth about {value} points.",
        value=decimal(option.value, signed=True),
    )


def compared(at: Position, option: "Evaluation", other: "Evaluation") -> Message:
    """How `option` fared beside `other`: by the contract's chance if that is the cause, else by points."""
    if option.chance is not None and other.chance is not None:
        gain = (option.chance - other.chance) * (1 if at.declaring else -1)
        if abs(gain) >= _CHANCE_WORTH_A_WORD and gain * (option.value - other.value) > 0:
            return Message(
                "The contract's chance is then {chance}, against {other} after the alternative ({action}).",
                chance=roughly(option.chance),
                other=roughly(other.chance),
                action=action_name(other.action),
            )
    value, other_value = decimal(option.value, signed=True), decimal(other.value, signed=True)
    if value == other_value:
        return Message(
            "This is worth about {value} points, and so is the alternative ({action}).",
            value=value,
            action=action_name(other.action),
        )
    return Message(
        "This is worth about {value} points, against {other} for the alternative ({action}).",
        value=value,
        other=other_value,
        action=action_name(other.action),
    )
