"""Playing at a table as a person would: by the buttons that the page enables."""

import kani

ENABLED = "button[data-action]:enabled"

# Runs in the page, since a round trip for each card would take most of a test's time.
_PLAY_UNTIL = """([goal, wishes, enabled]) => {
  window.playing = new Promise((resolve, reject) => {
    const deadline = Date.now() + 200000;
    const step = () => {
      if (document.querySelector(goal)) return resolve();
      if (Date.now() > deadline) return reject(new Error(`Never came to ${goal}: ${document.body.innerText}`));
      const result = document.querySelector("dialog.result[open] button");
      const buttons = [...document.querySelectorAll(enabled)];
      const wished = wishes.map((wish) => buttons.find(({dataset}) => dataset.action.startsWith(wish)));
      (result ?? wished.find(Boolean) ?? buttons[0])?.click();
      setTimeout(step, 10);
    };
    step();
  });
}"""
RESULT = "dialog.result[open]"


def start_game(device, rules=None, bots="club", **options):
    """A page in seat 0 of a new game against bots. `options` go to `device`."""
    page = device("/healthz", **options)
    answer = page.request.post("/api/tables", data={"rules": rules or {}, "bots": bots, "start": True})
    page.goto(answer.json()["url"])
    return page


def play_together(pages, goal, wishes=("pass",)):
    """Each keeps pressing an action that begins like a wish, or else any, until `goal` selects something."""
    for page in pages:
        page.evaluate(_PLAY_UNTIL, [goal, list(wishes), ENABLED])
    for page in pages:
        page.evaluate("window.playing")


def play_until(page, goal, wishes=("pass",)):
    play_together([page], goal, wishes)


def play_deal(page, wishes=("pass",)):
    """Play until a deal's result is shown, and give its dialog."""
    play_until(page, RESULT, wishes)
    return page.locator(RESULT)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def control(page, action):
    return page.locator(f"button[data-action='{action}']")


def played_game(page):
    """The table's finished deals, replayed by the rules."""
    return kani.loads(page.request.get(f"/api/tables/{page.url.rpartition('/')[2]}/record").text())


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
