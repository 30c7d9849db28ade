import pytest
from pypdf import PdfReader

from helpers import DAY, injure, tiny_png
from sideline.rules.statistics import GAMES, Figures
from sideline.services.calendar import days, seasons
from sideline.services.league import awards, careers, notes, players, portraits, settings
from sideline.services.reports import biographies
from sideline.services.reports.biographies import Biographies, CareerSummary, Stay
from sideline_ui.paper import job, kit


@pytest.fixture
def printed(qapp, tmp_path):
    def pages(runner, player_id=1, kind="sheets"):
        chosen = kit.choose(kit.Wanted(runner.store, None, player_id), kind)
        job.save_pdf(job.job_of(*chosen, "letter"), tmp_path / "out.pdf")
        return PdfReader(tmp_path / "out.pdf").pages

    return pages


def words(page):
    return " ".join(page.extract_text().split())


def long_career(sport, how_many):
    stays = [
        Stay(season, "Owls" if season > 2 else "Foxes", Figures([(frozenset(), {GAMES: season})]))
        for season in range(1, how_many + 1)
    ]
    return CareerSummary("Career", sport.tables[0], stays, {stay.season: str(2000 + stay.season) for stay in stays})


def test_a_sheet_has_age_honours_and_open_notes_but_never_the_gms(herons, printed):
    herons.run(settings.SetHouseRule("careers", True))
    herons.run(careers.SetAge(1, 27))
    herons.run(awards.GiveAward(1, "Golden Whistle", 1))
    herons.run(notes.AddNote(1, DAY, "Promised a home run."))
    herons.run(notes.AddNote(1, DAY, "Secretly a spy.", is_gm_only=True))
    (page,) = printed(herons)
    for expected in ("Age 27, Prime · Standard rating", "Golden Whistle 2028", "Promised a home run."):
        assert expected in words(page)
    assert "spy" not in words(page)
    herons.run(settings.SetHouseRule("careers", False))
    text = words(printed(herons)[0])
    assert "Age 27" in text and "Prime" not in text and "Standard" not in text


@pytest.mark.parametrize(
    ("most", "expected"),
    [
        (9, [("2001", 1), ("2002", 2), ("2003", 3), ("2004", 4), ("Career", 10)]),
        (5, [("2001", 1), ("2002", 2), ("2003", 3), ("2004", 4), ("Career", 10)]),
        (3, [("2001–2003", 6), ("2004", 4), ("Career", 10)]),
        (2, [("2001–2004", 10)]),
    ],
)
def test_early_seasons_are_added_together_to_fit(herons, most, expected):
    lines = long_career(herons.store.campaign.sport, 4).lines(most)
    assert [(line.seasons, line.figures[GAMES]) for line in lines] == expected


@pytest.mark.parametrize(("sport", "injuries"), [("baseball", 0), ("tlachtli", 0), ("tlachtli", 9)])
def test_twenty_seasons_with_many_honours_and_notes_take_one_page(new, printed, monkeypatch, sport, injuries):
    runner = new(sport, teams=2, players=1)
    monkeypatch.setattr(Biographies, "career", lambda *_: long_career(runner.store.campaign.sport, 20))
    runner.run(players.EditPlayer(1, "notes", "Leads off."))
    for _ in range(injuries):
        injure(runner, runner.store.players.get(1).name, "AGY", 19)
    for index in range(15):
        runner.run(awards.GiveAward(1, f"Prize {index}", 1))
        runner.run(notes.AddNote(1, DAY, f"Note {index}"))
    (page,) = printed(runner)
    for expected in ("2001–", "2020", " 210", "Prize 0", "OF 15", "Leads off."):
        assert expected in words(page)


def test_a_whole_league_read_at_once_says_what_each_player_read_alone_does(new):
    runner = new("baseball", teams=2, games=2)
    list(days.advance(runner, 5, as_suggested=True, plays="all"))
    runner.run(seasons.StartPlayoffs(2, 1))
    list(days.advance(runner, 5, as_suggested=True, plays="all"))
    runner.run(players.MoveToTeam(1, 2))
    runner.run(players.MoveToTeam(30, 1))
    alone = Biographies(runner.store)
    together = Biographies(runner.store, 500)
    everyone = runner.store.players.all()
    assert [together.honours(player) for player in everyone] == [alone.honours(player) for player in everyone]
    assert [together.career(player) for player in everyone] == [alone.career(player) for player in everyone]
    lines = [line for player in everyone for line in together.other_lines(player, together.career(player))]
    assert any(line.startswith("Batting, playoffs: ") for line in lines)
    assert any(line.title == "Champion" for player in everyone for line in together.honours(player))


@pytest.mark.parametrize("kind", ["sheets", "cards"])
def test_a_long_run_has_portraits_only_for_the_tables_own(herons, printed, monkeypatch, kind):
    def portraits_printed():
        return sum(len(page["/Resources"].get("/XObject", ())) for page in printed(herons, None, kind))

    assert portraits_printed() == 3
    monkeypatch.setattr(biographies, "MOST_DRAWN_FACES", 2)
    assert portraits_printed() == 0
    herons.run(players.EditPlayer(1, "played_by", "Sam"))
    herons.run(portraits.SetPortrait(2, 2, tiny_png(1)))
    assert portraits_printed() == 2
