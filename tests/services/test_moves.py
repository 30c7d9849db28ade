"""Lists, trades, free agents, replacements and the transactions that they leave."""

import json
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from helpers import dump, id_of, import_text, injure, sheet_of, table
from sideline.rules import moves as move_rules
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days, seasons
from sideline.services.calendar.joining import AddTeam
from sideline.services.files import checking, exporting
from sideline.services.league import cover, moves, players, sheets, teams
from sideline.services.league.injuries import SaveInjury
from sideline.services.league.settings import SetHouseRule
from sideline.services.reports import roster, squad, today
from sideline.services.reports.transactions import player_transactions, transactions
from sideline.services.sports.trades import Trade

ROSA, DELL, INES = "Rosa Pinwheel", "Dell Oxbow", "Inés Hayloft"
ABE, VI = "Abe Inkwell", "Vi Zephyr"
FOXES = f"Team,Name,Number,Position\nFoxes,{ABE},12,SS\nFoxes,{VI},00,2B\nFoxes,Hob Brindle,1,C\n"


@pytest.fixture
def clubs(herons):
    import_text(herons, FOXES)
    return herons


def ids(runner, *names):
    return tuple(id_of(runner, name) for name in names)


def told(runner, **filters):
    return [item.text for item in transactions(runner.store, **filters)]


def sideline(runner, player_id, length):
    day = runner.store.campaign.today
    runner.run(SaveInjury(Injury(player_id, "serious", day, back_on=length and day + timedelta(length))))


def advance(runner, how_many):
    list(days.advance(runner, how_many, as_suggested=True, plays="all"))


def statuses(runner, team_id):
    return Counter(sheet.player.status for sheet in sheets.sheets(runner.store, team_id))


def test_only_the_active_play_but_every_list_is_healed(herons):
    injure(herons, ROSA, "AGY")
    injure(herons, DELL, "AGY")
    herons.run(moves.ChangeList(ids(herons, ROSA), "injured"))
    herons.run(moves.ChangeList(ids(herons, DELL), "reserve"))
    assert [sheet_of(herons, name).why_unavailable() for name in (ROSA, DELL, INES)] == [
        "Rosa Pinwheel is on the injured list.",
        "Dell Oxbow is in the reserves.",
        None,
    ]
    assert squad.list_counts(herons.store, 1) == "1 active · 1 injured list · 1 reserve"
    assert [sheet.player.name for sheet in today.team_day(herons.store, 1).absent] == [ROSA]
    herons.run_at_once(days.NextDay((1,)), ("4d",))
    assert sheets.hurt(herons.store) == []
    assert len(table(herons)) == 3


def test_a_trade_is_one_item_and_one_step_and_frees_its_shirts(clubs):
    before = dump(clubs)
    done = clubs.run(Trade(1, ids(clubs, ROSA, DELL), 2, ids(clubs, ABE)))
    assert [sheet_of(clubs, name).player.number for name in (ROSA, DELL, ABE)] == ["12", "2", "12"]
    assert "Dell Oxbow is traded to Foxes. Number 00 is taken, so the new shirt is number 2." in done.said
    assert told(clubs) == ["Herons send Rosa Pinwheel (SS) and Dell Oxbow (C) to Foxes for Abe Inkwell (SS)."]
    assert player_transactions(clubs.store, id_of(clubs, ABE)) == transactions(clubs.store)
    assert player_transactions(clubs.store, id_of(clubs, VI)) == []
    clubs.undo()
    assert dump(clubs) == before


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Trade(1, (), 2, ()), "at least one player"),
        (Trade(1, (1,), 1, (2,)), "two teams"),
        (Trade(1, (1,), 2, (2,)), "Dell Oxbow does not play for Foxes"),
        (moves.SignPlayers(2, (1,)), "not a free agent"),
        (moves.ChangeList((1,), "injured"), "not hurt"),
        (moves.ReleasePlayers(()), "Choose a player"),
        (cover.ReplaceInjured(1), "not sidelined"),
        (cover.Activate(1), "not on the injured list"),
    ],
)
def test_a_move_that_cannot_be_made_changes_nothing(clubs, command, reason):
    before = dump(clubs)
    with pytest.raises(Refusal, match=reason):
        clubs.run(command)
    assert dump(clubs) == before


