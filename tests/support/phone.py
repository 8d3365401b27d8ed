"""A device that talks to the server as the page does: a cookie, and tokens in its storage."""

from tests.support.server import Member, accepted, refusal


class Phone:
    def __init__(self, server, agent="iPhone", cookie="", **storage):
        self.server, self.agent, self.cookie, self.profile = server, agent, cookie, None
        self.greet(**storage)

    def request(self, method, path="", **body):
        headers = {"Feltside-Device": "1", "Cookie": self.cookie, "User-Agent": self.agent}
        answer = self.server.http.request(method, f"/api/me{path}", headers=headers, json=body)
        self.server.http.cookies.clear()
        return answer

    def post(self, path="", **body):
        return accepted(self.request("POST", path, **body))

    def greet(self, **storage):
        answer = self.request("POST", **storage)
        self.profile = accepted(answer)["profile"]
        self.cookie = answer.headers["set-cookie"].split(";")[0]
        return answer

    def enter(self, room, *tokens):
        """As a member of the room, or None if this person is not one."""
        table = self.post(f"/tables/{room.code}", tokens=tokens)["table"]
        return table and Member(self.server, room.code, table["token"])

    def open(self, game, name="Ann", **settings):
        host = self.server.open(game, name, self.profile, **settings)
        self.enter(host, host.token)
        return host

    def join(self, room, name):
        return self.enter(room, room.invite(name, profile=self.profile).token)

    def link_code(self):
        return self.post("/link-code")["code"]

    def become(self, other):
        self.profile = self.post("/link", code=other.link_code(), bring=True)["profile"]
        return self

    def is_refused(self, path, **body):
        return refusal(self.request("POST", path, **body))

    @property
    def tables(self):
        return {table["code"] for table in self.post("/tables")}

    @property
    def devices(self):
        return accepted(self.request("GET", "/devices"))

    @property
    def rounds(self):
        """How many its blackjack record holds."""
        headers = {"Authorization": f"Bearer {self.profile}"}
        page = accepted(self.server.http.get("/api/profile/rounds?limit=1", headers=headers))
        return page["rounds"][0]["number"] if page["rounds"] else 0


def number(member):
    return member.view["room"]["you"]


def player_of(member):
    room = member.view["room"]
    return next(each["player"] for each in room["identities"] if each["member"] == room["you"])


def play_rounds(member, count):
    """For the only one at a blackjack table who is seated."""
    for _ in range(count):
        view = member.do("deal")
        while view["turn"]:
            view = member.do("stand" if "stand" in view["turn"]["actions"] else "decline_insurance")
    return member


def seated(member, seat=4):
    member.do("sit", seat=seat)
    return member


def approve(host, claimant, player, **details):
    claimant.do("claim", player=player, **details)
    host.do("answer_claim", member=number(claimant), approve=True)
    return claimant
