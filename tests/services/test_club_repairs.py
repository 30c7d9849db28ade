"""A plan after players leave or a campaign is upgraded, and what is offered about a long injury."""

import shutil
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from sideline.rules.baseball import plan_edits
from sideline.rules.baseball.game import Game, Spot
from sideline.rules.injuries import Injury
from sideline.services.league import cover
from sideline.services.league.injuries import ClearInjury, SaveInjury
from sideline.services.league.moves import ReleasePlayers
from sideline.services.reports import squad
from sideline.services.sports.baseball import club_rows, clubs
from sideline.services.sports.baseball.plans import SavePlan
from sideline.services.sports.trades import Trade

RELEASED = Path(__file__).parents[1] / "store" / "formats" / "baseball-1.sideline"


def saved_plan(league):
    plan = clubs.club(league.store, 1).plan
    league.run(SavePlan(1, plan))
    return plan


def sideline_for_a_month(league, player_id):
    today = league.store.campaign.today
    league.run(SaveInjury(Injury(player_id, "serious", today, back_on=today + timedelta(30))))


def test_mending_a_rotation_takes_a_newcomer_and_long_relief_but_no_other_reliever(new):
    league = new(teams=2, games=6)
    plan = saved_plan(league)
    newcomer = clubs.club(league.store, 2).plan.rotation[0]
    league.run(Trade(1, plan.rotation[1:2], 2, (newcomer,)))
    league.run(ReleasePlayers(plan.rotation[2:]))
    mended = plan_edits.mended(clubs.club(league.store, 1), league.store.campaign.house_rules)
    assert mended.rotation == (plan.rotation[0], newcomer, plan.bullpen[-1].player_id)
    assert mended.bullpen == plan.bullpen[:-1]


def test_a_replacement_who_becomes_a_regular_is_not_shown_as_next_in(new):
    league = new(teams=2, games=6)
    plan = saved_plan(league)
    position = plan.with_dh[0].position
    order = (Spot(plan.replacements[position], position), *plan.with_dh[1:])
    rows = club_rows.hitter_rows(club_rows.next_game_squad(league.store, 1), order, True, {})
    assert rows[0].next_in == ""
    assert any(row.next_in for row in rows)


def test_an_upgraded_team_keeps_its_last_batting_order(tmp_path, reopen):
    store = reopen(Path(shutil.copy(RELEASED, tmp_path))).store
    (game,) = store.games.newest(Game)
    own = [side for side in game.sides if store.teams.get(side.team_id).at_table]
    assert own
    for side in own:
        club = clubs.club(store, side.team_id)
        assert club.is_saved
        assert club.plan.order(len(side.opening) > 9) == plan_edits.order_of(side.opening)
    assert not any(clubs.club(store, team.id).is_saved for team in store.teams.all() if not team.at_table)


def test_an_offer_is_turned_down_until_the_next_long_injury(new, reopen):
    league = new(teams=2, games=6)
    sideline_for_a_month(league, 1)
    (offer,) = squad.injury_offers(league.store, 1)
    league.run(offer.dismissal)
    assert squad.injury_offers(reopen(league.store.path).store, 1) == []
    league.undo()
    assert squad.injury_offers(league.store, 1) == [offer]
    league.redo()
    league.run(ClearInjury(league.store.injuries.of_player(1)[0].id))
    sideline_for_a_month(league, 1)
    assert squad.injury_offers(league.store, 1) == [offer]


def test_a_replacement_who_has_won_a_place_is_kept_by_default(new):
    league = new(teams=2, games=6)
    plan = saved_plan(league)
    regular, other, *rest = plan.with_dh
    sideline_for_a_month(league, regular.player_id)
    league.run(cover.ReplaceInjured(regular.player_id))
    signed = cover.cover_for(league.store, league.store.players.get(regular.player_id))
    league.run(SavePlan(1, replace(plan, with_dh=(regular, Spot(signed.id, other.position), *rest))))
    league.run(ClearInjury(league.store.injuries.of_player(regular.player_id)[0].id))
    (offer,) = squad.injury_offers(league.store, 1)
    assert offer.choices[0].text == f"Activate, and keep {signed.name}"
