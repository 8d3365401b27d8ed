"""Pressing a button as soon as it takes presses."""

# Buttons and new dialogs ignore presses for about a third of a second, against double taps.
# Playwright's own retries come half a second apart by then, so this looks on every frame.
_UNTIL_GUARDS_LIFT = """buttons => new Promise(done => {
    const giveUp = setTimeout(done, 1000);
    const guarded = () => document.querySelector(".dialog-shield")
        || (buttons.length > 0 && buttons.every(button => button.ariaBusy && button.isConnected));
    const look = () => guarded() ? requestAnimationFrame(look) : done(clearTimeout(giveUp));
    look();
})"""


def press_when_ready(buttons, ready=":not([aria-busy])"):
    """Clicks the one of these buttons that is, or becomes, `ready`."""
    buttons.evaluate_all(_UNTIL_GUARDS_LIFT)
    buttons.and_(buttons.page.locator(ready)).click()
