"""The page of a round by post: its time beside that of playing the round, and its size."""

import tempfile
import time
from pathlib import Path
from statistics import median

from measuring import report

from sideline.services import samples
from sideline.services.files import campaigns
from sideline.services.reports import game_day
from sideline.services.sports.tlachtli import arena, match
from sideline.services.sports.tlachtli.post import wording
from sideline.services.sports.tlachtli.post.page import round_page
from sideline.services.sports.tlachtli.post.play import PlayRound

SEED = 1


def measure(runner, name):
    """Saves every round's page of the match on the court, while the computer plays it."""
    match_id = arena.match_in_progress(runner.store).id
    saving = []
    playing = []
    sizes = []
    while not (now := arena.get(runner.store, match_id)).is_over:
        began = time.process_time()
        sizes.append(len(round_page(runner.store, match_id).encode()) // 1000)
        saved = time.process_time()
        runner.run_at_once(PlayRound(wording.round_number(now), ""))
        saving.append(saved - began)
        playing.append(time.process_time() - saved)
    report(f"{name}: a page, against playing its round", median(saving), median(playing), "s")
    print(f"Of {len(sizes)} pages the slowest took {max(saving):.2f} s. Median {median(sizes)} kB, most {max(sizes)}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sample.sideline")
        samples.create_sample(path, "tlachtli", seed=SEED)
        runner = campaigns.open_campaign(path, seed=SEED)
        pilots = {
            team: tuple(sheet.player.id for _, sheet in game_day.plan(runner.store, team).lineup) for team in (1, 2, 3)
        }
        runner.run_at_once(match.StartMatch("temple", (match.TeamPilots(1, pilots[1]), match.TeamPilots(2, pilots[2]))))
        measure(runner, "Three a side")
        entrants = [(pilot, "table") for team in pilots.values() for pilot in team][:8]
        runner.run_at_once(match.StartFreeForAll("temple", tuple(entrants)))
        measure(runner, "A free-for-all of 8")
        runner.store.close()
