"""Every lesson can be finished by every right answer, and has a reply to every wrong one."""

from itertools import combinations

import pytest

import kani
from kani.coach.lessons import LEARNER, lessons
from kani.coach.lessons.taking import take
from kani.core.scoring import points

READING_SPEED = 200 / 60
SECONDS_TO_ANSWER = 4


def possible_answers(standing):
    if standing.step.options:
        return [str(number) for number in range(len(standing.step.options))]
    deal = standing.shown[-1]
    assert deal.turn == LEARNER
    at_once = len(deal.kitty) if deal.phase == "discard" else 1
    return [", ".join(map(str, actions)) for actions in combinations(deal.legal_actions, at_once)]


def ways_through(lesson, answers=()):
    standing = take(lesson, answers)
    if standing.step is None:
        yield answers
        return
    replies = {answer: take(lesson, [*answers, answer]) for answer in possible_answers(standing)}
    assert any(after.reply.right for after in replies.values())
    for answer, after in replies.items():
        if after.reply.right:
            yield from ways_through(lesson, (*answers, answer))
        else:
            assert (after.number, after.shown) == (standing.number, standing.shown)
            assert after.reply.text in list(lesson.words())


def test_six_lessons_teach_the_rules_and_six_the_tips():
    assert [name for name, lesson in lessons().items() if not lesson.is_tip] == [
        "following-suit",
        "trumps",
        "bidding",
        "kitty",
        "calling-a-partner",
        "scoring",
    ]
    assert sum(lesson.is_tip for lesson in lessons().values()) == 6


@pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())
def test_every_right_answer_leads_on_and_every_wrong_one_gets_a_reply(lesson):
    ways = list(ways_through(lesson))
    assert {len(way) for way in ways} == {len(lesson.steps)}
    given = {action for way in ways for answer in way for action in answer.split(", ")}
    assert {str(action) for step in lesson.steps for action in step.right} <= given


def test_all_the_lessons_can_be_read_and_answered_in_ten_minutes():
    steps = [step for lesson in lessons().values() for step in lesson.steps]
    texts = [
        text for step in steps for text in (step.say, step.praise, *(each.text for each in step.options))
    ]
    words = sum(len(str(text).split()) for text in texts)
    assert words / READING_SPEED + len(steps) * SECONDS_TO_ANSWER < 600


def test_an_illegal_card_is_refused_in_the_words_of_the_rules():
    reply = take(lessons()["following-suit"], ["play AS"]).reply
    assert (reply.right, str(reply.text)) == (False, "You must follow hearts.")


def test_a_wrong_answer_may_be_followed_by_the_right_one():
    assert take(lessons()["following-suit"], ["play 2H", "play 9S", "play AS"]).number == 2


def test_the_scoring_lesson_tells_what_the_rules_score():
    last = take(lessons()["scoring"], ["play 8H", "1", "play QH"]).reply.shown[-1]
    assert last.tricks_won == (7, 3, 0, 3)
    assert points(last.result, last.rules) == (9, 3, 0, 9)


def test_the_discards_are_a_trick_as_the_kitty_lesson_says():
    last = take(lessons()["kitty"], ["bid 8", "discard 9C, discard 3C"]).reply.shown[-1]
    assert last.tricks_won == (1, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("bidding", ["bid 8", "7"]),
        ("bidding", ["bid 8", "1", "1"]),
        ("bidding", [""]),
        ("bidding", ["bid 8, pass"]),
        ("kitty", ["bid 8", "discard 9C"]),
    ],
)
def test_an_answer_that_fits_no_question_is_refused(name, answers):
    with pytest.raises(kani.KaniError, match=r"no answer|is over"):
        take(lessons()[name], answers)
