"""The league site's pages: as files, and in a real browser."""

import re
import shutil
from contextlib import closing
from datetime import date

import pytest
from selenium.webdriver import ActionChains, Keys

from browser import LAPTOP, PHONE
from published import (
    GM_NOTE,
    JOURNAL_NOTE,
    MARKUP,
    ROSTER_NOTE,
    TEAMS,
    crawl,
    files_of,
    links_in,
    make_awkward,
    pages_of,
    words_of,
)
from sideline.rules.baseball import play_by_play
from sideline.services.files import campaigns
from sideline.services.files.site.publishing import publish
from sideline.services.reports import standings
from sideline.services.reports.box_score import box_score
from sideline.services.reports.leaders import leaders
from sideline.services.reports.player_history import career
from sideline.services.sports.baseball import kept_games


@pytest.fixture(scope="module", params=["baseball", "tlachtli"])
def league(request, tmp_path_factory, made_once):
    """An awkward league's store, and its site with the journal."""
    folder = tmp_path_factory.mktemp("site")
    path = folder / "league.sideline"

    def make():
        players = 14 if request.param == "baseball" else 5
        options = {"teams": 3, "players": players, "games": 4, "seed": 1}
        campaigns.create(path, request.param, name=MARKUP, start=date(2028, 4, 1), **options)
        runner = campaigns.open_campaign(path, seed=1)
        with closing(runner.store):
            make_awkward(runner)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIDELINE_HOME", str(folder / "home"))
        made_once(f"awkward {request.param}", path, make)
        publish(path, folder / "site", with_journal=True)
        store = campaigns.open_campaign(path, to_view=True).store
    with closing(store):
        yield store, folder / "site"
    shutil.rmtree(folder)


def test_every_link_works_and_everything_has_a_page_that_can_be_reached(league):
    store, site = league
    reached = crawl(site)
    assert reached == set(files_of(site)) - {"sideline-site.json"}
    assert {player.status for player in store.players.all()} >= {"active", "free_agent", "retired"}
    assert {f"players/{player.id}.html" for player in store.players.all()} <= reached
    assert {f"games/{game.id}.html" for game in store.fixtures.all() if game.is_played} <= reached
    assert {"teams/3.html", "portraits/1.png", "season-1/player-1.html", "careers/leaders.html"} <= reached


def test_a_users_text_stays_text(league):
    _, site = league
    for address, data in files_of(site).items():
        assert re.fullmatch(r"[a-z0-9/-]+\.\w+", address)
        assert address.endswith(".json") or b"<img src=x" not in data, address
    pages = pages_of(site)
    assert not [address for address, page in pages.items() if "&amp;lt;" in page]  # escaped twice
    assert f"<b>& · {MARKUP} 1" in words_of(pages["players/1.html"])
    assert f"Played by {MARKUP}" in words_of(pages["index.html"])
    assert TEAMS[0] in words_of(pages["season-1/standings.html"])


def test_private_notes_are_in_no_byte_and_the_journal_only_if_asked(league, tmp_path):
    store, site = league

    def holding(folder, marker):
        return sorted(address for address, data in files_of(folder).items() if marker.encode() in data)

    assert holding(site, JOURNAL_NOTE) == ["players/1.html", "players/2.html", "players/3.html"]
    assert holding(site, ROSTER_NOTE) == holding(site, GM_NOTE) == []
    again = shutil.copytree(site, tmp_path / "site")
    publish(store.path, again)
    assert holding(again, JOURNAL_NOTE) == holding(again, ROSTER_NOTE) == holding(again, GM_NOTE) == []


def test_the_pages_give_the_reports_figures(league):
    store, site = league
    pages = {address: words_of(page) for address, page in pages_of(site).items()}
    table = standings.standings(store, 1)
    for row in table.rows:
        assert f"{row.team} {' '.join(table.figures(row))}" in pages["season-1/standings.html"]
    for stat_table in store.campaign.sport.tables:
        for row in leaders(store, 1).rows_of(stat_table):
            figures = " ".join(stat_table.entry(measure, row.figures).text for measure in stat_table.columns)
            assert f"{row.name} {row.team} {figures}" in pages[f"season-1/{stat_table.key}.html"]
            # This store has not read ahead, as publishing does.
            season, *_ = career(store, row.player.id).rows
            measures = stat_table.measures(stat_table.career_keys)
            figures = " ".join(stat_table.entry(measure, season.figures).text for measure in measures)
            assert f"2028 {row.team} {figures}" in pages[f"players/{row.player.id}.html"]


