"""A returning player: Continue, a career, the daily shoe and the home screen."""

from playwright.sync_api import expect

from tests.browser.test_blackjack_layout import DECORATION, PARTS
from tests.browser.test_lobby import AT_A_TABLE, open_casinos
from tests.support.blackjack_page import button, cards_of, choose, press, ready, shows
from tests.support.browsers import PHONE, serious_faults, visit
from tests.support.layout import SIZES, faults_at_each_size
from tests.support.server import Member, accepted

LOBBY = ".lobby-felt, .lobby-join, .lobby-offer > *, .lobby-tile, .saved-table"
ART = ".casino-art, .chip, .chip-stack"
DIALOG = {"within": "[role=dialog]", "ignore": ART, "scrolls": True}


def stored(page, key):
    return page.evaluate("key => JSON.parse(localStorage.getItem(`feltside.${key}`))", key)


def table_of(page, server):
    expect(page).to_have_url(AT_A_TABLE)
    saved = stored(page, "tables.1")[0]
    return Member(server, saved["code"], saved["token"])


def money(cents):
    return f"${cents / 100:,.2f}".removesuffix(".00")


def play_out(table, reckless=False):
    view = table.do("deal")
    while turn := view["turn"]:
        wanted = ("hit" if reckless else "stand", "decline_insurance")
        view = table.do(next(action for action in wanted if action in turn["actions"]))
    return view


def go_broke(table):
    """A career's shoe cannot be stacked, but hitting every hand soon loses everything."""
    while (most := table.view["me"]["highest_bet"]) >= table.view["settings"]["min_bet"]:
        table.do("bet", seat=4, amount=most)
        play_out(table, reckless=True)


def test_a_first_table_is_continued_and_becomes_a_career_that_outlasts_going_broke(page, server):
    page.goto(server.url)
    expect(button(page, "Play blackjack")).to_be_visible()
    expect(page.get_by_role("button", name="Career")).to_have_count(0)
    press(page, "Play blackjack")
    table = table_of(page, server)
    cash = money(play_out(table)["bankroll"])
    page.get_by_role("link", name="Lobby").click()
    carry_on = page.get_by_role("link", name=f"Continue, {cash}")
    expect(carry_on).to_be_visible()
    assert faults_at_each_size(page, LOBBY, ignore=ART, scrolls=True) == {}
    for size in SIZES.values():
        page.set_viewport_size(size)
        expect(carry_on).to_be_in_viewport(ratio=1)

    page.get_by_role("button", name="Career").click()
    ready(page, f"Carry on with my {cash}")
    assert faults_at_each_size(page, **DIALOG) == {}
    press(page, f"Carry on with my {cash}")
    shows(page, f"Bankroll: {cash}")
    expect(page.get_by_text("Make yourself at home, hon.").first).to_be_visible()
    press(page, "Career")
    expect(page.get_by_role("radio", name="Green-chip table")).to_be_disabled()
    page.get_by_role("radio", name="The Palms").check()
    page.get_by_role("radio", name="Five-dollar table").check()
    assert faults_at_each_size(page, ".career-figures > div", **DIALOG) == {}
    assert serious_faults(page) == []
    press(page, "Go to The Palms")
    shows(page, "Simone", "Total bet: $5", f"Bankroll: {cash}")

    go_broke(table)
    ready(page, "Take a $100 stake")
    assert faults_at_each_size(page, PARTS, ignore=DECORATION) == {}
    # Neither erased storage nor a second tab is a way out.
    page.evaluate("localStorage.clear()")
    other = page.context.new_page()
    other.goto(server.url)
    expect(other.get_by_role("button", name=f"Delete table {table.code}")).to_be_disabled()
    other.get_by_role("button", name="Career A new stake is waiting").click()
    press(other, "Take a $100 stake")
    expect(other.get_by_text("Your next stake is with our compliments.").first).to_be_visible()
    choose(other, "Career")
    expect(other.get_by_role("dialog")).to_contain_text("Comebacks1")
    assert table.view["career"]["winnings"] < -95_00


