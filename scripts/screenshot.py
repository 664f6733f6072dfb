"""Make docs/table.png, the README's picture: a real game on a desktop and on a phone.

python -m scripts.screenshot
"""

import tempfile
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import Devices, launch
from tests.browser.playing import control, play_until, start_game, turn_to
from tests.server.running import Server

PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
SEED = "2436"
"""Its first deal gives seat 0 the top hearts but for the ace, and many court cards."""

_FRAME = """
<body style="margin: 0; display: flex; align-items: center; gap: 20px; background: #0c3238">
  <img src="data:image/png;base64,{desktop}">
  <img src="data:image/png;base64,{phone}" style="border: 8px solid #06141a; border-radius: 26px">
"""
# Gradients would come out as bands in the 256 colours that keep the file small.
_FLAT = ".board, .cloth::before { background-image: none !important } .board { background-color: #0c3238 }"


def pictures(devices: Devices) -> dict[str, bytes]:
    quiet: dict[str, Any] = {"settings": {"explain": False}, "name": "Anna", "bypass_csp": True}
    desktop = start_game(devices, {"redeal": "never"}, viewport={"width": 1020, "height": 700}, **quiet)
    play_until(desktop, turn_to("play"), ["bid 10", "trump H", "call AH"])
    # With the page's clock stopped, the finished trick stays on the table.
    desktop.clock.install(time=0)
    desktop.clock.pause_at(3600)
    control(desktop, "play JH").dispatch_event("click")
    desktop.wait_for_selector(".played.winning")
    phone = start_game(devices, {"players": 5, "redeal": "never"}, **quiet)
    play_until(phone, turn_to("bid"))
    return {
        "desktop": desktop.screenshot(style=_FLAT),
        "phone": phone.screenshot(style=_FLAT.replace("#0c3238", "var(--felt)")),
    }


def frame(browser: Browser, shots: dict[str, bytes]) -> None:
    page = browser.new_page(viewport={"width": 1436, "height": 700})
    page.set_content(_FRAME.format_map({name: b64encode(shot).decode() for name, shot in shots.items()}))
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.MEDIANCUT, kmeans=3, dither=Image.Dither.NONE).save(
        PICTURE, optimize=True
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), env={"KANI_SEED": SEED}) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        frame(browser, pictures(Devices(browser, server.url)))
    print(f"{PICTURE.name}: {PICTURE.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
