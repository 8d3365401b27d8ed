"""A poker night against the real server and its store."""

from tests.poker.kitchen import LEVELS, MINUTE
from tests.support.server import Member, accepted, eventually, refusal
from tests.support.stores import sql


def night(server, *stacks, **settings):
    host = server.open("holdem", **settings)
    for seat, (name, stack) in enumerate(zip(("Ann", "=1+1", "Cy"), stacks, strict=False), 1):
        host.do("sit", seat=seat, name=name, stack=stack)
    return host


def play(member, *types):
    return [member.do(each) for each in types][-1]


def all_in(host, to):
    host.do("start_hand")
    host.do("raise", to=to)
    return host.do("call")


def stacks(view):
    return [seat["stack"] for seat in view["seats"]]


def test_a_double_tap_does_not_act_for_the_next_player(server):
    host = night(server, 100, 100, 100)
    seen = host.do("start_hand")["version"]
    host.do("rebuy", seat=1)
    host.do("call", seen=seen)
    assert refusal(host.attempt("call", seen=seen), 409) == "stale"
    assert host.view["turn"]["seat"] == 1


def test_chips_are_whole(server):
    host = night(server, 100, 100)
    host.do("start_hand")
    refusal(host.attempt("raise", to=20.5), 422, naming="whole number")


def test_after_a_crash_a_wrong_winner_can_be_undone_and_the_clock_is_paused(own_server):
    host = night(own_server, 1000, 1000, tournament={"levels": LEVELS})
    all_in(host, 1000)
    assert host.do("award", ranking=[[1]])["tournament"]["players_left"] == 1
    own_server.restart()
    eventually(lambda: host.view["tournament"]["clock"]["paused"])
    assert 9 * MINUTE < host.view["tournament"]["clock"]["time_left"] <= 10 * MINUTE
    host.do("undo")
    assert stacks(host.do("award", ranking=[[2]])) == [0, 2000]


def test_who_wins_fills_in_the_payout(server):
    host = night(server, 100, 100)
    all_in(host, 100)
    cards = [{"seat": 1, "cards": ["2C", "2D"]}, {"seat": 2, "cards": ["AH", "9D"]}]
    question = {"board": ["2S", "3H", "4D", "5C", "KD"], "hands": cards}
    verdict = accepted(server.http.post("/api/analysis/showdown", json=question))
    ranking = {"ranking": verdict["ranking"]}
    payout = accepted(host.request("POST", "/holdem/payout", json=ranking))
    winners = [pot["winners"] for pot in payout["pots"]]
    assert stacks(host.do("award_pots", winners=winners)) == [0, 200]
    assert refusal(host.request("POST", "/holdem/payout", json=ranking)) == "no_hand"


def test_the_records_of_a_night_and_its_season(server):
    host = night(server, 100, 100)
    all_in(host, 100)
    host.do("award", ranking=[[1]])
    play(host, "undo", "undo", "fold", "start_hand", "void_hand")
    play(host, "start_hand", "fold", "start_hand", "fold", "end_night")
    watcher = host.invite("TV", watching=True)

    newest = watcher.get("/holdem/hands", limit=2)
    oldest = watcher.get("/holdem/hands", before=newest["older"])
    assert [hand["hand"] for hand in newest["hands"] + oldest["hands"]] == [3, 2, 1]
    assert oldest["older"] is None
    steps = watcher.get(f"/holdem/hands/{oldest['hands'][0]['version']}")["steps"]
    assert [step["text"] for step in steps[3:5]] == [
        "=1+1 raises to 100 and is all-in.",
        "Ann folds.",
    ]
    for version in ("2", "0", "x", "9" * 30):
        refusal(watcher.request("GET", f"/holdem/hands/{version}"), 404)

    assert watcher.get("/holdem/chart")["lines"][0]["stacks"] == [100, 90, 85, 90]
    assert watcher.get("/holdem/settlement")["text"].endswith("Ann pays =1+1 $0.20")
    ledger = watcher.request("GET", "/holdem/ledger.csv")
    assert ledger.headers["content-type"].startswith("text/csv")
    assert "\r\n'=1+1,100,110,2.00,2.20,0.20,USD\r\n" in ledger.text

    next_week = Member(server, accepted(host.request("POST", "/again"))["code"], host.token)
    play(next_week, "start_hand", "fold")
    standings = next_week.get("/holdem/season")["standings"]
    assert [(row["name"], row["running"]) for row in standings] == [
        ("=1+1", [20, 10]),
        ("Ann", [-20, -10]),
    ]


def test_a_suggested_or_uploaded_structure_runs_a_tournament_to_a_deal(server):
    wish = {"players": 2, "starting_stack": 1000, "minutes": 90}
    levels = accepted(server.http.post("/api/holdem/structure/suggest", json=wish))["levels"]
    host = night(server, 1000, 1000, tournament={"levels": levels})
    saved = "Blinds;Minutes\r\n100/200;20\r\n".encode("utf-16")
    read = accepted(server.http.post("/api/holdem/structure/read", content=saved))
    settings = host.get("/holdem/settings")
    settings["tournament"]["levels"] = read["levels"]
    host.do("change_settings", settings=settings)
    assert stacks(play(host, "start_hand", "fold")) == [1100, 900]
    assert [share["prizes"]["icm"] for share in host.get("/holdem/deals")["shares"]] == [2200, 1800]
    assert host.do("agree_deal", method="icm")["ended"]


