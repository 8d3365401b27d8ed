"""Every layout comes down to entries: one person's cells for one night."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from feltside.sheets.cells import Headings

_IN_MONEY: Final = r"(?:amount|money|usd|eur|gbp|cad|aud|chf)?"
HEADINGS: Final = Headings(
    {
        "date": r"(?:game|night|session|event|tournament|poker|start)?"
        r"(?:date|datum|fecha|data|dato)(?:played|time|ofgame)?|sessionstartat|playedon|timestamp",
        "person": r"playerid",
        "name": r"(?:player|full|member)?s?(?:name|nickname)s?|players?|who|person|member"
        r"|spieler(?:in|name)?|joueur|jugador|giocatore|speler|nom|nombre|nome|naam|namn|navn",
        "first_name": r"firstname|vorname|prenom",
        "last_name": r"lastname|surname|nachname",
        "net": r"(?:net|netto)(?:result|profit|winnings|win|gain|total|profitloss|pl)?"
        + _IN_MONEY
        + r"|(?:results?|profit(?:or)?(?:loss)?|pl|pnl|pandl|(?:win|won|gain)(?:or)?(?:loss|lost)"
        r"|updown|plusminus|diff|difference|ergebnis|gewinnverlust|bilanz|saldo|resultat"
        r"|resultado|risultato|resultaat)" + _IN_MONEY,
        "total_in": r"total(?:buyins?|in|paid|paidin|spent|cost|invested)" + _IN_MONEY,
        "in": r"(?:buyins?\d?|in|paid|paidin|bought|boughtin|cashin|spent|cost|entry|entryfee|stake"
        r"|invested|lost|loss|losses|einsatz|einzahlung|mise|inleg|inkoop)" + _IN_MONEY,
        "rebuys": r"(?:noof|numberof)?(?:rebuys?|reentry|reentries|topups?)" + _IN_MONEY,
        "add_ons": r"addons?" + _IN_MONEY,
        "out": r"(?:total)?(?:cashouts?|cashedout|out|paidout|buyout|payouts?|prizes?|cashed"
        r"|leftwith|auszahlung|uitbetaling)" + _IN_MONEY,
        "won": r"(?:total)?(?:winnings|won|win|gewinn|gains?|winst)" + _IN_MONEY,
        "stack": r"stack",
        "bounties": r"bount(?:y|ies)(?:won|winnings|money|prizes?|paid)",
        "place": r"(?:final|finishing|finish)?(?:place|position|pos|rank)|finish(?:ed)?|placing"
        r"|placed|platz|platzierung|rang|puesto|plaats",
        "points": r"(?:league)?(?:points|pts)(?:given)?|score|punkte|puntos|punti|punten",
        "knockouts": r"knockouts?|kos?|eliminations|bounties",
        "sum": r"total|amount|balance|betrag|money|usd|eur|gbp",
        "game": r"(?:game|event|tournament|session|night|week|day|when)(?:no|nr|number|id|name)?",
        "currency": r"currency|wahrung|devise",
        "guest": r"guest",
        "kind": r"kind|(?:game)?type",
        "entries": r"entries|entrants|fieldsize",
        "price": r"entryprice",
        "cut": r"leaguecut",
        "counted": r"counted",
        "note": r"nightsnote",
        "season": r"season",
        "starts": r"seasonstarts",
        "scoring": r"scoring",
    }
)
MONEY: Final = ("net", "total_in", "in", "out", "won", "stack", "bounties", "sum")
VALUES: Final = frozenset((*MONEY, "rebuys", "add_ons", "place", "points", "knockouts"))
SEASON: Final = ("season", "starts", "scoring")
OF_AN_EXPORT: Final = ("guest", "kind", "entries", "price", "cut", "counted", "note", *SEASON)
_BY_SIGN: Final = {"+/-": "net", "+-": "net", "±": "net", "$": "sum", "€": "sum", "£": "sum"}


def column_of(heading: str) -> str | None:
    return _BY_SIGN.get(heading.replace(" ", "")) or HEADINGS.column(heading)


class Entry(NamedTuple):
    where: str
    """For a message: "Row 4"."""
    date: str
    """As written. Empty where the sheet gives none."""
    game: str
    """Tells two nights of one date apart."""
    name: str
    cells: dict[str, str]
    """By column, without the empty ones. A grid's only cell is under "cell"."""


class Layout(NamedTuple):
    entries: list[Entry]
    columns: frozenset[str]
    title: str
    """The sheet's name, and what stands above the table."""
    notes: list[str]
    seasons: Sequence[dict[str, str]] = ()
    """The cells in which an export describes each season."""
