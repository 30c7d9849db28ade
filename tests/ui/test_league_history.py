"""The History screen, the champion on Today, and the yearbook."""

import pytest
from pypdf import PdfReader

from sideline.services.calendar.days import NextDay
from sideline.services.calendar.seasons import StartPlayoffs
from sideline.services.reports.championship import championship
from sideline_ui.cli.main import main


def play_out(runner):
    while runner.store.fixtures.any_unplayed():
        runner.run_at_once(NextDay((), as_suggested=True, plays_own=True))


@pytest.fixture
def crowned(new):
    runner = new(teams=4, games=2)
    play_out(runner)
    runner.run_at_once(StartPlayoffs(4, 1))
    play_out(runner)
    return runner


def test_a_championship_is_shown_honoured_and_printed(crowned, open_window, tmp_path):
    won = championship(crowned.store, 1)
    app = open_window(crowned)
    card = app.screens["today"].champion
    assert (card.isVisible(), card.team.whole, len(card.road.shown)) == (True, won.team, 2)
    app.click(card.decider)
    assert app.dialog
    app.dialog.reject()
    history = app.go("history")
    assert [len(boxes) for boxes in history.champions.tree.rounds] == [2, 1]

    app.click("Awards")
    app.click("Give the suggested awards")
    line = history.awards.lines.shown[0]
    other = crowned.store.players.get(100)
    app.click(line.change)
    app.pick("Winner", other.name)
    app.click("Give it")
    assert (line.name.whole, line.suggested.isVisible()) == (other.name, False)
    app.click("Add an award…")
    app.click("Give it")
    assert "name" in app.dialog.notice.text()
    app.fill("Award", "<b>Heart</b> & soul")
    app.click("Give it")
    assert history.awards.lines.shown[-1].title.whole == "<B>HEART</B> & SOUL"

    app.click("Hall of fame")
    app.click("Induct anyone…")
    app.pick("Player", other.name)
    app.click("Induct")
    assert history.hall.members.shown[0].honours.text().startswith(("Most valuable player", "Champion"))
    app.click("Clubs")
    assert history.clubs.clubs.lines[0][::2] == [won.team, "1"]
    app.click("Records")
    app.click(history.records.lines["season"].shown[0].holder)
    assert app.screens["player"].isVisible()

    out = tmp_path / "yearbook.pdf"
    assert main(["print", str(crowned.store.path), "yearbook", "-o", str(out)]) == 0
    text = " ".join(page.extract_text() for page in PdfReader(out).pages)
    for words in (won.team, won.stars[0].line, other.name, "<B>HEART</B>", "HALL OF FAME", "Widest win", "1.000"):
        assert words in " ".join(text.split())
    assert main(["print", str(crowned.store.path), "yearbook", "-o", str(out), "--season", "2"]) == 1


@pytest.mark.parametrize(("sport", "teams"), [("baseball", 0), ("tlachtli", 2)])
def test_an_empty_history_says_what_will_come(new, open_window, tmp_path, sport, teams):
    runner = new(sport, teams=teams)
    app = open_window(runner)
    history = app.go("history")
    assert "will stand here" in history.champions.why_none.text()
    app.click("Awards")
    assert "will suggest a most valuable player" in history.awards.advice.text()
    app.click("Records")
    assert all(label.isVisible() for label in history.records.to_come.values())
    app.click("Hall of fame")
    assert history.hall.empty.isVisible()
    app.click("Clubs")
    assert len(history.clubs.clubs.lines) == teams
    assert main(["print", str(runner.store.path), "yearbook", "-o", str(tmp_path / "yearbook.pdf")]) == 0
