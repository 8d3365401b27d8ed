"""The same behaviour from both kinds of store."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltside.storage.changes import Change
from feltside.storage.drivers.driver import Conflict, Damaged, StoreError
from feltside.storage.packing import pack, unpack
from feltside.storage.schema import FORMAT
from feltside.storage.store import NEWEST
from tests.support.stores import sql, with_store


def change(version, code="AAAAAA", **fields):
    plain = {"at": 1000, "due_at": None, "played": False, "member": 1, "command_id": None}
    made = {"snapshot": b"at %d" % version, "input": b"secret", "events": b"[%d]" % version}
    return Change(code=code, version=version, **(plain | made | fields))


@pytest.fixture
def run(database):
    """Runs a test's coroutine on a store that holds room AAAAAA at version 1."""

    def run_on_store(test):
        async def work(store):
            await store.create(change(1), "blackjack", "AAAAAA")
            await test(store)

        with_store(database, work)

    return run_on_store


def test_a_commit_is_there_after_reopening(run, database):
    run(lambda store: store.commit(change(2, command_id="a\0'; --")))

    async def reopened(store):
        assert await store.load("AAAAAA") == ("blackjack", (FORMAT, b"at 2"))
        assert await store.has_command("AAAAAA", 1, "a\0'; --")
        assert not await store.has_command("AAAAAA", 2, "a\0'; --")

    with_store(database, reopened)


def test_a_lost_race_writes_nothing_and_spoils_no_other_commit_in_its_group(run):
    @run
    async def _(store):
        await store.create(change(1, "BBBBBB"), "holdem", "BBBBBB")
        await store.commit(change(2, command_id="once"))
        extras = {
            "checkpoint": b"x",
            "records": [("profile", "kind", b"round")],
            "snapshot": b"loser",
        }
        outcomes = await asyncio.gather(
            store.commit(change(2, **extras)),
            store.commit(change(3, command_id="once", **extras)),
            store.commit(change(2, "BBBBBB")),
            store.commit(change(2, "NOSUCH", **extras)),
            store.create(change(1), "holdem", "AAAAAA"),
            return_exceptions=True,
        )
        assert [type(o) for o in outcomes] == [Conflict, Conflict, type(None), Conflict, Conflict]
        assert (await store.load("AAAAAA")).snapshot.data == b"at 2"
        assert await store.version("BBBBBB") == 2
        assert await store.checkpoint("AAAAAA", 2) is None
        assert await store.profiles.records_after("profile", 0, 10) == []


def test_the_log_is_read_in_pages_or_by_milestones(run):
    @run
    async def _(store):
        for version in range(2, 10):
            await store.commit(change(version, milestone=version % 3 == 0))
        page = await store.entries("AAAAAA", 0, 8, 3)
        assert [entry.events.data for entry in page] == [b"[7]", b"[6]", b"[5]"]
        milestones = await store.entries("AAAAAA", 3, NEWEST, 10, milestones=True)
        assert [entry.version for entry in milestones] == [9, 6]


def test_old_checkpoints_are_forgotten(run):
    @run
    async def _(store):
        await store.commit(change(2, checkpoint=b"two"))
        await store.commit(change(3, checkpoint=b"three"))
        await store.commit(change(4, checkpoint=b"four", forget_checkpoints_before=3))
        kept = [await store.checkpoint("AAAAAA", version) for version in (2, 3, 4)]
        assert kept == [None, (FORMAT, b"three"), (FORMAT, b"four")]


def test_a_profile_outlives_its_room_until_it_is_forgotten(run):
    @run
    async def _(store):
        await store.commit(change(2, records=[("ann", "a", b"first"), ("ben", "a", b"other")]))
        await store.commit(change(3, records=[("ann", "b", b"second")], checkpoint=b"x"))
        await store.profiles.save_summary("ann", b"sum")
        await store.delete("AAAAAA")
        assert await store.entries("AAAAAA", 0, NEWEST, 10) == []
        first, second = (1, "a", (FORMAT, b"first"), None), (2, "b", (FORMAT, b"second"), None)
        assert await store.profiles.records_after("ann", 0, 9) == [first, second]
        assert await store.profiles.records_before("ann", 2, 9) == [first]
        assert await store.profiles.summary("ann") == b"sum"
        await store.profiles.forget("ann")
        await store.profiles.save_summary("ann", b"late")
        assert await store.profiles.summary("ann") is None
        assert await store.profiles.idle_since(2000) == ["ben"]


def test_due_and_expired_rooms_are_found(run):
    @run
    async def _(store):
        await store.create(change(1, "BBBBBB", played=True, due_at=5000), "holdem", "BBBBBB")
        assert (await store.timers.due(4999), await store.timers.due(5000)) == ([], ["BBBBBB"])
        assert await store.expired(unplayed_before=2000, played_before=0) == ["AAAAAA"]
        assert len(await store.expired(unplayed_before=2000, played_before=2000)) == 2
        assert await store.expired(unplayed_before=1000, played_before=1000) == []
        assert await store.size() > 0


def test_a_career_expires_only_after_its_profile(run):
    @run
    async def _(store):
        await store.commit(change(2, played=True, keeper="ann", records=[("ann", "round", b"1")]))
        assert (await store.kept_by("ann"), await store.expired(2000, 2000)) == (["AAAAAA"], [])
        await store.profiles.forget("ann")
        assert await store.expired(2000, 2000) == ["AAAAAA"]


def test_a_long_room_and_a_long_record_are_deleted_whole_and_alone(run, database, monkeypatch):
    monkeypatch.setattr("feltside.storage.database.ROWS_DELETED_AT_ONCE", 3)

    @run
    async def _(store):
        await store.create(change(1, "BBBBBB"), "holdem", "BBBBBB")
        for version in range(2, 12):
            for code in ("AAAAAA", "BBBBBB"):
                await store.commit(change(version, code, records=[(code, "kind", b"round")]))
        await store.delete("AAAAAA")
        await store.profiles.forget("AAAAAA")

    assert sql(database, "SELECT room, count(*) FROM log GROUP BY room") == [("BBBBBB", 11)]
    assert sql(database, "SELECT profile, count(*) FROM records GROUP BY 1") == [("BBBBBB", 10)]


def test_a_silent_heartbeat_is_a_gap_while_a_timer_runs(run):
    @run
    async def _(store):
        assert (
            await store.timers.beat(100, silence=0) == await store.timers.beat(900, silence=0) == []
        )
        await store.commit(change(2, due_at=10**6))
        assert await store.timers.beat(1000, silence=5000) == []
        assert await store.timers.beat(6000, silence=5000) == []
        assert await store.timers.beat(5000, silence=5000) == []
        assert await store.timers.beat(20_000, silence=5000) == [(6000, 20_000)]


def test_a_newer_format_is_refused_untouched(run, database):
    run(lambda store: store.commit(change(2)))
    sql(database, "INSERT INTO feltside_format VALUES (99)")
    with pytest.raises(StoreError, match="has format 99"):
        with_store(database, None)
    assert sql(database, "SELECT version FROM rooms") == [(2,)]
    assert sql(database, "SELECT max(version) FROM feltside_format") == [(99,)]


@given(st.binary(max_size=600))
def test_packed_data_comes_back_whole(data):
    assert unpack(pack(data)) == data


def test_cut_short_data_is_noticed():
    with pytest.raises(Damaged):
        unpack(pack(bytes(range(256)))[:-9])
