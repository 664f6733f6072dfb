"""For and against a card that follows a lead, in a deal that has a contract."""

from collections.abc import Iterator

from kani.coach.position import Position
from kani.coach.reasons import winning
from kani.coach.wording import suit_name
from kani.core.cards import Card, Rank
from kani.core.messages import Message, Plural
from kani.core.tricks import Play
from kani.core.words import card_name


def merits(at: Position, card: Card) -> Iterator[Message]:
    assert at.holder is not None
    if _called_card_will_beat(at, card):
        yield from _under_the_called_card(at, card)
    elif at.takes_the_lead(card):
        yield from _taking(at, card, at.holder)
    elif at.is_lowest_held(card):
        yield from _leaving_it_to_a_friend(at, at.holder)
        yield from _giving_up(at, card, at.holder)


def drawbacks(at: Position, card: Card, best: Card) -> Iterator[Message]:
    holder = at.holder
    assert holder is not None
    lower = best.suit is card.suit and best.rank < card.rank
    if at.takes_the_lead(card):
        if holder.seat == at.teammate and at.holder_is_safe() and not at.takes_the_lead(best):
            yield Message(
                "Nobody after you can beat your partner's {card}, so the trick was already yours.",
                card=card_name(holder.card),
            )
        elif lower and at.must_win(best):
            yield Message("Your {card} is enough to take the trick.", card=card_name(best))
        yield from winning.risks(at, card)
        higher = [other for other in at.above(card) if any(at.may_hold(s, other) for s in at.still_to_play())]
        if higher and not at.must_win(card):
            yield Message("The {card} has not been played, and it beats this.", card=card_name(higher[0]))
    elif at.must_win(best) and holder.seat != at.teammate:
        yield Message("This gives up a trick that your {card} is sure to take.", card=card_name(best))
    elif at.is_highest(card) and not at.is_highest(best):
        yield Message(
            "This throws away a card that nobody else can top in {suit}.",
            suit=suit_name(card),
        )
    elif lower:
        yield Message(
            "This does not beat the {winner}, so your lower {card} would do as well in this trick.",
            winner=card_name(holder.card),
            card=card_name(best),
        )


def _called_card_will_beat(at: Position, card: Card) -> bool:
    return at.sought is not None and card.suit is at.sought.suit and card.rank < at.sought.rank


def _under_the_called_card(at: Position, card: Card) -> Iterator[Message]:
    assert at.sought is not None
    if at.is_lowest_held(card):
        yield Message(
            "The called {card} must still be played to this trick, so play low and keep your better cards.",
            card=card_name(at.sought),
        )


def _taking(at: Position, card: Card, holder: Play) -> Iterator[Message]:
    led, later = at.view.trick[0].card, at.still_to_play()
    if holder.seat == at.teammate and at.holder_is_safe():
        if at.is_lowest_held(card) and all(map(at.takes_the_lead, at.choices)):
            yield Message("Every card that you may play beats your partner's, so use a low one.")
        else:
            yield Message("This takes the trick from your partner, so that you lead to the next one.")
        return
    yield from winning.decides_the_contract(at, card)
    sure = [other for other in at.choices if at.must_win(other)]
    cheapest = len(sure) > 1 and card is sure[-1]
    if card.suit is not led.suit:
        yield from _trumping(at, card, cheapest)
    elif not later:
        yield (
            Message("You play last, and this is your lowest card that takes the trick.")
            if cheapest
            else Message(
                "You play last and this beats the {card}, so the trick is yours.", card=card_name(holder.card)
            )
        )
    elif at.is_highest(card) and winning.known_trumper(at, card) is None:
        yield winning.is_highest(at, card)
    elif card in sure:
        yield Message("Nobody who plays after you can beat this, so it takes the trick.")
    elif later == [at.teammate]:
        yield Message(
            "This beats the {card}, and only your partner plays after you.", card=card_name(holder.card)
        )
    elif at.is_lowest_held(card) and at.above(card):
        yield from _saving_a_high_card(at, card)
    elif higher := at.above(card):
        yield Plural(
            "This beats the {card}, and {n} higher card in that suit has not been seen.",
            "This beats the {card}, and {n} higher cards in that suit have not been seen.",
            len(higher),
            card=card_name(holder.card),
        )


def _trumping(at: Position, card: Card, cheapest: bool) -> Iterator[Message]:
    suit = suit_name(at.view.trick[0].card)
    if cheapest:
        yield Message("You have no {suit}, and this is your lowest trump that is sure to win.", suit=suit)
    elif at.must_win(card):
        yield Message("You have no {suit}, so you may trump, and nobody after you can beat this.", suit=suit)
    else:
        yield Message("You have no {suit}, so you may trump, and only a higher trump beats this.", suit=suit)


def _leaving_it_to_a_friend(at: Position, holder: Play) -> Iterator[Message]:
    card = card_name(holder.card)
    if holder.seat == at.teammate:
        if at.holder_is_safe():
            yield Message(
                "Nobody after you can beat your partner's {card}, so save your better cards.", card=card
            )
        else:
            yield Message(
                "Your partner holds the trick with the {card}, so save your better cards.", card=card
            )
    elif not at.declaring and at.defends(holder.seat) and any(map(at.takes_the_lead, at.choices)):
        yield Message(
            "{name} holds the trick and is also against the contract, so save your better cards.",
            name=at.names[holder.seat],
        )


def _giving_up(at: Position, card: Card, holder: Play) -> Iterator[Message]:
    trump, winner = at.view.trump, card_name(holder.card)
    if card.suit is at.view.trick[0].card.suit and not card.is_joker:
        if any(map(at.takes_the_lead, at.choices)):
            yield from _saving_a_high_card(at, card)
        else:
            yield Message("You cannot beat the {card}, so play your lowest.", card=winner)
    elif card.suit and card.suit is not trump:
        if trump and at.held(trump) and len(at.held(card.suit)) == 1:
            yield Message(
                "This is your last card in {suit}, so you can trump when that suit is led again.",
                suit=suit_name(card),
            )
        elif at.above(card) and not any(map(at.takes_the_lead, at.choices)):
            if kept := next((top for top in at.choices if at.is_highest(top) and at.out(top.suit)), None):
                yield Message(
                    "You cannot beat the {card}, so throw this away "
                    "and keep your {kept}, which nobody can top in its suit.",
                    card=winner,
                    kept=card_name(kept),
                )
            else:
                yield Message(
                    "You cannot beat the {card}, so throw away your lowest card in {suit}.",
                    card=winner,
                    suit=suit_name(card),
                )


def _saving_a_high_card(at: Position, card: Card) -> Iterator[Message]:
    kept = at.held(card.suit)[0]
    later = at.still_to_play()
    threat = next((high for high in at.above(kept) if any(at.may_hold(seat, high) for seat in later)), None)
    if at.are_equals(kept, card):
        return
    if threat and kept.rank >= Rank.TEN:
        yield Message(
            "The {higher} may still be played after you, so play low and keep your {kept}.",
            higher=card_name(threat),
            kept=card_name(kept),
        )
    elif (trumper := winning.known_trumper(at, kept)) is not None:
        yield Message(
            "{name} has run out of {suit} and may trump, so play low and keep your {kept}.",
            name=at.names[trumper],
            suit=suit_name(card),
            kept=card_name(kept),
        )
