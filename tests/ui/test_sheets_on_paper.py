import pytest
from pypdf import PdfReader

from helpers import injure
from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.services.league import players, settings
from sideline_ui.paper import job, kit


@pytest.fixture
def printed(qapp, tmp_path):
    def pages(runner, player_id=None, paper=None):
        job.save_pdf(
            job.job_of(*kit.choose(kit.Wanted(runner.store, None, player_id), "sheets"), paper), tmp_path / "out.pdf"
        )
        return PdfReader(tmp_path / "out.pdf").pages

    return pages


def words(page):
    return " ".join(page.extract_text().split())


def test_a_sheet_holds_the_players_current_figures_as_real_text(herons, printed):
    injure(herons, "Rosa Pinwheel", "AGY", 15)
    injure(herons, "Rosa Pinwheel", "AGY", 20, 3)
    (page,) = printed(herons, player_id=1)
    for expected in (
        "Rosa Pinwheel",
        "Herons · Shortstop",
        "base 13",
        "3 dice at 12",
        "1–12 unhurt",
        "back 3 March 2028",
    ):
        assert expected in words(page)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_an_ordinary_player_takes_one_page_even_when_battered(new, printed, sport, paper, size):
    runner = new(sport, teams=2, players=6)
    runner.run(players.EditPlayer(1, "notes", "Leads off.\nHates the wall.\nOwes the coach a favour."))
    for dice in ((19,),) * 5 + ((20, 3),):
        injure(runner, runner.store.players.get(1).name, "AGY", *dice)
    pages = printed(runner, paper=paper)
    assert len(pages) == 12
    assert (pages[0].mediabox.width, pages[0].mediabox.height) == size


def test_long_text_goes_on_to_more_pages_and_none_is_lost(herons, printed):
    herons.run(players.EditPlayer(1, "notes", " ".join(f"word{index}" for index in range(2000))))
    herons.run(players.EditPlayer(1, "name", "<b>Griffin</b> & " + "W" * 180))
    for index in range(45):
        herons.run(settings.AddSkill(f"Knack {index}", "AGY"))
    text = "".join(words(page).replace(" ", "") for page in printed(herons, player_id=1))
    assert text.count("word") == 2000
    assert text.count("Knack") == 45
    assert "<b>Griffin</b>&" + "W" * 180 in text


def test_a_cancelled_pdf_leaves_the_old_file(herons, qapp, tmp_path):
    (path := tmp_path / "out.pdf").write_text("old")
    sheets = job.job_of(*kit.choose(kit.Wanted(herons.store), "sheets"))
    with pytest.raises(Refusal, match="cancelled"), pulse.listening(lambda share: (share or 0) < 0.5):
        job.save_pdf(sheets, path)
    assert path.read_text() == "old"
    assert not list(tmp_path.glob("*.part"))
