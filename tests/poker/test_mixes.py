"""Games in turn, and dealer's choice."""

import msgspec

from feltside.poker.hand.games import HORSE
from feltside.poker.records.history import replay
from tests.poker.kitchen import guest, refused, table

GAMES = msgspec.to_builtins(HORSE)
DRAW = {"variant": "five_card_draw", "betting": "no_limit"}


def horse(*stacks, hands_each=0, **settings):
    mix = {"kind": "rotation", "games": GAMES, "hands_each": hands_each}
    return table(*stacks, mix=mix, **settings)


def change(game, **changes):
    return game.do("change_settings", settings=msgspec.to_builtins(game.state.settings) | changes)


def test_each_game_lasts_an_orbit_and_then_the_list_comes_round_again():
    game, played = horse(1000, 1000, 1000), []
    for _ in range(16):
        played.append(game.view.playing.variant)
        game.walk()
    assert played == [each.variant for each in HORSE for _ in range(3)] + ["holdem"]
    assert game.view.rotation.hands_left == 2


def test_the_button_stays_still_during_stud():
    game, blinds = horse(1000, 1000, 1000, 1000, hands_each=1), []
    for _ in range(7):
        if game.view.playing.has_blinds:
            blinds.append(game.view.next_positions.big_blind)
        game.walk()
    assert blinds == [2, 3, 4, 1]


def test_stud_in_a_mix_has_an_ante_that_the_other_games_do_not():
    game = horse(1000, 1000, hands_each=1, blinds=(10, 20))
    assert game.view.playing.stakes == "blinds 10/20, bets 20/40"
    assert game.walk(2).view.playing.stakes == "bets 20/40, ante 5, bring-in 5"
    assert change(game, stud_ante=0, bring_in=10).view.playing.stakes == "bets 20/40, bring-in 10"


def test_a_newcomer_is_dealt_into_stud_at_once_and_still_waits_for_the_blinds():
    game = horse(1000, 1000, 1000, None, 1000, hands_each=1, missed_blinds="post").walk(2)
    assert game.sit(6).play("deal").dealt_in == [1, 2, 3, 5, 6]
    assert game.play("void").walk(3).play("deal").dealt_in == [1, 2, 3, 5]


def test_undo_void_and_bomb_pots_leave_the_rotation_where_it_was():
    game = horse(1000, 1000, hands_each=1).walk()
    assert game.view.playing.variant == "omaha_hi_lo"
    assert game.play("undo, void").view.playing.variant == "holdem"
    assert game.do("start_hand", bomb_pot=20).play("fold").view.playing.variant == "holdem"


def test_the_history_names_the_game_and_its_streets():
    game = horse(1000, 1000, hands_each=1).walk(2).play("deal").check_down().play("award 2")
    hand, end = game.finished_hands()[-1]
    steps = replay(game.entries(end.first_version, hand.version)).steps
    assert (hand.playing, steps[0].text) == (
        "Razz",
        "Hand 3 begins: Razz, at 10/20, ante 2, bring-in 2.",
    )
    assert [*dict.fromkeys(step.stage for step in steps)][-2:] == ["Seventh street", "Showdown"]


def test_after_the_start_it_is_the_players_who_must_fit_and_a_crowd_skips_a_game():
    mix = {"kind": "rotation", "games": [DRAW, GAMES[0]], "hands_each": 1}
    game = change(table(*[1000] * 6, seats=9).walk(), mix=mix)
    assert game.view.playing.variant == "five_card_draw"
    assert game.sit(7).view.playing.variant == "holdem"
    with refused("too_many_for_variant", "7 players"):
        change(game, mix=None, **DRAW)


def dealers_choice(*stacks, **settings):
    return table(*stacks, mix={"kind": "dealers_choice", "games": [*GAMES, DRAW]}, **settings)


def test_only_the_player_whose_choice_it_is_chooses_and_from_the_hosts_list():
    game = dealers_choice(1000).sit(2, by=guest(2)).sit(3, by=guest(3))
    with refused("not_your_choice", "Cy"):
        game.do("plan_hand", guest(2), variant="razz")
    with refused("not_in_the_mix"):
        game.do("plan_hand", guest(3), variant="pineapple")
    game.do("plan_hand", guest(3), variant="five_card_draw")
    assert game.play("deal").view.playing.name == "No-limit Five-card draw"


def test_the_choice_goes_round_though_everyone_chooses_stud():
    game, choosers = dealers_choice(1000, 1000, 1000), []
    for _ in range(4):
        choosers.append(game.view.next_hand.chooser)
        game.do("plan_hand", variant="stud").walk()
    assert choosers == [3, 1, 2, 3]


def test_a_game_with_too_few_cards_cannot_be_chosen():
    game = dealers_choice(*[1000] * 7, seats=10)
    assert [each.variant for each in game.view.next_hand.choices if each.why_not] == [
        DRAW["variant"]
    ]
    with refused("too_many_for_variant", "7 players"):
        game.do("start_hand", **DRAW)


def test_a_plain_table_offers_nothing_and_only_its_host_changes_the_game():
    game = table(1000).sit(2, by=guest(2)).walk()
    assert (game.view.next_hand, game.view.rotation) == (None, None)
    with refused("host_only"):
        game.do("start_hand", guest(2), variant="omaha")
    assert game.do("start_hand", variant="pineapple").view.headline.startswith("Deal three cards")
    assert game.play("call, check").view.headline.startswith(
        "Everyone discards one. Deal the flop."
    )
