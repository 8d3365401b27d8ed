"""Pressing buttons: once they take presses, and again and again as a hasty finger does."""

from contextlib import contextmanager

GAPS_MS = (100, 200, 300, 400, 500)


def press_when_ready(buttons, ready=":not([aria-busy])"):
    """Clicks the one of these buttons that is, or becomes, `ready`."""
    buttons.and_(buttons.page.locator(ready)).click()


@contextmanager
def presses_apart(page, ms):
    """In this block each tap or key comes `ms` after the one before, however long the test takes.

    What arrives on the screen between two presses is dated with the first.
    """
    usual = page.evaluate("pressGap")
    page.evaluate("ms => { pressGap = ms }", ms)
    yield
    page.evaluate("ms => { pressGap = ms }", usual)


def finger_on(control):
    """A function that taps where this control is now, whatever is there by then."""
    control.click(trial=True)
    box, page = control.bounding_box(), control.page
    tap = page.touchscreen.tap if page.evaluate("navigator.maxTouchPoints") else page.mouse.click
    return lambda: tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def drum(page, press, gaps=GAPS_MS):
    """Repeats a press after each of these gaps."""
    for gap in gaps:
        with presses_apart(page, gap):
            press()
