"""Finding a browser, and what browser tests ask of a page."""

import json
import os
import shutil
from pathlib import Path

DESKTOP = {"width": 1440, "height": 900}
TABLET = {"width": 820, "height": 1180}
PHONE = {"width": 390, "height": 844}
PHONE_SIDEWAYS = {"width": 844, "height": 390}

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

# Phones reach the server by plain HTTP, where these do not exist. 127.0.0.1 would hide that.
WITHOUT_SECURE_CONTEXT = """
delete Crypto.prototype.randomUUID;
delete Crypto.prototype.subtle;
for (const name of ["clipboard", "share", "canShare", "wakeLock", "serviceWorker"])
  delete Navigator.prototype[name];
Object.defineProperty(window, "isSecureContext", { value: false });
"""

# The page drops a press that comes too soon to be meant, and a test is quicker than any person.
# So events are dated by a clock that moves on by `pressGap` at each press, and otherwise stands.
AT_A_PERSONS_PACE = """{
  let now = 0;
  window.pressGap = 2000;
  for (const press of ["pointerdown", "keydown"])
    addEventListener(press, () => { now += pressGap }, true);
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => now });
}"""


def chromium_on_path():
    """The headless shell comes first, since it needs little more than half the CPU."""
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
    )
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    """Chromium, or the installed Firefox when BROWSER_UNDER_TEST is `firefox`."""
    if os.environ.get("BROWSER_UNDER_TEST") == "firefox":
        path = shutil.which("firefox-esr") or shutil.which("firefox")
        return playwright.firefox.launch(channel="moz-firefox", executable_path=path)
    return playwright.chromium.launch(executable_path=chromium_on_path(), args=_OFFLINE)


def visit(page, member, game):
    """Opens a room that was set up over the API, as the browser that holds this member's token."""
    table = {"code": member.code, "game": game, "token": member.token, "visitedAt": 1}
    page.goto(f"{member.server.url}/healthz")
    page.evaluate("text => localStorage.setItem('feltside.tables.1', text)", json.dumps([table]))
    page.goto(f"{member.server.url}/r/{member.code}")


def serious_faults(page):
    """What axe rates serious or critical, once transitions have finished."""
    page.evaluate(
        """() => Promise.allSettled(document.getAnimations()
            .filter(a => a.effect.getComputedTiming().endTime < 3000).map(a => a.finished))
            .then(() => null)"""
    )
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_AXE.read_text()} }}")
    violations = page.evaluate("() => axe.run().then(results => results.violations)")
    return [
        f"{fault['id']}: {node['html'][:160]}"
        for fault in violations
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