def test_a_claimed_seat_keeps_its_chips_and_follows_a_new_name(server):
    host = night(server, 100)
    player = host.invite("Bo").do("sit", seat=2, name="Bo", stack=70)["my_player"]
    new_phone = host.invite("Bo again")
    claimant = new_phone.do("claim", player=player)["room"]["you"]
    host.do("answer_claim", member=claimant, approve=True)
    view = new_phone.do("rename", name="Bob")
    assert (view["my_seat"], view["seats"][1]["name"], stacks(view)) == (2, "Bob", [100, 70])


def test_records_are_for_the_members_of_a_poker_night(server):
    refusal(server.http.get(f"{night(server).path}/holdem/settlement"), 401)
    assert (
        refusal(server.open("blackjack").request("GET", "/holdem/settlement"), 404) == "wrong_game"
    )


def test_a_command_that_changes_nothing_keeps_the_version_and_is_never_carried_out_later(server):
    host = night(server, 100, 100)
    before = host.view
    assert host.do("edit_seat", seat=1) == before
    assert host.do("change_settings", settings=host.get("/holdem/settings")) == before
    assert host.do("lock_room", locked=False) == before
    assert host.do("edit_seat", seat=1, name="Ann", id="same name") == before
    after = host.do("edit_seat", seat=1, name="Anna")
    assert after["version"] == before["version"] + 1
    assert host.do("edit_seat", seat=1, name="Ann", id="same name") == after
    assert len(host.get("/log")["entries"]) == after["version"]


def test_the_log_gives_a_buy_in_a_correction_and_a_cash_out_as_facts(server):
    host = night(server, 100, 100)
    play(host, "start_hand", "fold")
    host.do("rebuy", seat=1, chips=50)
    host.do("transfer_chips", seat=1, to=2, chips=5)
    host.do("leave", seat=1)
    notes = [entry["events"][0] for entry in host.get("/log", limit=3)["entries"]]
    assert [(n["topic"], n["fact"]["player"], n["fact"]["chips"], n["text"]) for n in notes] == [
        ("cash_out", 1, 150, "Ann leaves with 150 chips."),
        ("correction", 1, 5, "Correction: the host moves 5 chips from Ann to =1+1."),
        ("buy_in", 1, 50, "Ann has a top-up of 50 chips."),
    ]


def stored(server, query, *values):
    return sql(f"sqlite:///{server.data}/feltside.sqlite3", query, *values)


def test_a_damaged_checkpoint_or_log_entry_answers_503_and_changes_nothing(server):
    host = night(server, 100, 100)
    before = host.do("start_hand")
    stored(server, "UPDATE checkpoints SET data = ? WHERE room = ?", b"[{", host.code)
    stored(server, "UPDATE log SET events = ? WHERE room = ?", b"\x01junk", host.code)
    assert refusal(host.attempt("undo"), 503) == "damaged"
    assert refusal(host.request("GET", "/log"), 503) == "damaged"
    assert host.view == before


def test_results_are_stored_as_a_night_ends_and_withdrawn_if_it_reopens(server):
    host = night(server, 100, 100)

    def season():
        return [row["total"] for row in host.get("/holdem/season")["standings"]]

    def results():
        return len(stored(server, "SELECT 1 FROM results WHERE room = ?", host.code))

    play(host, "start_hand", "fold")
    assert (results(), season()) == (0, [10, -10])
    host.do("end_night")
    assert (results(), season()) == (1, [10, -10])
    host.do("change_settings", settings=host.get("/holdem/settings") | {"buy_in_price": 4000})
    assert (results(), season()) == (1, [20, -20])
    play(host, "reopen_night", "start_hand", "fold")
    assert (results(), season()) == (0, [0, 0])
    host.do("end_night")
    host.request("DELETE")
    assert results() == 0


def test_a_deleted_nights_results_stay_until_the_host_takes_them_out(server):
    first = night(server, 100, 100)
    play(first, "start_hand", "fold", "end_night")
    host = Member(server, accepted(first.request("POST", "/again"))["code"], first.token)
    guest = host.invite("Di")
    before = host.get("/holdem/season")
    first.request("DELETE")
    assert (len(before["games"]), host.get("/holdem/season")) == (1, before)

    def count(member, counted, at=before["games"][0]["at"]):
        return member.request("POST", "/holdem/season/count", json={"at": at, "counted": counted})

    assert refusal(count(guest, False), 403) == "host_only"
    assert refusal(count(host, False, at=1), 404) == "no_such_game"
    count(host, False)
    season = host.get("/holdem/season")
    assert (season["standings"], season["taken_out"]) == ([], before["games"])
    count(host, True)
    assert host.get("/holdem/season") == before
