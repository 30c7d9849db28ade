from collections import defaultdict
from itertools import combinations

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF

from diamond import two_teams
from helpers import start_a_game
from sideline.rules.baseball.scoresheet import scoresheets
from sideline.rules.traits import Trait
from sideline.services.calendar.scores import AutoPlayGames
from sideline.services.files import campaigns
from sideline.services.league import players, settings, teams
from sideline.services.league.injuries import CheckEnd
from sideline.services.sports.baseball import ballpark, scoring
from sideline.services.sports.tlachtli import match
from sideline_ui import theme
from sideline_ui.cli.main import main
from sideline_ui.paper import job, kit, page, typography

NAME = "Wolfeschlegel Иван Montgomery-Featherstonehaugh de la Peñasco"
NOTE = " ".join(f"note{index}" for index in range(270))
TRAITS = tuple(Trait(f"Exceedingly stubborn{letter}", 1) for letter in "ABCDEFG")


@pytest.fixture(scope="module", params=["baseball", "tlachtli"])
def league(request, tmp_path_factory, qapp):
    """With an auto-played game, one at the table, and a player who strains every page."""
    path = tmp_path_factory.mktemp("kit") / "league.sideline"
    campaigns.create(path, request.param, teams=2, games=4, seed=1, name="League " * 28)
    runner = campaigns.open_campaign(path, seed=1)
    for command in (
        teams.EditTeam(1, "The Exceedingly Long-Winded Herons of the Upper River Valley", True),
        players.EditPlayer(2, "name", NAME),
        players.EditPlayer(2, "notes", NOTE),
        players.SetTraits(2, TRAITS),
        AutoPlayGames(),
    ):
        runner.run_at_once(command)
    start_a_game(runner)
    runner.run_at_once(scoring.AutoPlay("game") if request.param == "baseball" else match.PlayToTheEnd())
    for index in range(12):
        runner.run_at_once(CheckEnd(2, "AGY", cause=f"cause{index}x"), ("19",))
    runner.store.lock.release()
    yield runner
    runner.store.close()


def pdf(runner, key, path, paper="a4", player_id=None):
    printed = job.save_pdf(job.job_of(*kit.choose(kit.Wanted(runner.store, 1, player_id), key), paper), path)
    pages = PdfReader(path).pages
    assert printed == (len(pages), "")
    return pages


def text_of(pages):
    return "".join("".join(each.extract_text().split()) for each in pages)


@pytest.mark.parametrize("size", [(595, 842), (612, 792)], ids=["a4", "letter"])
def test_no_text_leaves_its_page_or_overlaps_other_text(league, size, monkeypatch):
    written, pages, write = defaultdict(list), {}, page.Page.text

    def note(self, x, top, text, style, align="left"):
        width, pages[id(self)] = typography.width_of(text, style), self
        area = QRectF(x - page.SHIFT[align] * width, top + 0.25 * style.size, width, 0.8 * style.size)
        written[id(self)] += [(area, text)] * bool(text)
        write(self, x, top, text, style, align)

    monkeypatch.setattr(page.Page, "text", note)
    for key, kind in kit.kinds(league.store.campaign.sport).items():
        for document in list(kind.documents(kit.Wanted(league.store, 1)))[: 0 if key == "pack" else 2]:
            document.pages(*size)
    assert len(written) > 15
    for key, texts in written.items():
        paper = QRectF(0, 0, pages[key].width, pages[key].height).adjusted(5, 5, -5, -5)
        assert [text for area, text in texts if not paper.contains(area)] == []
        assert [(one[1], other[1]) for one, other in combinations(texts, 2) if one[0].intersects(other[0])] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_word_of_an_overloaded_player_is_lost(league, tmp_path, paper):
    causes, traits = [f"cause{index}x" for index in range(12)], [each.name.split()[1] for each in TRAITS]
    names = NAME.replace("-", " ").split()
    for key, words in {
        "sheets": [*names, *traits, *causes, *NOTE.split()],
        "cards": names + traits,
        "roster": names + traits,
        "injuries": names + causes,
        "lineup": names,
    }.items():
        text = text_of(pdf(league, key, tmp_path / "out.pdf", paper, player_id=2))
        assert [word for word in words if word not in text] == [], key


