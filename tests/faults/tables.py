"""The kinds of room that play through kills: each one's game, settings and next move."""

from tests.support.games import blackjack_move, holdem_move

MIX = {
    "kind": "rotation",
    "hands_each": 1,
    "games": [
        {"variant": "omaha_hi_lo", "betting": "pot_limit"},
        {"variant": "razz", "betting": "fixed_limit"},
        {"variant": "five_card_draw", "betting": "no_limit"},
    ],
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


TABLES = [
    ("blackjack", {}, blackjack_move),
    ("blackjack", {"computer_players": 3}, blackjack_move),
    ("blackjack", {"rules": {"early_surrender": "any", "charlie": 5}}, blackjack_move),
    ("holdem", {}, holdem_move),
    ("holdem", {"mix": MIX}, mixed_move),
    ("holdem", {"real_chips": True}, bank_move),
]