def test_a_new_career_has_a_usual_drink_an_onlooker_and_a_way_down(page, new_page, server):
    page.goto(server.url)
    open_casinos(page)
    page.get_by_role("radio", name="Salon Beaurivage").check()
    press(page, "Close")
    press(page, "More")
    page.get_by_role("button", name="Career").click()
    press(page, "Start with $100")
    shows(page, "Margaux", "Total bet: $5", "Bankroll: $100")
    table = table_of(page, server)
    table.do("order_drink", drink="citron_presse")
    for casino in ("palms", "salon"):
        table.do("move_table", casino=casino, min_bet=10_00)
    shows(page, "Citron pressé")
    assert faults_at_each_size(page, PARTS, ignore=DECORATION) == {}
    page.set_viewport_size(SIZES["laptop"])
    press(page, "Please")
    shows(page, "Tips: $1", "Bankroll: $99")

    onlooker = new_page()
    visit(onlooker, table.invite("Ben"), "blackjack")
    shows(onlooker, "A career's table seats nobody else. You are watching.")

    table.do("set_service", wanted=False)
    while (dollars := table.view["bankroll"] // 100) >= 10:
        # Each loss leaves $7, or else enough for another bet that does.
        spare = dollars - 7
        table.do("bet", seat=4, amount=(spare if spare <= 500 else 400) * 100)
        play_out(table, reckless=True)
    press(page, "Move to the $5 table")
    shows(page, "Total bet: $5")
    choose(page, "Game settings")
    expect(page.get_by_role("tab")).to_have_text(["Practice", "You"])


def test_the_daily_shoe_is_played_once_and_copied_over_plain_http(new_page, server):
    page = new_page(PHONE)
    page.goto(server.url)
    press(page, "More")
    page.get_by_role("link", name="Daily shoe").click()
    shows(page, "Hand 1 of 20")
    parts = ".daily-hand, .daily-marks, .daily-words > *"
    assert faults_at_each_size(page, parts) == {}
    other = page.context.new_page()
    other.goto(page.url)
    shows(other, "Hand 1 of 20")
    assert cards_of(other, "Your hand") == cards_of(page, "Your hand")
    press(page, "Stand")
    ready(page, "Next hand")
    assert faults_at_each_size(page, parts) == {}
    assert serious_faults(page) == []
    press(other, "Hit")
    shows(other, "That hand has moved on in another window.")
    ready(other, "Next hand")
    page.reload()
    shows(page, "Hand 2 of 20")

    headers = {"Authorization": f"Bearer {stored(page, 'profile')}"}
    day = page.evaluate("new Date().toLocaleDateString('sv')")
    for decisions in range(1, 19):
        body = {"day": day, "decisions": decisions, "action": "stand"}
        accepted(server.http.post("/api/profile/daily", json=body, headers=headers))
    page.reload()
    ready(page, "Stand")
    page.keyboard.press("s")
    press(page, "See my result")
    shoe = accepted(server.http.get("/api/profile/daily", params={"day": day}, headers=headers))
    shows(page, f"{shoe['score']} of 20 played right")
    expect(page.get_by_role("listitem")).to_have_count(20 - shoe["score"])
    assert faults_at_each_size(page, ".daily-score > *", scrolls=True) == {}
    assert serious_faults(page) == []
    page.evaluate("addEventListener('copy', ({ target }) => { window.copied = target.value })")
    press(page, "Copy my result")
    ready(page, "Copied")
    assert page.evaluate("copied") == shoe["share"]
    page.get_by_role("link", name="Back to the lobby").click()
    page.get_by_role("link", name=f"Daily shoe Today: {shoe['score']} of 20").click()
    ready(page, "Copy my result")


def test_four_split_hands_fit_the_daily_shoe(page, server):
    def split_four_ways(route):
        """Few days deal this, so the answer is doctored."""
        shoe = route.fetch().json()
        hand = shoe["turn"]["hands"][0] | {"cards": ["2S", "3H", "AD", "2C", "9S"], "doubled": True}
        shoe["turn"]["hands"] = [hand] * 4
        route.fulfill(json=shoe)

    page.route("**/api/profile/daily*", split_four_ways)
    page.goto(f"{server.url}/daily")
    expect(page.get_by_role("region", name="Your hand 4")).to_be_visible()
    assert faults_at_each_size(page, ".daily-hand") == {}


def test_a_home_screen_gets_a_name_and_icons(page, server):
    page.goto(server.url)
    press(page, "More")
    press(page, "Add to home screen")
    assert faults_at_each_size(page, **DIALOG) == {}
    link = "document.querySelector('link[rel={}]').href".format
    manifest = accepted(server.http.get(page.evaluate(link("manifest"))))
    assert (manifest["name"], manifest["start_url"]) == ("Feltside", "/")
    icons = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    icons[page.evaluate(link("apple-touch-icon"))] = "180x180"
    measure = """async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return `${image.width}x${image.height}`;
    }"""
    assert {src: page.evaluate(measure, src) for src in icons} == icons
    assert "manifest-src 'self'" in server.http.get("/").headers["content-security-policy"]
