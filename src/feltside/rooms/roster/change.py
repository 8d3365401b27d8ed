"""Each command about people goes to the module that knows its rule."""

from typing import Any

from feltside.game import Command, Context, Game, Step
from feltside.rooms import commands
from feltside.rooms.room import Room, Roster
from feltside.rooms.roster import claims, devices, hosts, membership, vouching
from feltside.rooms.roster.builder import RosterBuilder


def change_roster(
    room: Room[Any], game: Game[Any], command: Command, context: Context
) -> tuple[Roster, Step[Any]]:
    builder = RosterBuilder(room, game, context)
    match command:
        case commands.Admit():
            membership.admit(builder, command)
        case commands.RemoveMember(member):
            membership.remove(builder, member, device_only=False)
        case commands.RemoveDevice(member):
            membership.remove(builder, member, device_only=True)
        case commands.Rename(name):
            membership.rename_member(builder, context.actor.id, name)
        case commands.RenameSomeone():
            membership.rename_someone(builder, command)
        case commands.LockRoom(locked):
            membership.lock(builder, locked)
        case commands.HandOver(member):
            hosts.hand_over(builder, member)
        case commands.AddHost(member):
            hosts.add_host(builder, member)
        case commands.RemoveHost(member):
            hosts.remove_host(builder, member)
        case commands.Recover():
            hosts.recover(builder, command)
        case commands.SetRecoveryCode():
            hosts.set_recovery_code(builder, command)
        case commands.Recognise():
            devices.recognise(builder, command)
        case commands.Vouch():
            vouching.vouch(builder, command)
        case commands.ForgetTokens():
            devices.forget_tokens(builder, command)
        case commands.Claim():
            claims.claim(builder, command)
        case commands.AnswerClaim():
            claims.answer_claim(builder, command)
        case commands.MergePlayers():
            claims.merge_players(builder, command)
        case commands.UnmergePlayer(player):
            claims.unmerge_player(builder, player)
        case _:
            raise TypeError(f"{type(command).__name__} is not a room command.")
    return builder.roster, builder.step
