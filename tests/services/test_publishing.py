"""Publishing into a folder: what is replaced, what is refused, and what a failure leaves."""

import errno
import gc
import json
import re
import shutil
from pathlib import Path

import pytest

from published import crawl, files_of, pages_of, play, words_of
from sideline.rules.refusal import Refusal
from sideline.services.calendar.off_season.commands import FinishOffSeason
from sideline.services.calendar.scores import AutoPlayGames, EnterScore, ResetGame
from sideline.services.files.site.folder import MANIFEST
from sideline.services.files.site.grids import Grid
from sideline.services.files.site.publishing import publish
from sideline.services.league.players import EditPlayer, MoveToTeam
from sideline.services.league.teams import EditTeam
from sideline.services.sports.accounts import Account
from sideline_ui.cli.main import main
from system_limits import needs_links


@pytest.fixture
def league(new):
    """It stays open, as it would in the window. Its first game has a typed score."""
    runner = new("tlachtli", teams=2, players=3, games=2)
    runner.run_at_once(EnterScore(1, 3, 1))
    return runner


@pytest.fixture
def site(league, tmp_path):
    publish(league.store.path, tmp_path / "site")
    return tmp_path / "site"


def change(league):
    """Makes one page stale and most of the others different."""
    league.run_at_once(ResetGame(1))
    league.run_at_once(EditTeam(1, "Renamed", at_table=True))


def refusal_of(league, folder):
    before = files_of(folder.parent)
    with pytest.raises(Refusal) as refusal:
        publish(league.store.path, folder)
    assert files_of(folder.parent) == before
    return str(refusal.value)


def test_the_command_publishes_and_says_where(league, tmp_path, capsys):
    folder = tmp_path / "new" / "site"
    assert main(["publish", str(league.store.path), "-o", str(folder), "--journal"]) == 0
    assert capsys.readouterr().out == f"Published {len(pages_of(folder))} pages. Open {folder / 'index.html'}\n"
    assert "Only the score of this game was kept." in pages_of(folder)["games/1.html"]
    assert main(["publish", str(league.store.path), "-o", "-"]) == 1
    assert main(["publish", str(league.store.path), "-o", str(league.store.path)]) == 1
    assert "is not a folder" in capsys.readouterr().err


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_an_empty_campaign_has_a_site(new, tmp_path, sport):
    publish(new(sport).store.path, tmp_path / "site")
    assert "history/index.html" in crawl(tmp_path / "site")


def test_a_campaign_of_the_first_release_is_published_twice_and_not_changed(tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[1] / "released/rolls/block.sideline", tmp_path))
    before = path.read_bytes()
    for _ in range(2):
        publish(path, tmp_path / "site")
    assert "players/1.html" in crawl(tmp_path / "site")
    assert path.read_bytes() == before


def test_a_matchs_banner_has_its_teams_in_the_order_of_its_running_score(new, tmp_path):
    runner = new("tlachtli", teams=2, games=1)
    (fixture,) = runner.store.fixtures.all()
    runner.run_at_once(AutoPlayGames(fixture.id))
    publish(runner.store.path, tmp_path / "site")
    page = (tmp_path / "site" / "games" / f"{fixture.id}.html").read_text(encoding="utf-8")
    banner = re.findall(r"<small>(Home|Away).*?<b>(\d+)</b>", page)
    assert tuple(score for _, score in banner) == re.findall(r"(\d+) : (\d+)", page)[-1]
    assert dict(banner)["Home"] == str(runner.store.fixtures.get(fixture.id).home_score)


def test_addresses_outlast_renames_trades_corrections_and_new_seasons(league, site):
    before = set(pages_of(site))
    league.run_at_once(EditPlayer(1, "name", "Newly Named"))
    league.run_at_once(EditTeam(2, "Renamed", at_table=False))
    league.run_at_once(MoveToTeam(1, 2))
    league.run_at_once(EnterScore(1, 0, 9))
    play(league)
    league.run_at_once(FinishOffSeason(None, 2))
    league.run_at_once(EditTeam(2, "Renamed again", at_table=False))
    publish(league.store.path, site)
    pages = pages_of(site)
    assert 'to <a href="../teams/2.html">Renamed</a>' in pages["players/1.html"]
    assert before < set(pages)
    assert "<title>Newly Named" in pages["players/1.html"]
    assert "<title>Renamed again" in pages["teams/2.html"]
    assert " 9, " in words_of(pages["games/1.html"])
    assert "2028 season" in pages["season-1/standings.html"]


def test_publishing_again_gives_what_a_first_time_would_and_spares_unchanged_files(league, site, tmp_path):
    portrait = (site / "portraits/1.svg").stat()
    change(league)
    publish(league.store.path, site)
    publish(league.store.path, tmp_path / "fresh")
    assert files_of(site) == files_of(tmp_path / "fresh")
    assert not (site / "games").exists()
    assert (site / "portraits/1.svg").stat().st_ino == portrait.st_ino


