import re
from random import Random

import pytest

import kani
from kani.core.cards import CARDS
from tests.core.deals import ONE_SUIT_EACH, RANKS, TWOS_SWAPPED, dealt

pytestmark = pytest.mark.slow

RESUME = "play --bots club --resume game.json"
ALL_SPADES = "".join(f"{rank}s\n" for rank in RANKS)
TO_FOLLOW = dealt(
    "AS 9S KH 3H AD KD QD JD 10D AC KC QC JC", "", "", "AH", then="pass, pass, pass, kani, trump H, play AH"
)
BOT = """
import kani

class First:
    def choose(self, view):
        saved = kani.loads(open("game.json", "rb").read())
        assert saved.view(view.seat) == view
        return view.legal_actions[-1]

class Cheat:
    def choose(self, view):
        return "play X3"
"""


def test_a_deal_ends_with_who_got_what_and_why_and_the_game_with_its_winner(home):
    home.write(dealt(*ONE_SUIT_EACH))
    output = home.run(RESUME, f"kani\n\n{ALL_SPADES}")
    assert "Lundi bid Kani and made it, with 13 tricks." in output
    assert re.search(r"Lundi +13 +\+52 +52 +caller, made Kani", output)
    assert "Winner: Lundi, with 52 points." in output
    assert home.read().winners == (0,)


def test_a_person_who_tries_every_answer_gets_through_a_game_with_every_variant(home):
    everything = "".join(f"{answer}\n" for answer in ["p", "s", "h", "d", "c", *CARDS])
    flags = "--players 6 --jokers --grand --two-first --pass-round --scoring partner-half --target 3"
    assert "The game is over" in home.run(
        f"play --bots club --seed 2 --save game.json {flags}", everything * 30
    )
    assert home.read().rules == kani.Rules(
        players=6, jokers=True, grand=True, two_first=True, pass_round=True, scoring="partner-half", target=3
    )


def test_the_hand_is_sorted_with_legal_cards_marked_and_an_illegal_one_gets_the_rule(home):
    home.write(TO_FOLLOW)
    output = home.run(RESUME, "as\n2h\np\n?\n")
    assert "A♠ 9♠   [K♥] [3♥]   A♦ K♦ Q♦ J♦ 10♦   A♣ K♣ Q♣ J♣" in output
    for reply in ("You must follow hearts.", "You do not hold", "You must play a card", "choices: kh, 3h."):
        assert reply in output
    assert home.read().deals == TO_FOLLOW.deals


def test_the_contract_partner_last_trick_and_scores_are_in_view(home):
    first_trick = "bid 8, pass, pass, pass, trump S, call 2S, play AS, play 2H, play 2S, play 2C"
    home.write(dealt(*TWOS_SWAPPED, start_scores=[11, 22, 33, 44], then=first_trick))
    board = home.run(RESUME).partition("╭")[2]
    for fact in ("Contract: 8 (Lundi)", "Trumps: ♠ spades", "Partner: Krummi", "Tricks: 1 of 8 needed"):
        assert fact in board
    assert re.search(r"Lundi +caller +> A♠ \* +1 +11", board)
    assert re.search(r"Krummi +partner +2♠ +0 +33", board)


def test_a_player_is_shown_no_card_that_they_could_not_know(home):
    hand = "KS QS 9S 5S 2S AH 7H 2H KD 4D"
    auction = "pass, bid 8, pass, pass, pass, discard AC, discard 3C"
    home.write(dealt(hand, "JS 3S", aside="AC 3C", players=5, then=f"{auction}, trump S, call KS, play 3S"))
    output = home.run(RESUME)
    shown = {kani.Card.parse(card) for card in re.findall(r"(?:10|[2-9JQKA])[♠♥♦♣]", output)}
    view = home.read().view(0)
    assert shown == {*view.hand, *(play.card for play in view.trick)}


def test_discards_typed_together_are_made_all_or_none(home):
    home.write(dealt("KS QS 9S 5S 2S AH 7H 2H KD 4D", aside="AS 3C", players=5, then="kani"))
    assert "Kitty: A♠ 3♣" in home.run(RESUME, "as 2c\n3c 4d\n")
    assert home.actions() == ["kani", "discard 3C", "discard 4D"]


