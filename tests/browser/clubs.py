"""What people do on a club's pages."""

from playwright.sync_api import expect

from tests.browser.poker import press


def open_club(page, club, path=""):
    """As the device that was set up over the API."""
    name, _, value = club.phone.cookie.partition("=")
    cookie = {"name": name, "value": value, "domain": "127.0.0.1", "path": "/api/me"}
    page.context.add_cookies([cookie])
    page.goto(f"{club.server.url}/c/{club.code}{path}")
    expect(page.locator("main.club")).to_be_visible()
    return page


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def from_menu(page, menu, item):
    press(page, menu)
    page.get_by_role("menu").get_by_text(item, exact=True).click()


def shows_rows(page, table, *rows):
    """Each row is its cells, as in ``"1 Ann 3 2 +$40"``. A cell that is hidden counts too."""
    cells = page.get_by_role("table", name=table).locator("tbody tr > *")
    expect(cells).to_have_text([cell for row in rows for cell in row.split()])


def shows_debts(page, *debts):
    expect(page.get_by_role("list", name="Debts").get_by_role("listitem")).to_contain_text(
        list(debts)
    )
    expect(page.get_by_role("list", name="Debts").get_by_role("listitem")).to_have_count(len(debts))
