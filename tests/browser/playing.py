"""Playing at a table as a person would: by the buttons that the page enables."""

from playwright.sync_api import expect

ENABLED = "button[data-action]:enabled"

# Runs in the page, since a round trip for each card would take most of a test's time.
_PLAY_UNTIL = """([goal, wishes, enabled]) => new Promise((resolve) => {
  const step = () => {
    if (document.querySelector(goal)) {
      clearInterval(timer);
      return resolve();
    }
    const result = document.querySelector("dialog.result[open] button");
    const buttons = [...document.querySelectorAll(enabled)];
    const wished = wishes.map((wish) => buttons.find(({dataset}) => dataset.action.startsWith(wish)));
    (result ?? wished.find(Boolean) ?? buttons[0])?.click();
  };
  const timer = setInterval(step, 10);
})"""


def start_game(device, rules=None, bots="club", **options):
    """A page in seat 0 of a new game against bots. `options` go to `device`."""
    page = device("/healthz", **options)
    answer = page.request.post("/api/tables", data={"rules": rules or {}, "bots": bots, "start": True})
    page.goto(answer.json()["url"])
    return page


def start_playing(page, goal, wishes=("pass",)):
    """Go on pressing the first action that begins like a wish, or else any, until `goal` selects something."""
    page.evaluate(f"(task) => {{ ({_PLAY_UNTIL})(task); }}", [goal, list(wishes), ENABLED])


def play_until(page, goal, wishes=("pass",)):
    start_playing(page, goal, wishes)
    expect(page.locator(goal).first).to_be_attached(timeout=120_000)
    page.evaluate("new Promise((resolve) => setTimeout(resolve, 11))")


def play_deal(page, wishes=("pass",)):
    """Play until a deal's result is shown, and give its dialog."""
    play_until(page, "dialog.result[open]", wishes)
    return page.locator("dialog.result")


def turn_to(verb):
    """A goal: the player may now `bid`, `discard`, `call`, `play` and so on."""
    return f"button[data-action^='{verb}']:enabled"


def enabled_actions(page):
    return page.locator(ENABLED).evaluate_all("(buttons) => buttons.map(({dataset}) => dataset.action)")


def cards_in(page, part):
    """The cards shown in `.hand`, `.trick` and the like."""
    return page.locator(f"{part} [data-card]").evaluate_all(
        "(cards) => cards.map(({dataset}) => dataset.card)"
    )
