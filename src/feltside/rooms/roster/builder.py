"""The next roster and table, while one command about people is still working them out."""

from typing import Any, Final

from msgspec.structs import replace

from feltside.game import (
    HOUSE,
    Command,
    Context,
    Dismiss,
    Game,
    Identity,
    MemberId,
    PlayerId,
    Step,
)
from feltside.refusal import Refusal
from feltside.rooms.notices import RoomChange, RoomNotice
from feltside.rooms.room import FormerMember, LastHolder, Member, Room

MAX_DEPARTED: Final = 10
"""Few, since every snapshot holds them, and a repeat follows within moments."""


def _then(first: Step[Any], second: Step[Any]) -> Step[Any]:
    return Step(
        second.state,
        [*first.events, *second.events],
        first.new_decision or second.new_decision,
        first.milestone or second.milestone,
        second.checkpoint or first.checkpoint,
        second.forget_checkpoints_before or first.forget_checkpoints_before,
        [*first.records, *second.records],
        first.results_changed or second.results_changed,
        [*first.record_copies, *second.record_copies],
    )


class RosterBuilder:
    """A refusal simply abandons it."""

    def __init__(self, room: Room[Any], game: Game[Any], context: Context) -> None:
        self.roster = room.roster
        self.step = Step(room.state)
        self.game = game
        self.actor = context.actor
        self.now = context.now
        self._as_house = replace(context, actor=HOUSE)

    def change(self, **fields: Any) -> None:
        self.roster = replace(self.roster, **fields)

    def change_member(self, member_id: MemberId, **fields: Any) -> Member:
        member = replace(self.roster.member(member_id), **fields)
        self.change(members=tuple(member if m.id == member_id else m for m in self.roster.members))
        return member

    def add_member(self, name: str, token: str, profile: str | None, **fields: Any) -> Member:
        member = Member(
            self.roster.last_id + 1, name, (token,), profile, arrived_at=self.now, **fields
        )
        self.change(members=(*self.roster.members, member), last_id=member.id)
        return member

    def announce(self, notice: RoomNotice) -> None:
        self.step = _then(self.step, Step(self.step.state, [notice]))

    def announce_about(self, member: Member, change: RoomChange) -> None:
        self.announce(RoomNotice(change, member.id, member.name))

    def tell_game(self, command: Command) -> None:
        self.step = _then(self.step, self.game.apply(self.step.state, command, self._as_house))

    def copy_records(self, source: str | None, target: str | None) -> None:
        """Only what was played in this room, which its hosts could see anyway."""
        if source and target and source != target:
            self.step = _then(self.step, Step(self.step.state, record_copies=[(source, target)]))

    def identities(self) -> dict[PlayerId, Identity]:
        return {each.player: each for each in self.game.identities(self.step.state)}

    def identity(self, player: PlayerId) -> Identity:
        if found := self.identities().get(player):
            return found
        raise Refusal("There is no such player in this game.", code="no_such_player")

    def played_by(self, member_id: MemberId) -> Identity | None:
        return next((e for e in self.identities().values() if e.member == member_id), None)

    def withdraw_claim(self, member_id: MemberId) -> None:
        self.change(claims=tuple(c for c in self.roster.claims if c.member != member_id))

    def drop_member(self, member: Member, *, device_only: bool, put_out: bool = False) -> None:
        """Any recovery code of theirs goes on working."""
        if played := self.played_by(member.id):
            self._remember(
                LastHolder(played.player, () if put_out else member.tokens, member.profile)
            )
        self.withdraw_claim(member.id)
        roster = self.roster
        self.change(
            members=tuple(each for each in roster.members if each.id != member.id),
            hosts=tuple(each for each in roster.hosts if each != member.id),
            departed=(*roster.departed, FormerMember(member.id, member.tokens))[-MAX_DEPARTED:],
            recovery=tuple(
                replace(key, member=None) if key.member == member.id else key
                for key in roster.recovery
            ),
        )
        self.tell_game(Dismiss(member.id, device_only))

    def _remember(self, holder: LastHolder) -> None:
        known = {*self.identities(), *(each.player for each in self.game.merges(self.step.state))}
        others = [
            each for each in self.roster.last_holders if each.player in known - {holder.player}
        ]
        self.change(last_holders=(*others, holder))
