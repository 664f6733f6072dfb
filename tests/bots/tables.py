"""Set positions, and bots playing them out."""

from kani import Game, Rules
from kani.bots import create
from kani.core.cards import parse_cards
from kani.core.deal import Deal
from kani.core.game import game_from

EVEN_HANDS = (
    "KS QS JS 9S 5S AH 7H 2H KD 4D AC 8C 3C",
    "8S 3S KH JH 8H 4H QD 9D 7D 2D JC 6C 2C",
    "AS 7S 2S QH 9H 5H AD JD 8D 3D QC 9C 5C",
    "TS 6S 4S TH 6H 3H TD 6D 5D KC TC 7C 4C",
)
SPADES_ASKING_THE_ACE = "bid 8, pass, pass, pass, trump S, call AS"


def position(hands, actions="", kitty="", **options):
    """Seat 0 speaks first. Cards that are not named go round to the hands that are short, then the kitty."""
    rules = Rules(**options)
    dealt = [list(parse_cards(hand)) for hand in [*hands, *[""] * (rules.players - len(hands))]]
    aside = list(parse_cards(kitty))
    named = {card for cards in (*dealt, aside) for card in cards}
    for card in rules.deck:
        if card not in named:
            shortest = min(dealt, key=len)
            (shortest if len(shortest) < rules.hand_size else aside).append(card)
    assert {len(hand) for hand in dealt} == {rules.hand_size}
    game = game_from([Deal.start(rules, (0,) * rules.players, rules.players - 1, dealt, aside)], seed=0)
    for action in filter(None, actions.split(", ")):
        for text in [action] if action[0].islower() else [f"play {card}" for card in action.split()]:
            game.apply(text)
    return game


def choice(game, name="club", seed=0):
    return str(create(name, seed).choose(game.view(game.turn)))


def decisions(name, rules, seed, deals=1):
    """Each view with the bot's answer, as it plays every seat."""
    game, bot = Game(rules, seed), create(name, seed)
    while game.turn is not None and len(game.deals) <= deals:
        view = game.view(game.turn)
        action = bot.choose(view)
        yield view, action
        game.apply(action)
