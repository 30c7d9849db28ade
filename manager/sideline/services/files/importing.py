"""Adding and updating players from a roster: all of its rows or none, unless the wrong ones are to be skipped."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple, get_args

from sideline.exchange.cells import unguard
from sideline.exchange.columns import SUIT_FIELDS, known_titles, read_as
from sideline.exchange.encodings import ENCODINGS
from sideline.exchange.grid import letter
from sideline.exchange.reading import Source, read_grid, sheet_names
from sideline.exchange.roster import TEXT_FIELDS, Row, read_roster, tell_problems
from sideline.rules import traits
from sideline.rules.campaign import Team
from sideline.rules.generation import generate
from sideline.rules.injuries import Injury
from sideline.rules.players import OutUntil, Player
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.sports import Ratings, plain_name
from sideline.rules.wording import count, listed, long_date
from sideline.services.calendar.joining import join_league
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import bundled
from sideline.services.league.injuries import heal
from sideline.services.league.sheets import sheet

__all__ = ["ENCODINGS", "Heading", "ImportRoster", "Outcome", "Source", "headings", "known_titles", "sheet_names"]
SOURCE = "roster import"
Fate = Literal["added", "updated", "unchanged", "wrong"]


class Outcome(NamedTuple):
    """What came of one row."""

    row: int
    name: str
    team: str
    fate: Fate
    detail: str  # what changed, what was generated, or what is wrong
    team_id: int = 0


class Heading(NamedTuple):
    title: str  # as the file has it
    read_as: str  # empty where it is left out
    example: str


def headings(store: Store, source: Source) -> list[Heading]:
    """How Sideline would read each column, for the user to change."""
    campaign = store.campaign
    grid, found = read_grid(source, campaign), []
    for index in range(max(len(grid.header), *(len(cells) for _, cells in grid.rows), 0)):
        title = "".join(grid.header[index : index + 1]).strip()
        example = next((cells[index] for _, cells in grid.rows[:200] if "".join(cells[index : index + 1]).strip()), "")
        shown = title if title and grid.has_header else f"Column {letter(index)}"
        meaning = read_as(title, grid.header, campaign.sport, campaign.ratings)
        found.append(Heading(shown, meaning, " ".join(unguard(example).split())[:80]))
    # Stray cells past the titles are a row's mistake, not a column.
    return found[: len(grid.header)] if grid.has_header else found


@dataclass(frozen=True)
class ImportRoster(Command):
    """Its result is a list of outcomes."""

    source: Source
    team: str | None = None  # for the rows that name none
    skips_wrong: bool = False
    command_key = "files.importing.ImportRoster"
    undo_name = "import"
    backup = "before an import"

    def run(self, action: Action) -> None:
        roster = read_roster(self.source, action.campaign, lambda share: action.tick(share / 3))
        work = _Import(action, len(roster.rows))
        work.use_ratings(roster.header.ratings)
        squads: dict[str, list[Row]] = defaultdict(list)
        default = self._default_team(action, roster.rows)
        for row in roster.rows:
            if team := row.fields.setdefault("team", default):
                squads[team.casefold()].append(row)
            else:
                why = "The row names no team, and could belong to several. Fill in its Team, or name one with --team."
                row.problems.append(("Team", why))
        for rows in squads.values():
            work.take_squad(rows)
        if not self.skips_wrong:
            roster.check()
        action.result = outcomes = [work.outcomes.get(row.number) or _wrong(row) for row in roster.rows]
        self._report(action, Counter(each.fate for each in outcomes), work.generated)
        action.said += [*roster.notes, *tell_problems(roster.rows)]

    def _report(self, action: Action, fates: Counter[Fate], generated: Counter[str]) -> None:
        skipped = fates.pop("wrong", 0)
        tally = ", ".join(f"{fates[fate]:,} {fate}" for fate in get_args(Fate) if fates[fate])
        summary = f"{self.source.name}: {count(fates.total(), 'player')}{f' ({tally})' * bool(tally)}."
        summary += f" Skipped {count(skipped, 'wrong row')}." * bool(skipped)
        if fates["added"] or fates["updated"]:
            action.log("roster", f"Imported {summary}", quietly=True)
        action.said.insert(0, summary)
        if generated:
            each = (f"{what} for {count(players, 'player')}" for what, players in generated.items())
            action.said.append(f"Generated what was left out: {listed(each)}.")

    def _default_team(self, action: Action, rows: list[Row]) -> str | None:
        if self.team is not None:
            return parse_line("A team's name", self.team, required=True)
        names = [team.name for team in action.store.teams.all()] + [row.fields.get("team", "") for row in rows]
        teams = {name.casefold(): name for name in names if name}
        if len(teams) > 1:
            return None
        return next(iter(teams.values()), Path(self.source.name).stem if self.source.path else "Our team")


def _wrong(row: Row) -> Outcome:
    why = " ".join(f"{column}: {why}" if column else why for column, why in row.problems)
    return Outcome(row.number, row.fields.get("name", ""), row.fields["team"] or "", "wrong", why)


@dataclass
class _Import:
    action: Action
    rows: int
    outcomes: dict[int, Outcome] = field(default_factory=dict)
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

    def take_squad(self, rows: list[Row]) -> None:
        if not (good := [row for row in rows if not row.problems]):
            return
        team = self._teams.get(good[0].fields["team"].casefold()) or join_league(self.action, good[0].fields["team"])
        squad = [player for player in self.action.store.players.of(team.id) if not player.released]
        namesakes: dict[str, list[Player]] = defaultdict(list)
        for player in squad:
            namesakes[player.name.casefold()].append(player)
        starters = [player.position for player in squad if player.starter]
        # Wrong rows count too, so that skipping one of two namesakes cannot turn the other into him.
        rows_with = Counter(name for name, _ in set(map(_identity, rows)))
        # A name that was retyped without its accents, or with a curly apostrophe, is still that player's.
        spelt_otherwise = {plain_name(name): own for name, own in namesakes.items() if name not in rows_with}
        seen: dict[tuple[str, str], int] = {}
        for row in good:
            self.action.tick((1 + 2 * len(self.outcomes) / self.rows) / 3)
            name, number = _identity(row)
            with row.noting():
                if (first := seen.setdefault((name, number), row.number)) != row.number:
                    raise Refusal(f"{row.fields['name']} is in row {first} too. Two players need different numbers.")
                old = _match(namesakes[name], number, is_shared=rows_with[name] > 1)
                like = [] if namesakes[name] else spelt_otherwise.get(plain_name(name), [])
                if len(like) == 1 and plain_name(name) and number in ("", like[0].number):
                    old = like.pop()
                    self.action.said.append(f"Took {row.fields['name']} in row {row.number} to be {old.name}.")
                    row.fields["name"] = old.name
                fate, detail = self._update(row, old) if old else self._add(row, team, starters)
                self.outcomes[row.number] = Outcome(row.number, row.fields["name"], team.name, fate, detail, team.id)

    def _add(self, row: Row, team: Team, starters: list[str]) -> tuple[Fate, str]:
        campaign, name, position = self.action.campaign, row.fields["name"], row.fields.get("position", "")
        # Too many starters can only mean a full lineup, which saves working that out for each row of a huge file.
        is_open = len(starters) < 3 * len(campaign.sport.lineup) and campaign.sport.has_lineup_room(position, starters)
        player = Player(team.id, name, position=position, starter=row.fields.get("starter", is_open))
        player = generate(Random(name.casefold()), player, campaign.ratings, bundled.recipe(campaign.sport_key))
        hurts = self._set_injuries(row, self.action.store.players.add(self._written(row, player)))
        starters += [position] if player.starter else []
        missing = {
            "attributes": [each for each in campaign.ratings.attributes if each not in row.attributes],
            "skills": [each.name for each in campaign.ratings.skills if each.name not in row.skills],
            "traits": ["traits"] * ("traits" not in row.fields),
            "suits": ["the suit"]
            * ("suit" in campaign.sport.player_fields and any(key not in row.fields for key in SUIT_FIELDS)),
        }
        self.generated.update(what for what, names in missing.items() if names)
        if len(skills := missing["skills"]) > 2:
            missing["skills"] = [count(len(skills), "skill")]
        made_up = listed(name for names in missing.values() for name in names)
        return "added", "; ".join([f"Generated {made_up}"] * bool(made_up) + hurts)

    def _update(self, row: Row, old: Player) -> tuple[Fate, str]:
        if (new := self._written(row, old)) != old:
            self.action.store.players.put(new)
        changes = [*_changes(old, new), *self._set_injuries(row, new)]
        return "updated" if changes or new != old else "unchanged", "; ".join(changes)

    def _set_injuries(self, row: Row, player: Player) -> list[str]:
        """Returns what changed, in words."""
        nagging, until, changes = row.fields.get("nagging"), row.fields.get("out_until"), []
        if nagging is not None and self._set_nagging(player, nagging):
            changes.append(f"nagging: {', '.join(nagging) or 'none'}")
        if "out_until" in row.fields and self._set_out_until(player, until):
            is_out = until == "season" or (until and until > self.action.today)
            changes.append("fit" if not is_out else "out for the season" if until == "season" else f"back {until}")
        return changes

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
                suit = next((each for each in bundled.suits() if each.name.casefold() == name.casefold()), suit)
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


def _identity(row: Row) -> tuple[str, str]:
    return row.fields.get("name", "").casefold(), row.fields.get("number", "")


def _changes(old: Player, new: Player) -> Iterator[str]:
    for name in (*new.attributes, *new.skills):
        was, now = (each.base(name) if name in new.attributes else each.rank(name) for each in (old, new))
        yield from [f"{name} {was} → {now}"] * (was != now)
    for key in (*TEXT_FIELDS, "traits", "suit", "starter", "resting_since"):
        before, after, title = getattr(old, key), getattr(new, key), key.removesuffix("_since").replace("_", " ")
        if before != after:
            is_short = isinstance(after, str) and key != "notes"
            yield f"{title} {before or 'none'} → {after}" if is_short else f"{title} changed"
