"""The stored events of a table, and what each does to it. Logs written by any version must keep loading."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from kani.core.actions import Action
from kani.core.cards import Cards, parse_cards
from kani.core.deal import Deal
from kani.core.documents import check_version
from kani.core.rules import Rules, changed_options, rules_from
from kani.server.logs import Event
from kani.server.tables.table import Request, Seat, Table, Token

VERSION = 1
_MOST_REQUESTS = 12

Changes = dict[str, Any]


def table_event(rules: Rules, seats: Sequence[Seat], maker: str, hints: bool) -> Event:
    return {
        "type": "table",
        "version": VERSION,
        "rules": changed_options(rules),
        "seats": [{"level": seat.level, "person": seat.person, "name": seat.name} for seat in seats],
        "maker": maker,
        "hints": hints,
    }


def deal_event(dealer: int, hands: Sequence[Cards], kitty: Cards) -> Event:
    texts = [" ".join(map(str, cards)) for cards in (*hands, kitty)]
    return {"type": "deal", "dealer": dealer, "hands": texts[:-1], "kitty": texts[-1]}


def position_event(deal: Deal) -> Event:
    """A game's first deal, taken up in the middle."""
    taken_up = {"scores": list(deal.start_scores), "actions": [str(action) for action in deal.actions]}
    return deal_event(deal.dealer, deal.dealt, deal.kitty) | taken_up


def begin(event: Event) -> Table:
    check_version(event["version"], VERSION)
    seats = tuple(Seat(**seat) for seat in event["seats"])
    return Table(rules_from(event["rules"]), seats, event["maker"], event["hints"])


def after(table: Table, event: Event) -> Table:
    changes = _EFFECTS[event["type"]](table, event)
    changes["seq"] = table.seq + 1
    if "deal" in changes:
        changes["moved"] = table.seq + 1
    if "choices" in changes:
        changes["chosen"] = table.seq + 1
    return table.but(changes)


def _deal(table: Table, event: Event) -> Changes:
    scores = table.deal.scores if table.deal else tuple(event.get("scores", [0] * table.rules.players))
    hands = [parse_cards(hand) for hand in event["hands"]]
    deal = Deal.start(table.rules, scores, event["dealer"], hands, parse_cards(event["kitty"]))
    for action in event.get("actions", ()):
        deal = deal.after(Action.parse(action))
    seen = {seat.person: number for number, seat in enumerate(table.seats) if seat.person}
    return {"deal": deal, "seen": seen, "choices": ()}


def _action(table: Table, event: Event) -> Changes:
    before, seat = table.deal_in_play(), event["seat"]
    deal = before.after(Action.parse(event["action"]))
    if deal.turn is None:
        return {"deal": deal, "finished": (*table.finished, deal), "choices": ()}
    # The discards are one choice.
    is_choice = len(before.legal_actions) > 1 and not (before.discards and before.phase == "discard")
    if is_choice and not table.seats[seat].bot:
        return {"deal": deal, "choices": (*table.choices, (seat, len(before.actions)))}
    return {"deal": deal}


def _undo(table: Table, event: Event) -> Changes:
    deal = next(islice(table.deal_in_play().positions(), event["to"], None))
    return {"deal": deal, "choices": tuple(choice for choice in table.choices if choice[1] < event["to"])}


def _with_seat(table: Table, number: int, **changes: Any) -> tuple[Seat, ...]:
    return tuple(seat._replace(**changes) if at == number else seat for at, seat in enumerate(table.seats))


def _new_owner(table: Table, number: int, person: str | None, name: str | None) -> Changes:
    """Whatever was asked or offered for the seat was meant for its former owner."""
    return {
        "seats": _with_seat(table, number, person=person, name=name, stand_in=False),
        "seen": {**table.seen, person: number} if person and table.deal else table.seen,
        "requests": tuple(each for each in table.requests if each.seat != number and each.person != person),
        "tokens": {seat: token for seat, token in table.tokens.items() if seat != number},
    }


def _move(table: Table, event: Event) -> Changes:
    seat = table.seats[event["seat"]]
    maker = event["person"] if table.maker == seat.person else table.maker
    return _new_owner(table, event["seat"], event["person"], seat.name) | {"maker": maker}


def _ask(table: Table, event: Event) -> Changes:
    others = [request for request in table.requests if request.person != event["person"]]
    return {
        "requests": (*others[1 - _MOST_REQUESTS :], Request(event["seat"], event["person"], table.seq + 1))
    }


def _rules(table: Table, event: Event) -> Changes:
    """At a smaller table, the last of the bots' seats go. A larger one gets more seats like its last."""
    rules, seats = rules_from(event["rules"]), list(table.seats)
    while len(seats) > rules.players:
        del seats[max(number for number, seat in enumerate(seats) if seat.person is None)]
    seats += [Seat(seats[-1].level)] * (rules.players - len(seats))
    resized: Changes = {"requests": (), "tokens": {}} if len(seats) < len(table.seats) else {}
    return {"rules": rules, "seats": tuple(seats), **resized}


_EFFECTS: dict[str, Callable[[Table, Event], Changes]] = {
    "deal": _deal,
    "action": _action,
    "undo": _undo,
    "sit": lambda table, event: _new_owner(table, event["seat"], event["person"], event["name"]),
    "leave": lambda table, event: _new_owner(table, event["seat"], None, None),
    "move": _move,
    "hand_over": lambda table, event: {"seats": _with_seat(table, event["seat"], stand_in=True)},
    "back": lambda table, event: {"seats": _with_seat(table, event["seat"], stand_in=False)},
    "bot": lambda table, event: {"seats": _with_seat(table, event["seat"], level=event["level"])},
    "ask": _ask,
    "refuse": lambda table, event: {
        "requests": tuple(each for each in table.requests if each.number != event["request"])
    },
    "token": lambda table, event: {
        "tokens": {**table.tokens, event["seat"]: Token(event["hash"], event["until"])}
    },
    "rules": _rules,
    "hints": lambda table, event: {"hints": event["on"]},
    "rematch": lambda table, event: {"rematch": event["id"]},
}
