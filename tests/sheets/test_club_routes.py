from tests.support.clubs import ClubPhone, cash_up, empty_club, first_night, found
from tests.support.phone import Phone
from tests.support.server import accepted, refusal

OLD = b"Date,ann,Benny\n2026-01-09,20,-20\n"


def test_games_and_imports_leave_by_an_export_and_give_the_same_standings(server):
    phone = Phone(server)
    club = found(phone, game=cash_up(first_night(phone, "Ann", "Ben"), Ann=5, Ben=35))
    names = accepted(club.request("POST", "/imports/preview", content=OLD))["names"]
    ann, ben = (str(club.ids[name]) for name in ("Ann", "Ben"))
    assert [(each["match"], each["suggestion"]) for each in names] == [(ann, None), ("new", ben)]
    assert club.table() == {"Ben": 1500, "Ann": -1500}

    added = accepted(club.request("POST", f"/imports?matches=1:{ben}", content=OLD))
    assert (added["nights"], added["people"], club.table()) == (1, 0, {"Ann": 500, "Ben": -500})
    again = accepted(club.request("POST", "/imports", content=OLD))
    assert again == {"id": None, "nights": 0, "people": 0}

    for kind in ("csv", "xlsx"):
        saved, copy = club.request("GET", f"/export.{kind}").content, empty_club(server)
        accepted(copy.request("POST", "/imports", content=saved))
        assert (copy.table(), copy.table("points")) == (club.table(), club.table("points"))
        assert accepted(club.request("POST", "/imports", content=saved))["nights"] == 0

    stranger = ClubPhone(Phone(server), club.code)
    for method, path, code in [
        ("POST", "/imports/preview", "organiser_only"),
        ("POST", "/imports", "organiser_only"),
        ("DELETE", f"/imports/{added['id']}", "organiser_only"),
        ("GET", "/export.csv", "members_only"),
        ("GET", "/export.xlsx", "members_only"),
    ]:
        assert refusal(stranger.request(method, path), 403) == code

    assert club.request("DELETE", f"/imports/{added['id']}").status_code == 204
    assert club.table() == {"Ben": 1500, "Ann": -1500}
    assert refusal(club.request("DELETE", f"/imports/{added['id']}"), 404) == "no_such_import"


def test_a_night_imported_with_a_long_note_can_still_be_corrected(server):
    club, copy = empty_club(server), empty_club(server)
    results = [{"name": "Ann", "net": 500}, {"name": "Ben", "net": -500}]
    club.do("save_night", date="2026-01-09", results=results, note="Snow")
    edited = club.request("GET", "/export.csv").content.replace(b"Snow", b"Snow\tagain " * 15)
    accepted(copy.request("POST", "/imports", content=edited))
    [night] = copy.get("/nights", season=0)["nights"]
    copy.do("save_night", night=night["id"], date="2026-01-10", results=results, note=night["note"])
    assert copy.get("/nights", season=0)["nights"][0]["note"].startswith("Snow again Snow")