def test_the_limit_sends_newcomers_to_the_reserves_and_refuses_a_call_up(clubs):
    clubs.run(SetHouseRule("active_limit", 3))
    clubs.run(Trade(1, ids(clubs, ROSA), 2, ids(clubs, ABE, VI)))
    clubs.run(players.AddPlayer(1, "Quill Dapple"))
    clubs.run(teams.GeneratePlayers(1, 2))
    import_text(clubs, "Team,Name\nHerons,Gus Quickstep\n")
    assert statuses(clubs, 1) == {"active": 3, "reserve": 5}
    with pytest.raises(Refusal, match="Herons may have 3 active players, so there is no room for Vi Zephyr"):
        clubs.run(moves.ChangeList(ids(clubs, VI), "active"))


def test_every_way_in_and_out_is_kept_but_not_the_first_filling(clubs):
    clubs.run(players.AddPlayer(1, "Quill Dapple"))
    clubs.run(AddTeam("Owls", players=2))
    assert told(clubs) == []
    advance(clubs, 1)
    rosa = id_of(clubs, ROSA)
    clubs.run(players.AddPlayer(1, "Gus Quickstep"))
    clubs.run(teams.GeneratePlayers(1))
    import_text(clubs, "Team,Name\nHerons,Jun Gadfly\nHerons,Gus Quickstep\n")
    clubs.run(moves.ChangeList((rosa,), "reserve"))
    clubs.run(moves.ChangeList((rosa,), "active"))
    clubs.run(players.Release(rosa))
    clubs.run(players.MoveToTeam(rosa, 2))
    clubs.run(players.Release(rosa, retires=True))
    clubs.run(moves.RemovePlayers(ids(clubs, DELL)))
    clubs.run(teams.RemoveTeam(3))
    rows = table(clubs, "transactions")
    assert [(row["kind"], row["from_team"], row["to_team"]) for row in rows] == [
        *[("joined", None, "Herons")] * 3,
        ("sent_down", "Herons", "Herons"),
        ("called_up", "Herons", "Herons"),
        ("released", "Herons", None),
        ("signed", None, "Foxes"),
        ("retired", "Foxes", None),
        ("removed", "Herons", None),
        *[("removed", "Owls", None)] * 2,
    ]
    assert told(clubs, team_id=2) == ["Foxes sign Rosa Pinwheel (SS).", "Foxes see Rosa Pinwheel (SS) retire."]
    assert "Herons remove Dell Oxbow (C)." in told(clubs)
    last = table(clubs, "players")[-1]
    (rosa,) = [player for player in clubs.store.players.all() if player.name == ROSA]
    keys = ("team", "name", "status", "born", "seasons")
    assert [last[key] for key in keys] == [None, ROSA, "retired", rosa.born.isoformat(), 0]
    assert last["age"] == (clubs.store.campaign.today - rosa.born).days // 365.25


def test_a_past_season_keeps_its_names_and_this_one_follows_a_rename(clubs):
    rosa = id_of(clubs, ROSA)
    clubs.run(players.MoveToTeam(rosa, 2))
    clubs.run(seasons.NextSeason(date(2029, 4, 1)))
    clubs.run(players.MoveToTeam(rosa, 1))
    clubs.run(players.EditPlayer(rosa, "name", "Rosa Dovetail"))
    clubs.run(teams.EditTeam(2, "Vixens", at_table=False))
    assert told(clubs) == ["Herons send Rosa Pinwheel (SS) to Foxes.", "Vixens send Rosa Dovetail (SS) to Herons."]
    assert [row["name"] for row in json.loads(exporting.export(clubs.store, "transactions", "json", 1))] == [ROSA]


def test_removal_releases_those_whom_the_records_need(new):
    runner = new(teams=2, games=2)
    advance(runner, 1)
    played = {line.player_id for line in runner.store.boxes.all()[0].lines if line.team_id == 1}
    done = runner.run(moves.RemovePlayers(tuple(player.id for player in runner.store.players.of(1))))
    assert played <= {player.id for player in runner.store.players.free_agents()} < set(range(1, 26))
    assert len(done.said) == 2 and done.said[1].endswith("released, not removed.")
    assert checking.problems(runner.store) == []
    assert Counter(row["seasons"] for row in table(runner, "players") if not row["team"])[1] == len(played)
    with pytest.raises(Refusal, match="cannot be removed"):
        runner.run(moves.RemovePlayers(tuple(played)))


