"""The daily shoe is played once, however its player comes back to it."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime

import pytest

from feltside.people import daily
from tests.support.phone import Phone
from tests.support.server import Server, accepted, refusal
from tests.support.stores import with_store

DAY = str(datetime.now(UTC).date())


def ask(phone, method, **details):
    headers = {"Authorization": f"Bearer {phone.profile}"}
    return phone.server.http.request(method, "/api/profile/daily", headers=headers, **details)


def shoe(phone):
    return accepted(ask(phone, "GET", params={"day": DAY}))


def send(phone, decisions, action, day=DAY):
    return ask(phone, "POST", json={"day": day, "decisions": decisions, "action": action})


def play(phone, action, hands=20):
    view = shoe(phone)
    while len(view["played"]) < hands:
        view = accepted(send(phone, view["decisions"], action))
    return view


def test_it_is_scored_once_and_shared_without_a_card(server):
    ann = Phone(server)
    start = shoe(ann)
    assert (start["share"], start["turn"]["dealer"]["cards"][1]) == (None, None)
    end = play(ann, "stand")
    assert end == shoe(ann)
    title, score, *rows = end["share"].splitlines()
    assert (title, score) == (f"Feltside daily shoe {DAY}", f"{end['score']}/20")
    assert list("".join(rows)) == ["🟩" if hand["right"] else "❌" for hand in end["played"]]
    assert refusal(send(ann, 20, "hit")) == "daily_shoe_played"
    assert refusal(send(ann, 0, "hit"), 409) == refusal(send(ann, 21, "hit"), 409) == "stale"
    assert refusal(send(ann, 0, "hit", day="2020-01-01")) == "not_today"
    assert shoe(ann) == end


def test_a_play_stands_through_a_race_of_tabs_and_a_crash(server, tmp_path, database):
    with Server(tmp_path, database=database) as own:
        ann = Phone(own)
        assert shoe(ann) == shoe(Phone(server))
        for turn in range(4):
            with ThreadPoolExecutor(2) as tabs:
                answers = list(tabs.map(send, [ann] * 2, [turn] * 2, ["hit", "stand"]))
            assert sorted(each.status_code for each in answers) == [200, 409]
            assert shoe(ann) == next(each.json() for each in answers if each.is_success)
        before = accepted(send(ann, 4, "stand"))
        own.restart()
        assert shoe(ann) == accepted(send(ann, 4, "stand")) == before


@pytest.mark.parametrize("first_joins", [True, False])
def test_of_two_linked_devices_the_go_that_was_begun_first_counts(server, first_joins):
    first, second = Phone(server), Phone(server)
    begun = play(first, "hit", hands=2)
    play(second, "stand")
    first.become(second) if first_joins else second.become(first)
    assert shoe(first) == shoe(second) == begun
    assert play(second, "stand")["played"][:2] == begun["played"]


def test_each_day_has_its_own_go_and_earlier_scores_are_kept(tmp_path):
    async def two_days(store):
        for day in (date(2027, 3, 9), date(2027, 3, 10)):
            noon = int(datetime(day.year, day.month, day.day, 12, tzinfo=UTC).timestamp() * 1000)
            assert (await daily.look(store.notes, "ann", day)).decisions == 0
            for turn in range(20):
                view = await daily.play(store.notes, "ann", day, turn, "stand", noon)
            yield view

    async def compare(store):
        first, second = [view async for view in two_days(store)]
        assert second.earlier == [daily.DailyScore("2027-03-09", 20, first.score)]
        assert first.played != second.played

    with_store(f"sqlite:///{tmp_path}/store.sqlite3", compare)


def test_the_day_is_the_players_own_while_it_is_that_day_anywhere():
    now = int(datetime(2027, 3, 10, 3, tzinfo=UTC).timestamp() * 1000)
    wishes = (None, date(2027, 3, 9), date(2027, 3, 11), date(1999, 1, 1))
    assert [daily.day_for(each, now).day for each in wishes] == [10, 9, 10, 9]
