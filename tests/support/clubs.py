"""A club as one device sees it, and quick ways to play its nights."""

from tests.support.phone import Phone
from tests.support.server import Member, accepted, refusal


class ClubPhone(Member):
    """`view`, `do`, `attempt`, `get` and `request` go to the club, as a `Member`'s go to a room."""

    def __init__(self, phone, code):
        super().__init__(phone.server, code, phone.post("/clubs")["token"])
        self.phone, self.path = phone, f"/api/clubs/{code}"

    def post(self, path, **body):
        return accepted(self.request("POST", path, json=body))

    def refuses(self, type_, **fields):
        return refusal(self.attempt(type_, **fields))

    @property
    def ids(self):
        return {each["label"]: each["id"] for each in self.view["records"]["people"]}

    def add_night(self, date, **nets):
        """``Ann=20, Ben=-20``, in whole dollars."""
        results = [{"name": name, "net": net * 100} for name, net in nets.items()]
        return self.do("save_night", date=date, results=results)

    def table(self, column="net", season=0):
        rows = self.get("/standings", season=season)["rows"]
        return {row["name"]: row[column] for row in rows}

    @property
    def debts(self):
        return {
            (e["payer_name"], e["payee_name"]): e["amount"] for e in self.get("/money")["debts"]
        }

    def open_game(self, *names, **details):
        """The organiser, as a member of tonight's room."""
        ids, latest = self.ids, self.view["latest_game"]
        people = [ids[name] for name in names]
        opened = self.post("/games", after=latest and latest["code"], people=people, **details)
        return self.phone.enter(Member(self.server, opened["code"], ""))

    def enter_game(self):
        entered = self.post(f"/games/{self.view['latest_game']['code']}/enter")
        return self.phone.enter(Member(self.server, entered["code"], ""))


def try_founding(phone, name="Friday Poker", game=None, **details):
    headers = {"Authorization": f"Bearer {phone.post('/clubs')['token']}"}
    game = game and {"code": game.code, "token": game.token}
    body = {"name": name, "game": game, **details}
    return phone.server.http.post("/api/clubs", json=body, headers=headers)


def found(phone, name="Friday Poker", game=None, **details):
    return ClubPhone(phone, accepted(try_founding(phone, name, game, **details))["code"])


def empty_club(server, **details):
    return found(Phone(server), **details)


def players(host):
    return {each["label"]: each["player"] for each in host.view["room"]["identities"]}


def first_night(phone, *names):
    """A cash game with real chips, where each has bought in for $20. The first name hosts."""
    host = phone.open("holdem", names[0], real_chips=True, in_money=True)
    for name in names:
        host.do("add_player", name=name, mine=name == names[0])
    return host


def cash_up(host, **stacks):
    """``Ann=30, Ben=10``, in whole dollars, and the night ends."""
    ids = players(host)
    for name, dollars in stacks.items():
        host.do("cash_out", player=ids[name], chips=dollars * 100)
    host.do("end_night")
    return host