def test_a_long_injury_offers_replacements_and_then_the_return(clubs):
    store = clubs.store
    rosa, abe, vi = ids(clubs, ROSA, ABE, VI)
    clubs.run(moves.ReleasePlayers((abe, vi, id_of(clubs, "Hob Brindle"))))
    better = clubs.run(moves.GenerateFreeAgent("SS")).result
    clubs.run(players.SetRank(better, "Hitting", 10))
    clubs.run(players.SetRank(better, "Power", 10))
    clubs.run(players.MoveToTeam(vi, 1))
    clubs.run(moves.ChangeList((vi,), "reserve"))
    sideline(clubs, id_of(clubs, DELL), move_rules.LONG_INJURY - 1)
    sideline(clubs, rosa, move_rules.LONG_INJURY)
    (offer,) = squad.injury_offers(store, 1)
    assert [choice.command.replacement_id for choice in offer.choices] == [vi, better, abe, None]
    assert squad.offers_for_today(store, 1) == []  # it has no game to come
    clubs.run(offer.choices[0].command)
    assert told(clubs)[-1] == "Herons put Rosa Pinwheel (SS) on the injured list, and call up Vi Zephyr (2B)."
    assert squad.injury_offers(store, 1) == []
    list(days.advance(clubs, move_rules.LONG_INJURY, as_suggested=False))
    (offer,) = squad.offers_for_today(store, 1)
    assert [choice.text for choice in offer.choices] == [f"Activate, and send {VI} down", f"Activate, and keep {VI}"]
    clubs.run(offer.choices[0].command)
    assert [store.players.get(player_id).status for player_id in (rosa, vi)] == ["active", "reserve"]
    assert store.players.get(rosa).starter


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_the_computer_keeps_its_clubs_whole_and_leaves_the_tables_alone(new, sport):
    runner = new(sport, teams=2, games=2)
    store = runner.store
    runner.run(teams.EditTeam(1, "Ours", at_table=True))
    runner.run(teams.EditTeam(2, "Theirs", at_table=False))
    with store.transaction():  # far off, so that only the injuries below happen
        for fixture in store.fixtures.all():
            store.fixtures.put(replace(fixture, day=fixture.day + timedelta(60)))
    ours, theirs = store.players.of(1), store.players.of(2)
    runner.run(players.EditPlayer(theirs[1].id, "played_by", "Sam"))
    for player in (ours[0], theirs[0], theirs[1]):
        sideline(runner, player.id, 15)
    advance(runner, 1)
    assert statuses(runner, 2) == {"active": len(theirs), "injured": 1}
    stand_in = cover.cover_for(store, theirs[0])
    assert stand_in.position == theirs[0].position
    sideline(runner, stand_in.id, None)
    advance(runner, 1)
    assert statuses(runner, 2) == {"active": len(theirs), "injured": 1}
    assert cover.cover_for(store, theirs[0]).id != stand_in.id
    advance(runner, 13)
    assert [sheet.player.id for sheet in sheets.sheets(store, 2)] == [player.id for player in theirs]
    assert statuses(runner, 2) == {"active": len(theirs)}
    assert store.players.of(1) == ours
    assert checking.problems(store) == []


def test_the_computer_keeps_to_the_limit_and_makes_no_moves_in_an_upgraded_campaign(new):
    runner = new(teams=2)
    runner.run(teams.EditTeam(2, "Theirs", at_table=False))
    runner.run(SetHouseRule("active_limit", 22))
    runner.run(SetHouseRule("computer_moves", HouseRules().computer_moves))  # as it is read from format 1
    advance(runner, 1)
    assert statuses(runner, 2) == {"active": 25}
    runner.run(SetHouseRule("computer_moves", True))
    advance(runner, 1)
    assert statuses(runner, 2) == {"active": 22, "reserve": 3}


def test_player_characters_lead_the_roster_and_shared_numbers_are_found(herons):
    rosa, dell, ines = ids(herons, ROSA, DELL, INES)
    herons.run(players.EditPlayer(ines, "played_by", "Sam"))
    assert [sheet.player.id for sheet in roster.listed(herons.store, "team", 1)] == [ines, rosa, dell]
    assert roster.shared_numbers(herons.store.players.all()) == {}  # 00 is not 0
    herons.run(players.EditPlayer(dell, "number", "12"))
    assert roster.shared_numbers(herons.store.players.all())[rosa] == "Number 12 is also worn by Dell Oxbow."
