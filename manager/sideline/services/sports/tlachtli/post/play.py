"""Playing a round from the orders that were pasted."""

from dataclasses import dataclass

from sideline.computer.tlachtli.pilots import Expert
from sideline.computer.tlachtli.posted_round import PostedRound
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.match import Step
from sideline.services.engine.command import Action
from sideline.services.sports.tlachtli import arena
from sideline.services.sports.tlachtli.match import MatchCommand, Resume, Umpire
from sideline.services.sports.tlachtli.post import reader, report, wording


@dataclass(frozen=True)
class PlayRound(MatchCommand):
    """Plays what is left of the round, with Sideline's dice. Lines that cannot be read change nothing."""

    round: int  # that the orders were read for, so that they are never played in another
    text: str

    command_key = "tlachtli.post.PlayRound"
    undo_name = "round by post"

    def run(self, action: Action) -> None:
        Resume(match_id=self.match_id).run(action)
        umpire = Umpire(action, self.match_id)
        match = umpire.match
        if self.round != wording.round_number(match):
            raise Refusal(f"These orders are for round {self.round}, and this is round {wording.round_number(match)}.")
        reading = reader.read(umpire.arena, self.text)
        first_step = len(action.store.games.frames(match.id, Step))
        computer = Expert(umpire.arena, umpire.app)
        posted = PostedRound(umpire.arena, computer, umpire.initiative, first_step)
        for player_id, why in reading.refusals.items():
            posted.note_refusal(player_id, why)
        posted.play(reading.orders)
        arena.save(action, umpire.arena)
        action.said = [report.headline(match)]
        action.result = None
