"""Adding and updating players from a roster file: all of its rows, or none."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from sideline.exchange.columns import SUIT_FIELDS
from sideline.exchange.roster import TEXT_FIELDS, Problems, Row, read_roster
from sideline.rules import traits
from sideline.rules.campaign import Team
from sideline.rules.generation import generate
from sideline.rules.injuries import Injury
from sideline.rules.players import OutUntil, Player
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.sports import Ratings
from sideline.rules.wording import count, listed, long_date
from sideline.services import stock
from sideline.services.action import Action, Command
from sideline.services.injuries import heal
from sideline.services.sheets import sheet
from sideline.services.teams import add_team

SOURCE = "roster import"


@dataclass(frozen=True)
class ImportRoster(Command):
    path: str
    team: str | None = None  # for the rows that name none

    undo_name = "import"

    def run(self, action: Action) -> None:
        path = Path(self.path)
        roster = read_roster(path, action.campaign)
        work = _Import(action, roster.problems)
        work.use_ratings(roster.header.ratings)
        squads: dict[Team, list[Row]] = defaultdict(list)
        default = self._default_team(action, path)
        for row in roster.rows:
            with roster.problems.at(row.number, "Team"):
                squads[work.team(row.fields.get("team") or default)].append(row)
        for team, rows in squads.items():
            work.take_squad(team, rows)
        roster.problems.check()
        notes, action.said = action.said, []
        # A file's name may hold bytes that are not text.
        name = path.name.encode(errors="replace").decode()
        tally = ", ".join(
            f"{work.tally[what]:,} {what}" for what in ("added", "updated", "unchanged") if work.tally[what]
        )
        summary = f"{name}: {count(len(roster.rows), 'player')} ({tally})."
        if work.tally["added"] or work.tally["updated"]:
            action.log("roster", f"Imported {summary}", quietly=True)
        action.said += [summary, *notes]
        if work.generated:
            each = (f"{what} for {count(players, 'player')}" for what, players in work.generated.items())
            action.said.append(f"Generated what the file left out: {listed(each)}.")
        if roster.header.unknown:
            action.said.append(f"Unknown columns, left out: {listed(roster.header.unknown)}.")
        action.result = next(iter(squads)).id

    def _default_team(self, action: Action, path: Path) -> str | None:
        if self.team is not None:
            return parse_line("A team's name", self.team, required=True)
        teams = action.store.teams.all()
        return None if teams[1:] else teams[0].name if teams else path.stem


@dataclass
class _Import:
    action: Action
    problems: Problems
    tally: Counter[str] = field(default_factory=Counter)
    generated: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self._teams = {team.name.casefold(): team for team in self.action.store.teams.all()}

    def use_ratings(self, ratings: Ratings) -> None:
        old = self.action.campaign.ratings
        self.action.save_campaign(replace(self.action.campaign, ratings=ratings))
        for attribute in ratings.attributes[len(old.attributes) :]:
            self.action.log("campaign", f"New attribute: {attribute}.")
        for skill in ratings.skills:
            if skill not in old.skills:
                news = "Changed" if old.find_skill(skill.name) else "New"
                self.action.log("campaign", f"{news} skill: {skill.name} ({skill.attribute}).")

    def team(self, name: str | None) -> Team:
        if name is None:
            raise Refusal("The row names no team, and the campaign has several. Add a Team column, or use --team.")
        if name.casefold() not in self._teams:
            self._teams[name.casefold()] = add_team(self.action, name)
        return self._teams[name.casefold()]

    def take_squad(self, team: Team, rows: list[Row]) -> None:
        squad = [player for player in self.action.store.players.of(team.id) if not player.released]
        namesakes: dict[str, list[Player]] = defaultdict(list)
        for player in squad:
            namesakes[player.name.casefold()].append(player)
        starters = [player.position for player in squad if player.starter]
        rows_with = Counter(row.fields["name"].casefold() for row in rows)
        seen: dict[tuple[str, str], int] = {}
        for row in rows:
            name, number = row.fields["name"].casefold(), row.fields.get("number", "")
            with self.problems.at(row.number):
                if (first := seen.setdefault((name, number), row.number)) != row.number:
                    raise Refusal(f"{row.fields['name']} is in row {first} too. Two players need different numbers.")
                old = _match(namesakes[name], number, is_shared=rows_with[name] > 1)
                self._take(row, old or self._new_player(team, row, starters))

    def _new_player(self, team: Team, row: Row, starters: list[str]) -> Player:
        campaign, name, position = self.action.campaign, row.fields["name"], row.fields.get("position", "")
        # Too many starters can only mean a full lineup, which saves working that out for each row of a huge file.
        is_open = len(starters) < 3 * len(campaign.sport.lineup) and campaign.sport.has_lineup_room(position, starters)
        player = Player(team.id, name, position=position, starter=row.fields.get("starter", is_open))
        starters += [position] if player.starter else []
        missing = {
            "attributes": len(row.attributes) < len(campaign.ratings.attributes),
            "skills": len(row.skills) < len(campaign.ratings.skills),
            "traits": "traits" not in row.fields,
            "suits": campaign.sport.has_suits and any(key not in row.fields for key in SUIT_FIELDS),
        }
        self.generated.update(what for what, is_missing in missing.items() if is_missing)
        return generate(Random(name.casefold()), player, campaign.ratings, stock.recipe(campaign.sport_key))

    def _take(self, row: Row, old: Player) -> None:
        players, new = self.action.store.players, self._written(row, old)
        if not old.id:
            new = players.add(new)
        elif new != old:
            players.put(new)
        is_hurt_anew = "nagging" in row.fields and self._set_nagging(new, row.fields["nagging"])
        is_out_anew = "out_until" in row.fields and self._set_out_until(new, row.fields["out_until"])
        self.tally[
            "added" if not old.id else "updated" if new != old or is_hurt_anew or is_out_anew else "unchanged"
        ] += 1

    def _written(self, row: Row, old: Player) -> Player:
        """The player with the row's cells written over their own."""
        given = row.fields
        new = replace(
            old,
            attributes=old.attributes | row.attributes,
            skills=old.skills | row.skills,
            **{key: given[key] for key in (*TEXT_FIELDS, "starter") if key in given},
        )
        if "resting" in given:
            new = replace(new, resting_since=(old.resting_since or self.action.today) if given["resting"] else None)
        points = traits.parse_traits(given["traits"], old.traits) if "traits" in given else old.traits
        for name, left in given.get("points_left", ()):
            points = traits.with_left(points, name, left)
        if suit := old.suit:
            name = given.get("suit", suit.name)
            if name != suit.name:
                suit = next((each for each in stock.suits() if each.name.casefold() == name.casefold()), suit)
            new = replace(
                new, suit=replace(suit, name=name, **{key: given[key] for key in SUIT_FIELDS[1:] if key in given})
            )
        return replace(new, traits=points)

    def _set_nagging(self, player: Player, attributes: list[str]) -> bool:
        """Make the list true. Injuries that are still on it keep their history."""
        missing, changed = list(attributes), False
        for injury in sheet(self.action.store, player.id).nagging:
            if injury.attribute in missing:
                missing.remove(injury.attribute)
            else:
                heal(self.action, injury, SOURCE, quietly=True)
                changed = True
        for attribute in missing:
            self.action.store.injuries.add(Injury(player.id, "nagging", self.action.today, attribute, cause=SOURCE))
        return changed or bool(missing)

    def _set_out_until(self, player: Player, until: OutUntil) -> bool:
        today, now = self.action.today, sheet(self.action.store, player.id)
        if until and until != "season" and until <= today:
            self.action.said.append(f"{player.name} was due back on {long_date(until)}, so counts as fit.")
            until = None
        if until == now.out_until:
            return False
        for injury in now.serious:
            heal(self.action, injury, SOURCE, quietly=True)
        if until:
            back_on = None if until == "season" else until
            self.action.store.injuries.add(Injury(player.id, "serious", today, back_on=back_on, cause=SOURCE))
        return True


def _match(namesakes: list[Player], number: str, *, is_shared: bool) -> Player | None:
    """The player whom a row updates. The number counts only where a name is shared, in the file or on the team."""
    if len(namesakes) == 1 and not is_shared:
        return namesakes[0]
    found = next((player for player in namesakes if player.number == number), None)
    if not found and not number and namesakes and not is_shared:
        raise Refusal(f"The team has {len(namesakes)} players called {namesakes[0].name}. Give the number.")
    return found