def test_a_game_links_everyone_in_it_and_tells_its_scoring(league):
    store, site = league
    pages = pages_of(site)
    for fixture in (game for game in store.fixtures.all() if game.is_played):
        address = f"games/{fixture.id}.html"
        lines = [line for table in box_score(store, fixture).tables for line in table.lines if line.player_id > 0]
        assert {f"players/{line.player_id}.html" for line in lines} <= links_in(address, pages[address])
        scoring = pages[address].partition('class="plays scoring"')[2].partition("</ol>")[0]
        scores = re.findall(r"<b>(\d+)\D+(\d+)</b>", scoring) or [(0, 0)]
        assert tuple(map(int, scores[-1])) == (fixture.away_score, fixture.home_score)
        assert ("Play by play" in pages[address]) == (1 in fixture.teams or fixture.is_playoff)
        if game := kept_games.find(store, kept_games.GameRef(fixture.id)):
            rows = [row for half in play_by_play.half_innings(game) for row in half.rows if row.score]
            assert [play[2:] for play in play_by_play.scoring_plays(game)] == [(row.text, row.score) for row in rows]


def test_a_page_of_each_kind_is_sound_on_a_phone_and_a_laptop(league, browser):
    store, site = league
    table = store.campaign.sport.tables[0].key
    final = store.fixtures.playoffs_of(1)[0]
    addresses = [f"games/{final.id}", "players/1"]
    if store.campaign.sport_key == "baseball":  # the rest are drawn alike for any sport
        addresses += ["index", "teams/2", "players/index", "teams/index", "history/index", "season-2/injuries"]
        names = ("standings", "schedule", "leaders", "moves", "team-1", "player-1", table)
        addresses += [f"season-1/{name}" for name in names]
    for address in addresses:
        browser.open(site / f"{address}.html", PHONE)
        browser.driver.execute_script("document.querySelectorAll('details').forEach((each) => each.open = true)")
        assert browser.faults() == [], address
        browser.become(LAPTOP, "light")
        assert browser.faults() == [], address


def test_tables_sort_by_real_values_from_the_keyboard(league, browser):
    store, site = league
    driver = browser.driver
    table = store.campaign.sport.tables[-1]
    report = leaders(store, 1)
    browser.open(site / f"season-1/{table.key}.html", LAPTOP)

    def names_after_sorting_by(measure):
        heading = driver.find_element("css selector", f'th[title="{measure.meaning}"] button')
        driver.execute_script("arguments[0].focus()", heading)
        ActionChains(driver).send_keys(Keys.ENTER).perform()
        rows = "document.querySelector('tbody').rows"
        return driver.execute_script(f"return Array.from({rows}, (row) => row.cells[0].textContent)")

    rows = {row.name: row for row in report.rows_of(table)}
    # A rate has those who do not qualify after the rest, and innings are not decimals.
    for measure in (measure for measure in table.columns if measure.write is not str):
        order = [report.order(table, measure, rows[name]) for name in names_after_sorting_by(measure)]
        assert len(order) == len(rows)
        assert order == sorted(order), measure.key
    count = table.measure(table.boards[2].key if table.key == "pitching" else table.sorted_by)
    for is_falling in (True, False):
        values = [table.value(count, rows[name].figures) for name in names_after_sorting_by(count)]
        assert values == sorted(values, reverse=is_falling)
        assert len(set(values)) > 1
    assert browser.faults() == []


@pytest.mark.parametrize("league", ["baseball"], indirect=True)
def test_a_long_table_can_be_searched(league, browser):
    store, site = league
    browser.open(site / "players/index.html")
    browser.driver.find_element("css selector", "input").send_keys("RETIRED")
    shown = browser.driver.find_elements("css selector", "tbody tr:not([hidden])")
    assert len(shown) == sum(player.retired for player in store.players.all()) > 0
