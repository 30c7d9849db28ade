"""END checks, and the GM's own changes to injuries."""

from dataclasses import dataclass, replace
from datetime import timedelta

from sideline.rules.dates import check_date
from sideline.rules.injuries import NO_TEAM, EndCheck, Injury, end_check
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.wording import count, long_date
from sideline.services.engine.command import Action, Command
from sideline.services.league.archives import add_latecomers
from sideline.services.league.sheets import sheet
from sideline.services.league.trait_usage import count_use


def make_end_check(action: Action, before: Sheet, attribute: str, *, trait: str = "", cause: str = "") -> None:
    """Makes one END check, against END as it was before the play."""
    player = before.player
    who = f"{player.name} ({trait})" if trait else player.name
    check = end_check(action.chance, who, before.current("END"), action.campaign.house_rules)
    count_use(action.store, player.id, trait)
    record_check(action, player, check, check.injury(player.id, attribute, action.today, trait=trait, cause=cause))


def record_check(
    action: Action,
    player: Player,
    check: EndCheck,
    injury: Injury | None,
    fixture_id: int | None = None,
    *,
    quietly: bool = False,
) -> None:
    news = "unhurt"
    if injury:
        action.store.injuries.add(replace(injury, fixture_id=fixture_id, team_id=player.team_id or NO_TEAM))
        if injury.kind == "nagging":
            news = f"a nagging injury, {injury.title} (now {sheet(action.store, player.id).current(injury.attribute)})"
        elif injury.back_on and check.days:
            news = f"seriously hurt, out for {count(check.days, 'day')}, back {long_date(injury.back_on)}"
        else:
            news = "seriously hurt, out for the rest of the season"
    text = f"{player.name} rolls {check.dice[0]} against END {check.end}: {news}."
    action.log("injury", text, player, dice=" ".join(map(str, check.dice)), quietly=quietly)


def heal(action: Action, injury: Injury, cure: str, *, quietly: bool = False) -> None:
    action.store.injuries.put(replace(injury, healed_on=action.today, cure=cure))
    player = action.store.players.get(injury.player_id)
    action.log("healing", f"{player.name}: {injury.title} healed by {cure}.", player, quietly=quietly)


@dataclass(frozen=True)
class CheckEnd(Command):
    player_id: int
    attribute: str
    trait: str = ""
    cause: str = ""

    command_key = "squads.injuries.CheckEnd"
    undo_name = "END check"

    def run(self, action: Action) -> None:
        before = sheet(action.store, self.player_id)
        trait = parse_line("A trait's name", self.trait)
        cause = parse_line("A cause", self.cause)
        if not trait and not cause:
            cause = "END check"
        attribute = before.ratings.parse_attribute(self.attribute)
        make_end_check(action, before, attribute, trait=trait, cause=cause)


def _ended_with_its_season(action: Action, injury: Injury) -> Injury:
    """Returns the injury as the off-season would have left it, if it is from a past season and has no return date."""
    following = next((season for season in action.campaign.seasons[1:] if season.start > injury.day), None)
    if not following or injury.back_on or (injury.healed_on and injury.healed_on <= following.start):
        return injury
    game_days = [fixture.day for fixture in action.store.fixtures.of(following.number - 1)]
    last_day = max([injury.day, *game_days])
    return replace(injury, healed_on=min(last_day + timedelta(days=1), following.start), cure="the off-season")


def _team_at_the_time(action: Action, injury: Injury, player: Player) -> int | None:
    """Returns the team that an injury is written down for already, or the player's in its game, or else today's."""
    if injury.id:
        saved = action.store.injuries.get(injury.id)
        if saved.player_id == player.id:
            return saved.team_id
    if injury.fixture_id:
        for line in action.store.boxes.of_game(injury.fixture_id):
            if line.player_id == player.id:
                return line.team_id
        fixture = action.store.fixtures.get(injury.fixture_id)
        spell = player.spell_on(fixture.season, fixture.day)
        if spell and spell.team_id in fixture.teams:
            return spell.team_id
    return player.team_id or NO_TEAM


@dataclass(frozen=True)
class SaveInjury(Command):
    """Add an injury, or change the one that has this id."""

    injury: Injury

    command_key = "squads.injuries.SaveInjury"
    undo_name = "injury edit"

    def run(self, action: Action) -> None:
        injury = _ended_with_its_season(action, self._parse(action))
        player = action.store.players.get(injury.player_id)
        injury = replace(injury, team_id=_team_at_the_time(action, injury, player))
        if not injury.id:
            injury = action.store.injuries.add(injury)
            done = f"gives {player.name} an injury"
        elif injury != action.store.injuries.get(injury.id):
            action.store.injuries.put(injury)
            done = f"changes an injury of {player.name}"
        else:
            return
        team_id = injury.team_id if action.store.teams.find(injury.team_id or NO_TEAM) else None
        add_latecomers(action.store, action.campaign.season_on(injury.day).number, [player.id], team_id)
        until = "the season" if injury.back_on is None else f"back {long_date(injury.back_on)}"
        what = injury.title if injury.kind == "nagging" else f"sidelined, {until}"
        action.log("injury", f"The GM {done}: {what}.", player)
        action.result = injury.id

    def _parse(self, action: Action) -> Injury:
        injury = replace(
            self.injury,
            cause=parse_line("A cause", self.injury.cause),
            trait=parse_line("A trait's name", self.injury.trait),
            cure=parse_line("A cure", self.injury.cure or "the GM") if self.injury.healed_on else "",
        )
        if check_date(injury.day) > action.today:
            raise Refusal(f"An injury cannot happen after today, {long_date(action.today)}.")
        if injury.healed_on and not injury.day <= injury.healed_on <= action.today:
            raise Refusal("An injury heals between the day that it happened and today.")
        if injury.kind == "nagging":
            return replace(injury, attribute=action.campaign.ratings.parse_attribute(injury.attribute), back_on=None)
        if injury.back_on and injury.back_on <= injury.day:
            raise Refusal("The return date must come after the day of the injury.")
        return replace(injury, attribute="")


@dataclass(frozen=True)
class ClearInjury(Command):
    """The GM heals an injury. It stays in the history."""

    injury_id: int

    command_key = "squads.injuries.ClearInjury"
    undo_name = "cure"

    def run(self, action: Action) -> None:
        injury = action.store.injuries.get(self.injury_id)
        if not injury.is_active(action.today):
            raise Refusal("That injury is over already.")
        heal(action, injury, "the GM")


@dataclass(frozen=True)
class DeleteInjury(Command):
    """Strikes out an injury that never should have been written down."""

    injury_id: int

    command_key = "squads.injuries.DeleteInjury"
    undo_name = "injury removal"

    def run(self, action: Action) -> None:
        injury = action.store.injuries.get(self.injury_id)
        player = action.store.players.get(injury.player_id)
        action.store.injuries.remove(injury.id)
        action.log("injury", f"The GM strikes out an injury of {player.name}: {injury.title}.", player)
