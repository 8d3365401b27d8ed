"""The kinds of room that play through kills: how each is opened, and its next move."""

from feltside.blackjack.casino.casinos import CASINOS
from tests.support.games import blackjack_move, holdem_move
from tests.support.server import Member, accepted

MIX = {
    "kind": "rotation",
    "hands_each": 1,
    "games": [
        {"variant": "omaha_hi_lo", "betting": "pot_limit"},
        {"variant": "razz", "betting": "fixed_limit"},
        {"variant": "five_card_draw", "betting": "no_limit"},
    ],
}
TOURNAMENT = {
    "levels": [{"length": 20, "small_blind": 5, "big_blind": 10}],
    "re_entry_until": 1,
    "bounty": 333,
}


def mixed_move(view, dice):
    if view["this_hand"] and (seats := view["this_hand"]["first_seats"]):
        return {"type": "first_to_act", "seat": dice.choice(seats)}
    return holdem_move(view, dice)


def bank_move(view, dice):
    """Buy-ins, and corrections of what people left with."""
    players = view["real_chips"]["players"]
    if len(players) < 6:
        return {"type": "add_player", "name": f"P{len(players)}", "chips": 1000}
    if view["version"] % 20:
        return {"type": "cash_out", "player": players[0]["player"], "chips": view["version"] % 999}
    return {"type": "buy_chips", "player": dice.choice(players[1:])["player"], "chips": 100}


def floor_move(view, dice):
    """Knock-outs that break and balance tables, most of which are then taken back."""
    players, floor = view["real_chips"]["players"], view["real_chips"]["floor"]
    if len(players) < 14:
        return {"type": "add_player", "name": f"P{len(players)}", "chips": 1000}
    if not floor:
        return {"type": "draw_seats"}
    if floor["needed"]:
        return {"type": "balance_tables"}
    playing = [each["player"] for each in players if each["status"] == "playing"]
    out = [each["player"] for each in players if each["status"] == "knocked_out"]
    if len(playing) > 3 and (not out or dice.random() < 0.5):
        loser, winner = dice.sample(playing, 2)
        return {"type": "knock_out", "player": loser, "by": [winner]}
    if dice.random() < 0.05:
        return {"type": "buy_chips", "player": dice.choice(out), "kind": "re_entry", "chips": 1000}
    return {"type": "take_back_knock_out", "player": dice.choice(out)}


def career_move(view, dice):
    if view["turn"]:
        return blackjack_move(view, dice)
    if view["career"]["broke"]:
        return {"type": "buy_in"}
    if dice.random() < 0.1:
        elsewhere = dice.choice(sorted(set(CASINOS) - {view["settings"]["casino"]}))
        return {"type": "move_table", "casino": elsewhere, "min_bet": 500}
    return {"type": "deal"}


def room(game, **settings):
    return lambda server, profile: server.open(game, profile=profile, **settings)


def career(server, profile):
    headers = {"Authorization": f"Bearer {profile}"}
    own = accepted(server.http.post("/api/profile/career", headers=headers, json={}))["own"]
    return Member(server, own["code"], own["token"])


TABLES = [
    (room("blackjack"), blackjack_move),
    (room("blackjack", computer_players=3), blackjack_move),
    (room("blackjack", rules={"early_surrender": "any", "charlie": 5}), blackjack_move),
    (career, career_move),
    (room("holdem"), holdem_move),
    (room("holdem", mix=MIX), mixed_move),
    (room("holdem", real_chips=True), bank_move),
    (room("holdem", real_chips=True, seats=4, tournament=TOURNAMENT), floor_move),
]
