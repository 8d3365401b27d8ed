"""The most crowded poker screens, measured at every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.poker import (
    LEVELS,
    button,
    choose,
    open_on,
    plate,
    press,
    says,
    tap_seat,
    to_showdown,
    watch,
)
from tests.support.layout import SIZES, faults_at_each_size

NAMES = [
    *("Bartholomew Featherstonehaugh", "Ann", "Maximiliana Wolfeschlegel", "Dan", "Christopher"),
    *("Wei", "Guadalupe Hernández", "Olu", "Anastasia Konstantinova", "Jo"),
]
PARTS = (
    ".poker-plate, .poker-tags > *, .poker-marker, .poker-bet, .poker-middle > *, .poker-clock,"
    ".poker-headline, .poker-dock, .poker-bar, .banner, .poker-big-face > *, .poker-big-facts,"
    ".panel, .poker-payments li, .poker-verdict li, .poker-pots .amount"
)
SOFA = ["TV", "laptop"]
DECK = [rank + suit for suit in "SHDC" for rank in "AK9753Q"]


def fits(page, ignore=".chip-stack", **options):
    """The figure on a chip is decoration: its amount is always written beside it."""
    assert faults_at_each_size(page, PARTS, ignore=ignore, **options) == {}


def sheet_fits(page, **options):
    expect(page.get_by_role("dialog")).to_be_visible()
    assert faults_at_each_size(page, within="[role=dialog]", **options) == {}


def full_table(server, **settings):
    """Ten players, of whom the first has a phone. In a cash game three are short of chips."""
    host = server.open("holdem", seats=10, buy_in_chips=150_000, **settings)
    guest = host.invite(NAMES[0])
    guest.do("sit", seat=1, name=NAMES[0])
    short = {} if "tournament" in settings else {4: 1200, 5: 4800, 6: 9600}
    for seat, name in enumerate(NAMES[1:], 2):
        host.do("sit", seat=seat, name=name, stack=short.get(seat))
    return host, guest


def bet_round_to_seat_one(host):
    host.do("start_hand")
    host.do("raise", to=12_500)
    while host.view["turn"]["seat"] != 1:
        host.do("call")


def test_ten_players_from_the_first_seat_to_the_payout(new_page, server):
    host, guest = full_table(server)
    table, phone = open_on(new_page(), host), open_on(new_page(), guest)
    fits(table)
    press(table, "Not now")
    bet_round_to_seat_one(host)
    expect(plate(phone, 1)).to_contain_text("Your turn")
    fits(phone)
    guest.do("request_chips", seat=1, chips=150_000)
    expect(button(table, "Approve")).to_be_visible()
    fits(table)
    press(table, "Decline")
    press(phone, "Raise")
    sheet_fits(phone)

    host.do("call")
    host.do("call")
    says(phone, "Deal the flop")
    host.do("raise", to=25_000)
    says(phone, "to call")
    fits(phone)
    to_showdown(host)
    says(phone, "Who wins?")
    assert len(host.view["pots"]) == 4
    tap_seat(phone, 4)
    expect(plate(phone, 4)).to_contain_text("Gets")
    fits(phone)
    press(phone, "Who wins?")
    sheet_fits(phone, scrolls=True)
    host.do("award", ranking=[[4], [5], [3], [1]])
    says(table, "Shuffle")
    fits(table)


@pytest.mark.parametrize("players", [2, 6])
def test_a_small_table_and_its_showdown(page, server, players):
    host = server.open("holdem")
    for seat, name in enumerate(NAMES[:players], 1):
        host.do("sit", seat=seat, name=name)
    host.do("start_hand")
    fits(open_on(page, host))
    to_showdown(host)
    says(page, "Who wins?")
    fits(page)


def test_nine_pots_and_a_stranger_who_may_be_a_player(new_page, server):
    host = server.open("holdem", seats=10)
    for seat, name in enumerate(NAMES, 1):
        host.do("sit", seat=seat, name=name, stack=11_500 * seat)
    host.do("start_hand")
    while turn := host.view["turn"]:
        most = turn["max_raise_to"]
        host.do("raise", to=most) if most else host.do("call")
    assert len(host.view["pots"]) == 9
    table = open_on(new_page(), host)
    tap_seat(table, 3)
    expect(plate(table, 3)).to_contain_text("Gets")
    names = "names => names.map(name => getComputedStyle(name, '::before').content)"
    shown = table.locator(".poker-pot-name i").evaluate_all(names)
    assert shown == ['"Main"', *(f'"Side {number}"' for number in range(1, 9))]
    fits(table)
    fits(watch(new_page(), host), sizes=SOFA)
    stranger = open_on(new_page(), host.invite(NAMES[2]))
    sheet_fits(stranger)
    press(stranger, "Close")
    fits(stranger)


def test_a_banner_covers_nothing_and_moves_nothing(page, server):
    host, _ = full_table(server)
    bet_round_to_seat_one(host)
    page.set_viewport_size(SIZES["short phone"])
    before = plate(open_on(page, host), 1).bounding_box()
    host.invite("Ann").do("claim", player=2)
    expect(button(page, "Approve")).to_be_visible()
    assert plate(page, 1).bounding_box() == before
    fits(page)


def test_a_tournament_on_a_phone_and_its_structure(page, server):
    host, _ = full_table(server, tournament={"levels": LEVELS})
    bet_round_to_seat_one(host)
    fits(open_on(page, host))
    choose(page, "Game settings")
    sheet_fits(page, scrolls=True)
    page.set_viewport_size(SIZES["short phone"])
    page.get_by_label("Level 3: Big blind").scroll_into_view_if_needed()
    sheet_fits(page, scrolls=True, sizes=["short phone"])
    cut_off = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.value)"
    assert page.locator(".poker-levels input").evaluate_all(cut_off) == []


def test_a_tv_is_read_from_the_sofa(page, server):
    host, _ = full_table(server, tournament={"levels": LEVELS})
    bet_round_to_seat_one(host)
    fits(watch(page, host), sizes=SOFA)

    host.do("set_level", index=1)
    expect(page.locator(".poker-big-clock")).to_be_visible()
    for size in SOFA:
        fits(page, sizes=[size], within="main", least={"text": 20})
        assert page.get_by_role("timer").bounding_box()["width"] >= SIZES[size]["width"] / 2

    to_showdown(host)
    hands = [{"seat": seat, "cards": DECK[3 + 2 * seat :][:2]} for seat in range(1, 11)]
    host.do("show_cards", board=DECK[:5], hands=hands)
    expect(page.get_by_role("region", name="Who wins")).to_be_visible()
    fits(page, sizes=SOFA, within="main", least={"text": 18, "card": 36})

    host.do("award", ranking=[[1]])
    host.do("agree_deal", method="chips")
    expect(page.get_by_role("list", name="Payments")).to_be_visible()
    fits(page, sizes=SOFA, within=".poker-settle", ignore=".eyebrow, thead", least={"text": 22})
