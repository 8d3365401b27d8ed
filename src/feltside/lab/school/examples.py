"""The picture beside each lesson: a question's scene, whose prompt gives the answer."""

from typing import Final

from feltside.lab.school.course import DECKS, LessonId
from feltside.lab.school.exercise import DiscardTray, SchoolQuestion

EXAMPLES: Final[dict[LessonId, SchoolQuestion]] = {
    "rules": SchoolQuestion(
        "Your 20 beats the dealer's 18", hand=("AS", "9H"), dealer=("KD", "8C")
    ),
    "hard": SchoolQuestion("Hard 13 against a 5: stand", hand=("9S", "4H"), dealer=("5D", None)),
    "soft": SchoolQuestion("Soft 18 against a 9: hit", hand=("AH", "7C"), dealer=("9S", None)),
    "pairs": SchoolQuestion("Two eights: always split", hand=("8S", "8D"), dealer=("QH", None)),
    "surrender": SchoolQuestion(
        "16 against a 10: give it up", hand=("TC", "6H"), dealer=("KS", None)
    ),
    "running-count": SchoolQuestion(
        "+1, −1, 0, +1 and +1 make +2", dealt=("5H", "KS", "8D", "2C", "6H")
    ),
    "decks": SchoolQuestion("2 decks are gone, so 4 are left", tray=DiscardTray(104, DECKS)),
    "true-count": SchoolQuestion(
        "+6 over 3 decks is a true count of +2",
        tray=DiscardTray(156, DECKS),
        facts=(("Running count", "+6"),),
    ),
    "bets": SchoolQuestion(
        "+6 over 2 decks is +3: bet $40",
        tray=DiscardTray(208, DECKS),
        facts=(("Running count", "+6"),),
    ),
    "indices": SchoolQuestion(
        "From +1 up, double 9 against a 2",
        hand=("5S", "4D"),
        dealer=("2H", None),
        facts=(("True count", "+2"),),
    ),
}