def test_every_kind_prints_from_the_command_line(league, tmp_path, capsys):
    has_court = league.store.campaign.sport_key == "tlachtli"
    for words in (
        *("cards", "roster", "injuries", "lineup", "scoresheet", "reference", "standings"),
        *("scoresheet --blank", "sheets --blank", "pack", "cards --player " + NAME.replace(" ", "\xa0")),
        *(["court --court short\xa0court".replace("\xa0", "\t"), "court --tiled"] * has_court),
    ):
        flags = [word.replace("\t", " ") for word in words.split(" ")]
        assert main(["print", str(league.store.path), *flags, "-o", str(tmp_path / "out.pdf")]) == 0, (
            capsys.readouterr()
        )
        assert str(league.store.campaign.today.year) in PdfReader(tmp_path / "out.pdf").pages[0].extract_text()
    assert main(["print", str(league.store.path), "court", "-o", str(tmp_path / "out.pdf")]) == (not has_court)


def test_the_theme_does_not_reach_the_paper(league, tmp_path, qapp):
    drawn = []
    for look in ("dark", "light"):
        theme.apply(qapp, look)
        drawn.append([each.get_contents().get_data() for each in pdf(league, "pack", tmp_path / "out.pdf")])
    assert drawn[0] == drawn[1]


def test_nine_cards_to_a_page(new, qapp, tmp_path):
    pages = pdf(new(teams=1, players=19), "cards", tmp_path / "out.pdf", "letter")
    assert [each.extract_text().count("Challenges") for each in pages] == [9, 9, 1]


@pytest.mark.parametrize(("sport", "sides"), [("baseball", 1), ("tlachtli", 2)])
def test_the_reference_is_one_sheet_with_this_campaigns_rules(new, qapp, tmp_path, sport, sides):
    runner = new(sport)
    assert "twochallenges" in text_of(pdf(runner, "reference", tmp_path / "out.pdf"))
    runner.run(settings.SetHouseRule("challenges", 3))
    runner.run(settings.SetHouseRule("sideline_19", "120"))
    text = text_of(pages := pdf(runner, "reference", tmp_path / "out.pdf", "letter"))
    assert len(pages) == sides
    assert "★Challengesagame:3." in text
    assert "19:120days" in text
    assert "twochallenges" not in text


def test_the_tiles_hold_every_hex_of_the_court(new, qapp, tmp_path):
    runner = new("tlachtli")
    one, tiles = (pdf(runner, key, tmp_path / f"{key}.pdf") for key in ("court", "tiled court"))
    numbers = [
        {word for each in pages for word in each.extract_text().split() if word.isdigit() and len(word) == 4}
        for pages in (one, tiles)
    ]
    assert (len(one), len(numbers[0] - {"2028"})) == (1, 315)
    assert numbers[0] == numbers[1]
    assert len(tiles) == 11  # a twelfth would hold only hexes that its neighbour has


def test_a_letter_that_no_font_has_is_named(herons, qapp, tmp_path):
    herons.run(players.EditPlayer(1, "name", "Inés \U0010fffd\U000187f7"))
    chosen = job.job_of(*kit.choose(kit.Wanted(herons.store), "cards"))
    warning = job.save_pdf(chosen, tmp_path / "out.pdf").warning
    assert "U+187F7" in warning
    assert "é" not in warning


def test_the_scoresheet_follows_each_runner_round_the_bases(new):
    start_a_game(runner := two_teams(new()))
    for kind in ("walk", "strikeout", "double", "home_run", "fly_out", "single", "strikeout"):
        runner.run_at_once(scoring.EnterResult(kind))
    runner.run_at_once(scoring.AcceptPlay())
    marks = [("BB", 4, 0), ("K", 0, 1), ("2B", 4, 0), ("HR", 4, 0), ("F", 0, 2), ("1B", 1, 0), ("K", 0, 3)]
    away, _ = scoresheets(ballpark.last_game(runner.store))
    assert [(box.mark, box.reached, box.out) for box in away.boxes] == marks


def test_the_print_screen_previews_every_kind_and_opens_on_the_pack(new, open_window, tmp_path):
    app = open_window(new("tlachtli", teams=2, games=2))
    screen = app.go("print")
    app.will_choose_file(tmp_path / "pack.pdf")
    app.click("Save as PDF…")
    text = text_of(PdfReader(tmp_path / "pack.pdf").pages)
    assert all(part in text for part in ("Matchreport", "Lineupcard", "1403"))
    for (title,) in screen.kinds.lines:
        app.select(screen.kinds, title)
        assert bool(screen.preview.pages) == screen.save.isEnabled() == (title != "Filled match report")
