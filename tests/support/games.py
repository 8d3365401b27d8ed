"""Ready-made tables, and a player who always has a legal move."""

KINGS_AGAINST_17 = ["KS", "7S", "KH", "TS"]


def kings_against_17(server, **settings):
    """A solo blackjack table, dealt. Standing wins."""
    host = server.open("blackjack", stacked_cards=KINGS_AGAINST_17, **settings)
    host.do("sit", seat=4)
    host.do("deal")
    return host


def two_at_blackjack(server, **settings):
    """Dealt, with the host to act on 16 and then the guest on 20."""
    host = server.open("blackjack", stacked_cards=["TS", "KS", "TH", "6S", "QS", "8S"], **settings)
    guest = host.invite("Ben")
    host.do("sit", seat=1)
    guest.do("sit", seat=2)
    guest.do("deal")
    host.do("deal")
    return host, guest


def three_at_holdem(server, **settings):
    """Pre-flop, with seat 3 to act."""
    host = server.open("holdem", **settings)
    for seat, name in enumerate(["Ann", "Ben", "Cat"], start=1):
        host.do("sit", seat=seat, name=name, stack=100)
    host.do("start_hand")
    return host


def blackjack_move(view, dice):
    """For a member who plays alone."""
    if view["turn"]:
        return {"type": dice.choice(view["turn"]["actions"])}
    if not view["me"] or not view["me"]["seats"]:
        return {"type": "sit", "seat": 4}
    return {"type": "deal"} if view["why_not_deal"] is None else {"type": "buy_in"}


def holdem_move(view, dice):
    """For the host, who acts for everyone."""
    seats, turn = view["seats"], view["turn"]
    if len(seats) < 4:
        return {"type": "sit", "seat": len(seats) + 1, "name": f"P{len(seats)}", "stack": 300}
    if view["why_not_undo"] is None and dice.random() < 0.05:
        return {"type": "undo"}
    if turn and turn["min_raise_to"] and dice.random() < 0.2:
        return {"type": "raise", "to": dice.choice([turn["min_raise_to"], turn["max_raise_to"]])}
    if turn:
        return {"type": dice.choice(["call", "call", "fold"]) if turn["to_call"] else "check"}
    if view["phase"] == "showdown":
        contenders = list(view["pots"][0]["seats"])
        dice.shuffle(contenders)
        return {"type": "award", "ranking": [[seat] for seat in contenders]}
    if busted := [seat["seat"] for seat in seats if seat["stack"] == 0]:
        return {"type": "rebuy", "seat": busted[0], "chips": 300}
    return {"type": "start_hand"}
