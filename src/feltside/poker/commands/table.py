"""What can be asked of a table whose chips are on screen, and of any night's clock."""

from typing import Annotated, ClassVar

from msgspec import Meta

from feltside.cards import Card
from feltside.game import Command, PlayerId
from feltside.poker.amounts import Chips
from feltside.poker.hand.payouts import BoardRanking, Tiers
from feltside.poker.hand.state import MAX_SEATS, HoleCards, Seat
from feltside.poker.hand.streets import Street
from feltside.poker.hand.variants import Limit, VariantName
from feltside.poker.night.bank import Purchase
from feltside.poker.settings import HoldemSettings
from feltside.poker.table.state import AheadAction
from feltside.poker.tournament.icm import MOST_IN_A_DEAL
from feltside.poker.tournament.state import DealMethod


class PlayCommand(Command, frozen=True):
    """A step of play, which a second tap must not repeat."""

    answers_decision: ClassVar[bool] = True


class HandWishes(PlayCommand, frozen=True):
    """Whatever is left out stays as `plan_hand` left it, or else as the table plays."""

    variant: VariantName | None = None
    betting: Limit | None = None
    straddles: Annotated[int, Meta(ge=0, le=MAX_SEATS)] | None = None
    """How many, from the seat after the big blind."""
    bomb_pot: Chips | None = None
    """What each player puts in. 0 is no bomb pot."""
    double_board: bool | None = None


class StartHand(HandWishes, frozen=True):
    pass


class Fold(PlayCommand, frozen=True):
    pass


class Check(PlayCommand, frozen=True):
    pass


class Call(PlayCommand, frozen=True):
    pass


class Raise(PlayCommand, frozen=True):
    """A bet or a raise, to this total on the street."""

    to: Chips


class CheckAround(PlayCommand, frozen=True):
    """Everyone still to act on this street checks."""


class CheckTo(PlayCommand, frozen=True):
    """Everyone before this seat checks."""

    seat: Seat


class FoldTo(PlayCommand, frozen=True):
    """Everyone before this seat folds."""

    seat: Seat


class CallAround(PlayCommand, frozen=True):
    """Everyone who faces the bet calls, up to any blind who has the option."""


class FoldAround(PlayCommand, frozen=True):
    """Everyone who faces the bet folds, up to any blind who has the option."""


class ShowCards(PlayCommand, frozen=True):
    """Puts the cards of a showdown on every screen. It pays nobody."""

    board: tuple[Card, ...]
    hands: tuple[HoleCards, ...]
    more_boards: tuple[tuple[Card, ...], ...] = ()


class Award(PlayCommand, frozen=True):
    """Tiers of seats, best first: a `ranking`, or one for each of two or three `boards`."""

    ranking: Tiers = ()
    low: Tiers = ()
    """In hi-lo: every low that qualifies."""
    boards: tuple[BoardRanking, ...] = ()
    deal: bool = False
    """Start the next hand in the same step, if one can start."""


class AwardPots(PlayCommand, frozen=True):
    """Each pot's winners, main pot first. A pot whose winners follow from others may be empty.

    With a low or several boards, the pots come round again for each, as the preview lists them.
    """

    winners: tuple[tuple[Seat, ...], ...]
    deal: bool = False
    """Start the next hand in the same step, if one can start."""


class VoidHand(PlayCommand, frozen=True):
    pass


class Undo(PlayCommand, frozen=True):
    pass


class FoldAhead(Command, frozen=True):
    """Fold when the turn comes, or with `fold` false take that back. Rivals are not told."""

    seat: Seat
    hand: int
    """The hand's number, so that a late message cannot fold the next one."""
    fold: bool = True


class ActAhead(Command, frozen=True):
    """What to do when the turn comes on this street, or with null nothing. Rivals are not told.

    A `call` of nothing is a check, and any raise cancels it.
    """

    seat: Seat
    hand: int
    street: Street
    action: AheadAction | None
    to_call: Chips = 0
    """The price that the player saw. A `call` is refused if it has changed."""


class PlaceButton(Command, frozen=True):
    seat: Seat


class SitDown(Command, frozen=True, tag="sit"):
    seat: Seat
    name: str
    stack: Chips | None = None
    """One buy-in, if left out."""
    mine: bool = False
    """The host's own seat. A guest's seat is always their own."""
    player: PlayerId | None = None
    """Someone in the view's `away` list who is coming back."""


class EditSeat(Command, frozen=True):
    """Change what is given. The stack can be changed only before the start."""

    seat: Seat
    name: str | None = None
    stack: Chips | None = None
    mine: bool | None = None


class SitOut(Command, frozen=True):
    seat: Seat


class SitIn(Command, frozen=True):
    """Come back, or stay after all. With `post`, pay missed blinds to be dealt in sooner."""

    seat: Seat
    post: bool = False


class ChangeSeat(Command, frozen=True):
    """The host may name a taken seat, and the two players swap."""

    seat: Seat
    to: Seat


class LeaveTable(Command, frozen=True, tag="leave"):
    seat: Seat


class Rebuy(Command, frozen=True):
    """`chips` is one buy-in if left out. A re-entry or an add-on has a fixed size."""

    seat: Seat
    chips: Chips | None = None
    kind: Purchase = "rebuy"


class RequestChips(Command, frozen=True):
    """Ask the host for a `Rebuy`."""

    seat: Seat
    chips: Chips | None = None
    kind: Purchase = "rebuy"


class AnswerRequest(Command, frozen=True):
    """Whoever asked may decline their own request."""

    seat: Seat
    approve: bool
    chips: Chips | None = None
    """The amount that the host saw. If the request has changed since, it is not approved."""


class TransferChips(Command, frozen=True):
    """A correction between two stacks."""

    seat: Seat
    to: Seat
    chips: Chips


class AmendBuyIn(Command, frozen=True):
    """A correction to all the chips that a seat has bought. The stack changes by as much."""

    seat: Seat
    bought: Chips


class RefundPurchase(Command, frozen=True):
    """Take back a re-entry or an add-on that was entered by mistake."""

    seat: Seat
    kind: Purchase


class CorrectCashOut(Command, frozen=True):
    """All that someone who has left really took. The difference is `other`'s, seated or not."""

    player: PlayerId
    chips: Chips
    other: PlayerId


class CancelEntry(Command, frozen=True):
    """Take a no-show or a mistake out of a tournament. `sit` with this `player` puts it back."""

    player: PlayerId


class ChangeHoldemSettings(Command, frozen=True, tag="change_settings"):
    """Replaces all of them."""

    settings: HoldemSettings


class PauseClock(Command, frozen=True):
    pass


class ResumeClock(Command, frozen=True):
    pass


class SetLevel(Command, frozen=True):
    """Go to the start of a row of the structure, counted from 0 with the breaks."""

    index: int


class AgreeDeal(PlayCommand, frozen=True):
    """End a tournament by sharing the prizes that are left."""

    method: DealMethod
    stacks: Annotated[dict[PlayerId, Chips], Meta(max_length=MOST_IN_A_DEAL)] | None = None
    """With real chips: each player's, as counted."""
    prizes: Annotated[dict[PlayerId, int], Meta(max_length=MOST_IN_A_DEAL)] | None = None
    """For a `typed` deal: what each player takes."""


class EndNight(Command, frozen=True):
    pass


class ReopenNight(Command, frozen=True):
    """Play on after all. It cancels a deal."""
