"""The five screens that a page must fit, and measuring how well it does."""

from dataclasses import dataclass
from pathlib import Path

SIZES = {
    "TV": {"width": 1920, "height": 1080},
    "laptop": {"width": 1366, "height": 768},
    "phone": {"width": 390, "height": 844},
    # What a phone's browser bars leave of a small phone, upright and on its side.
    "short phone": {"width": 375, "height": 553},
    "sideways": {"width": 667, "height": 331},
}

_MEASURE = Path(__file__).with_name("layout.js").read_text()


@dataclass(frozen=True)
class Smallest:
    pixels: float
    name: str


@dataclass(frozen=True)
class Layout:
    overlaps: list[str]
    off_screen: list[str]
    cut_off: list[str]
    card: Smallest | None  # by width
    text: Smallest | None  # by font size, as drawn after any scaling
    target: Smallest | None  # by the shorter side

    def faults(self, card=24, text=11, target=44):
        """Everything that is wrong, given the least that a card, text and a target may measure."""
        limits = {
            "card": (self.card, card),
            "text": (self.text, text),
            "target": (self.target, target),
        }
        return [
            *(f"overlap: {pair}" for pair in self.overlaps),
            *(f"off screen: {name}" for name in self.off_screen),
            *(f"cut off: {name}" for name in self.cut_off),
            *(
                f"small {kind}: {found.name} is {found.pixels:.1f} px"
                for kind, (found, least) in limits.items()
                if found and found.pixels < least - 0.25
            ),
        ]


def measure(page, parts="", within="body", ignore="", scrolls=False):
    """Measures all that shows `within` an element, once transitions have finished.

    Controls and the `parts` (a selector) must not overlap, unless one holds the other. They, and
    every card and text, must be whole and on the screen. `ignore` selects what is only decoration.
    With `scrolls`, whatever scrolling up or down would bring into view counts as in view.
    """
    options = {"parts": parts, "within": within, "ignore": ignore, "scrolls": scrolls}
    found = page.evaluate(_MEASURE, options)
    for kind in ("card", "text", "target"):
        found[kind] = found[kind] and Smallest(**found[kind])
    return Layout(**found)


def faults_at_each_size(page, parts="", sizes=SIZES, least=None, **options):
    """The faults that `measure` finds, by the name of each size that has any."""
    found = {}
    for name in sizes:
        page.set_viewport_size(SIZES[name])
        found[name] = measure(page, parts, **options).faults(**least or {})
    return {name: faults for name, faults in found.items() if faults}