def test_undo_goes_back_to_the_last_real_choice_also_after_resuming(home):
    home.write(dealt(*ONE_SUIT_EACH))
    home.run(RESUME, "kani\ns\n2s\n")
    assert len(home.actions()) == 6
    home.run(RESUME, "undo\n")
    assert home.actions() == ["kani", "trump S"]
    assert "no choice that can be taken back" in home.run(RESUME, "undo\nundo\n")
    assert home.actions() == []


def test_cards_lists_what_is_still_out(home):
    home.write(TO_FOLLOW)
    assert re.search(r"♥ hearts +10 +Q♥ J♥ 10♥\n", home.run(RESUME, "cards\n"))


def test_no_input_gives_a_traceback(home):
    random = Random(1)
    lines = [random.randbytes(random.randrange(20)) for _ in range(300)]
    lines += [b"9" * 100_000, b"[/bold]", b"{0}", b"\x1b[2J", b"\x00", b"-1", b"rules"]
    home.write(TO_FOLLOW)
    output = home.run(RESUME, b"\n".join(line for line in lines if len(line) > 3))
    assert "\x1b" not in output
    assert "Six tips" in output


def test_names_stay_text(home):
    home.write(TO_FOLLOW, names=["[bold]Þóra[/]", "\x1b[2Jø", ":smile:", " "])
    for command in (RESUME, "replay game.json"):
        output = home.run(command)
        assert all(name in output for name in ("[bold]Þóra[/]", ":smile:", "Kría"))
        assert "\x1b" not in output


@pytest.mark.parametrize(("encoding", "name"), [("ascii", "Thora"), ("cp1252", "Þóra")])
def test_a_console_without_unicode_gets_letters(home, encoding, name):
    home.write(TO_FOLLOW, names=["Þóra", "B", "C", "D"])
    output = home.run(RESUME, "kh\ncards\n", PYTHONIOENCODING=encoding)
    assert "AS 9S   [KH] [3H]" in output
    assert name in output
    assert "?" not in output.replace("Type ?", "")


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_told_not_to(home, no_color, coloured):
    home.write(TO_FOLLOW)
    with home.start(RESUME, NO_COLOR=no_color) as terminal:
        assert bool(re.search(r"\x1b\[[\d;]+m", terminal.expect("Your card:"))) == coloured


def test_at_a_terminal_the_result_stays_until_enter(home):
    home.write(dealt(*ONE_SUIT_EACH, target=100, then="kani, trump S"))
    with home.start(f"{RESUME} --pause 0", NO_COLOR="1") as terminal:
        for rank in RANKS[:-1]:
            terminal.answer("Your lead:", f"{rank}s")
        terminal.answer("Press Enter:", "")
        assert "Deal 2" not in terminal.answer("Press Enter for the next deal:", "")
        terminal.expect("Deal 2")


def test_watching_with_a_seed_gives_the_same_whole_game(home):
    for name in ("a.json", "b.json"):
        output = home.run(
            f"play --watch --bots novice --seed 4 --preset amerikaner --target 15 --save {name}"
        )
    assert (home.folder / "a.json").read_bytes() == (home.folder / "b.json").read_bytes()
    assert home.read("a.json").rules == kani.Rules.preset("amerikaner", target=15)
    assert f"with {max(home.read('a.json').scores)} points" in output


def test_a_watched_game_that_never_ends_is_stopped(home):
    (home.folder / "timid.py").write_text("class Timid:\n def choose(self, view): return 'pass'")
    assert "unfinished after 200 deals" in home.run("play --watch --bots timid:Timid --players 3")


def test_your_own_bot_plays_and_finds_the_game_saved_before_each_turn(home):
    (home.folder / "mine.py").write_text(BOT)
    assert "The game is over" in home.run(
        "play --watch --bots mine.py:First --save game.json --seed 1 --target 1"
    )


def test_a_bot_that_breaks_a_rule_is_named_and_the_game_is_kept(home):
    (home.folder / "mine.py").write_text(BOT)
    home.write(dealt())
    assert "mine:Cheat chose 'play X3'" in home.run(
        "play --bots mine:Cheat --resume game.json", "8\n", code=1
    )
    assert home.actions() == ["bid 8"]