def test_a_folder_that_holds_other_things_is_refused_with_their_names(league, site, tmp_path):
    (site / "players/999.html").write_text("Mine")
    (site / "photos").mkdir()
    assert "did not write: photos/ and players/999.html." in refusal_of(league, site)
    other = tmp_path / "other"
    other.mkdir()
    (other / "index.html").write_text("Mine")
    assert "did not write: index.html." in refusal_of(league, other)
    for number in range(7):
        (other / f"{number}.txt").touch()
    assert "4.txt and 3 more." in refusal_of(league, other)


def test_litter_and_what_hosting_needs_are_left_alone(league, site, tmp_path):
    names = (".DS_Store", "Thumbs.db", "desktop.ini", ".git/HEAD", "CNAME", ".nojekyll")
    for folder, extra in ((tmp_path / "first", ()), (site, ("games/.DS_Store",))):
        for name in (*names, *extra):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(name)
        publish(league.store.path, folder)
        assert all((folder / name).read_text() == name for name in (*names, *extra))


def test_another_campaigns_site_is_replaced_only_on_request(new, site, capsys):
    other = new("tlachtli")  # of the same name
    assert "the site of another campaign, Test League." in refusal_of(other, site)
    words = ["publish", str(other.store.path), "-o", str(site)]
    assert main(words) == 1
    assert "--replace" in capsys.readouterr().err
    assert main([*words, "--replace"]) == 0
    assert not (site / "portraits").exists()


def test_the_manifest_cannot_name_what_is_not_the_sites(league, site, tmp_path):
    outside = tmp_path / "outside.html"
    outside.write_text("Mine")
    manifest = json.loads((site / MANIFEST).read_text())
    manifest["files"] += ["../outside.html", str(outside), "games/../../outside.html", "diary.txt"]
    (site / MANIFEST).write_text(json.dumps(manifest))
    (site / "diary.txt").write_text("Mine")
    assert "diary.txt" in refusal_of(league, site)
    (site / "diary.txt").unlink()
    publish(league.store.path, site)
    assert outside.read_text() == "Mine"
    (site / MANIFEST).write_text("{")
    assert "is damaged" in refusal_of(league, site)


@pytest.mark.parametrize("name", ["games", "games/1.html", MANIFEST])
@needs_links
def test_a_link_in_the_folder_is_not_followed(league, site, tmp_path, name):
    (site / name).rename(tmp_path / "moved")
    (site / name).symlink_to(tmp_path / "moved")
    change(league)
    assert "did not write" in refusal_of(league, site)


def test_stop_and_a_full_disk_leave_the_folder_as_it_was(league, site, tmp_path, monkeypatch):
    def stop(share):
        if share > 0.9:
            raise KeyboardInterrupt

    def fill_up(share):
        if share > 0.5:
            monkeypatch.setattr(Path, "write_bytes", no_room)

    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    change(league)
    before = files_of(site)
    for folder in (site, tmp_path / "never"):
        with pytest.raises(KeyboardInterrupt):
            publish(league.store.path, folder, tick=stop)
    with pytest.raises(Refusal, match=r"cannot be written in .*: No space left on device"):
        publish(league.store.path, site, tick=fill_up)
    assert files_of(site) == before
    assert not (tmp_path / "never").exists()


def test_a_kill_at_any_moment_leaves_a_site_that_works_and_can_be_published_again(league, site, tmp_path, monkeypatch):
    """A copy of the folder, made just before a file is moved or removed, is what a kill would leave."""
    play(league)
    change(league)
    left = []

    def copying_first(change_a_file):
        def spy(*arguments):
            crawl(site)
            if len(left) < 2 or change_a_file.__name__ == "unlink":
                left.append(shutil.copytree(site, tmp_path / f"killed {len(left)}"))
            return change_a_file(*arguments)

        return spy

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", copying_first(Path.replace))
        patch.setattr(Path, "unlink", copying_first(Path.unlink))
        publish(league.store.path, site)
    assert len(left) > 2
    for folder in left:
        publish(league.store.path, folder)
        assert files_of(folder) == files_of(site)


def test_what_happens_to_the_folder_meanwhile_is_noticed(league, site):
    def meanwhile(share):
        if share > 0.9 and not (site / "games/2.html").exists():
            with pytest.raises(Refusal, match="Another Sideline is publishing"):
                publish(path, site)
            (site / "games/2.html").write_text("Mine")

    path = league.store.path
    play(league)
    with pytest.raises(Refusal, match=r"games/2\.html"):
        publish(path, site, tick=meanwhile)
    assert (site / "games/2.html").read_text() == "Mine"


def test_no_page_is_left_for_the_garbage_collector(league, tmp_path):
    """The window publishes with the collector off, so such pages would fill the memory, and then stall it."""
    gc.collect()
    gc.disable()
    try:
        publish(league.store.path, tmp_path / "site")
        assert not [each for each in gc.get_objects() if isinstance(each, Grid | Account)]
    finally:
        gc.enable()
