"""Writing a roster's checked rows into the campaign: matching each to a player, or adding one."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from sideline.exchange.cells import unguard
from sideline.exchange.columns import SUIT_FIELDS
from sideline.exchange.grid import Fault, cell_at
from sideline.exchange.roster import TEXT_FIELDS, Row
from sideline.exchange.row_warnings import RowWarning
from sideline.rules import traits
from sideline.rules.campaign import Team
from sideline.rules.generation import generate
from sideline.rules.injuries import Injury
from sideline.rules.players import OutUntil, Player
from sideline.rules.refusal import Refusal
from sideline.rules.sports import Ratings, plain_name
from sideline.rules.suit_costs import check_cap
from sideline.rules.suits import Suit
from sideline.rules.wording import count, listed, long_date
from sideline.services.calendar.joining import join_league
from sideline.services.engine.command import Action, Store
from sideline.services.league import births, bundled, suit_designs
from sideline.services.league.injuries import heal
from sideline.services.league.sheets import sheet
from sideline.services.league.transactions import note_newcomers

_CAUSE = "roster import"  # of an injury or its cure
Fate = Literal["added", "updated", "unchanged", "wrong"]


class Outcome(NamedTuple):
    """What came of one row."""

    row: int
    name: str
    team: str
    fate: Fate
    detail: str  # what changed, what was generated, or what is wrong
    team_id: int = 0
    cells: Sequence[str] = ()  # as the source has them, before any mending
    wrong_columns: tuple[int, ...] = ()
    warning: str = ""  # about a row that can be imported all the same

    def cell(self, column: int) -> str:
        return str(cell_at(self.cells, column))

    def shown_cell(self, column: int) -> str:
        """Returns a cell as a spreadsheet would show it."""
        text = cell_at(self.cells, column)
        return "#ERROR" if isinstance(text, Fault) else unguard(text.strip())


class RosterMerge:
    def __init__(self, action: Action, row_count: int) -> None:
        self.outcomes: dict[int, Outcome] = {}  # by row number
        self.generated: Counter[str] = Counter()  # how many players had attributes made up, skills, and so on
        self.warnings: list[RowWarning] = []
        self.new_teams: list[str] = []
        self._action = action
        self._row_count = row_count
        self._teams = {team.name.casefold(): team for team in action.store.teams.all()}

    def use_ratings(self, ratings: Ratings) -> None:
        """Gives the campaign the attributes and skills that the roster's header adds or moves."""
        old = self._action.campaign.ratings
        self._action.save_campaign(replace(self._action.campaign, ratings=ratings))
        for attribute in ratings.attributes[len(old.attributes) :]:
            self._action.log("campaign", f"New attribute: {attribute}.")
        for skill in ratings.skills:
            if skill not in old.skills:
                news = "Changed" if old.find_skill(skill.name) else "New"
                self._action.log("campaign", f"{news} skill: {skill.name} ({skill.attribute}).")

    def merge_squad(self, rows: list[Row]) -> None:
        """Adds or updates the players of one team."""
        good_rows = [row for row in rows if not row.problems]
        if not good_rows:
            return
        team_name = good_rows[0].fields["team"]
        team = self._teams.get(team_name.casefold())
        if team is None:
            team = join_league(self._action, team_name)
            self.new_teams.append(team.name)
        squad = [player for player in self._action.store.players.of(team.id) if not player.released]
        starters = [player.position for player in squad if player.starter]
        matcher = _Matcher(squad, rows)
        unnumbered = {player.id: player for player in squad}  # those to whom no row gives a number
        for row in good_rows:
            # Reading the file was the first third of the work.
            self._action.tick((1 + 2 * len(self.outcomes) / self._row_count) / 3)
            with row.noting_problems():
                old = matcher.match(row)
                if respelt := matcher.match_respelt(row):
                    old = respelt
                    self._action.said.append(f"Took {row.fields['name']} in row {row.number} to be {old.name}.")
                    row.fields["name"] = old.name
                fate, detail = self._update(row, old) if old else self._add(row, team, starters)
                name = row.fields["name"]
                self.outcomes[row.number] = Outcome(row.number, name, team.name, fate, detail, team.id, row.cells)
                if old and "number" in row.fields:
                    unnumbered.pop(old.id, None)
        self._note_shared_numbers([row for row in good_rows if not row.problems], list(unnumbered.values()))
        known = {player.id for player in squad}
        new_ids = {player.id for player in self._action.store.players.of(team.id) if player.id not in known}
        note_newcomers(self._action, team.id, new_ids)

    def _note_shared_numbers(self, rows: list[Row], others: list[Player]) -> None:
        """Warns of each row whose shirt number another of the team will wear too."""
        rows = [row for row in rows if row.fields.get("number")]
        wearers: dict[str, list[str]] = defaultdict(list)
        for player in others:
            wearers[player.number].append(player.name)
        for row in rows:
            wearers[row.fields["number"]].append(row.fields["name"])
        for row in rows:
            number = row.fields["number"]
            if len(wearers[number]) > 1:
                first, second = wearers[number][:2]
                other = second if first == row.fields["name"] else first
                warning = f"{other} wears {number} too."
                self.outcomes[row.number] = self.outcomes[row.number]._replace(warning=warning)
                self.warnings.append(RowWarning(row.number, "Check these numbers, which a team-mate wears too", number))

    def _add(self, row: Row, team: Team, starters: list[str]) -> tuple[Fate, str]:
        """Adds a player, and adds their position to `starters` if they start."""
        campaign = self._action.campaign
        name = row.fields["name"]
        position = row.fields.get("position", "")
        # Too many starters can only mean a full lineup, which saves working that out for each row of a huge file.
        has_room = len(starters) < 3 * len(campaign.sport.lineup) and campaign.sport.has_lineup_room(position, starters)
        player = Player(team.id, name, position=position, starter=row.fields.get("starter", has_room))
        player = generate(Random(name.casefold()), player, campaign.ratings, bundled.recipe(campaign.sport_key))
        saved = self._action.store.players.add(births.with_birth_date(campaign, self._overwritten(player, row)))
        details = self._set_injuries(row, saved)
        if player.starter:
            starters.append(position)
        if made_up := self._tally_generated(row):
            details.insert(0, f"Generated {listed(made_up)}")
        return "added", "; ".join(details)

    def _tally_generated(self, row: Row) -> list[str]:
        """Counts what a new player's row leaves out, and returns it in words."""
        campaign = self._action.campaign
        made_up = []
        attributes = [name for name in campaign.ratings.attributes if name not in row.attributes]
        if attributes:
            self.generated["attributes"] += 1
            made_up += attributes
        skills = [skill.name for skill in campaign.ratings.skills if skill.name not in row.skills]
        if skills:
            self.generated["skills"] += 1
            made_up += skills if len(skills) <= 2 else [count(len(skills), "skill")]
        if "traits" not in row.fields:
            self.generated["traits"] += 1
            made_up.append("traits")
        if "suit" in campaign.sport.player_fields and any(key not in row.fields for key in SUIT_FIELDS):
            self.generated["suits"] += 1
            made_up.append("the suit")
        return made_up

    def _update(self, row: Row, old: Player) -> tuple[Fate, str]:
        new = self._overwritten(old, row)
        if new != old:
            self._action.store.players.put(new)
        changes = [*_describe_changes(old, new), *self._set_injuries(row, new)]
        fate: Fate = "updated" if changes or new != old else "unchanged"
        return fate, "; ".join(changes)

    def _overwritten(self, old: Player, row: Row) -> Player:
        """Returns the player with the row's cells written over their own."""
        given = row.fields
        plain_fields = {key: given[key] for key in (*TEXT_FIELDS, "starter", "born") if key in given}
        new = replace(old, attributes=old.attributes | row.attributes, skills=old.skills | row.skills, **plain_fields)
        if "age" in given and "born" not in given:
            new = births.at_age(self._action.campaign, new, given["age"])
        if "resting" in given:
            since = old.resting_since or self._action.today
            new = replace(new, resting_since=since if given["resting"] else None)
        new_traits = traits.parse_traits(given["traits"], old.traits) if "traits" in given else old.traits
        for name, left in given.get("points_left", ()):
            new_traits = traits.with_left(new_traits, name, left)
        if old.suit:
            suit = _overwritten_suit(self._action.store, old.suit, row)
            new = replace(new, suit=check_cap(suit, self._action.campaign.house_rules.suit_cap, old.suit))
        return replace(new, traits=new_traits)

    def _set_injuries(self, row: Row, player: Player) -> list[str]:
        """Gives the player the row's injuries, and returns what changed, in words."""
        changes = []
        nagging = row.fields.get("nagging")
        if nagging is not None and self._set_nagging(player, nagging):
            changes.append(f"nagging: {', '.join(nagging) or 'none'}")
        until = row.fields.get("out_until")
        if "out_until" in row.fields and self._set_out_until(player, until):
            if until == "season":
                changes.append("out for the season")
            elif until and until > self._action.today:
                changes.append(f"back {until}")
            else:
                changes.append("fit")
        return changes

    def _set_nagging(self, player: Player, attributes: list[str]) -> bool:
        """Makes the injuries match the list, and tells whether any changed. Those that stay keep their history."""
        missing = list(attributes)
        has_healed = False
        for injury in sheet(self._action.store, player.id).nagging:
            if injury.attribute in missing:
                missing.remove(injury.attribute)
            else:
                heal(self._action, injury, _CAUSE, quietly=True)
                has_healed = True
        for attribute in missing:
            self._action.store.injuries.add(
                Injury(player.id, "nagging", self._action.today, attribute, cause=_CAUSE, team_id=player.team_id)
            )
        return has_healed or bool(missing)

    def _set_out_until(self, player: Player, until: OutUntil) -> bool:
        """Sets how long the player is out, and tells whether that changed."""
        today = self._action.today
        current = sheet(self._action.store, player.id)
        if until and until != "season" and until <= today:
            self._action.said.append(f"{player.name} was due back on {long_date(until)}, so counts as fit.")
            until = None
        if until == current.out_until:
            return False
        for injury in current.serious:
            heal(self._action, injury, _CAUSE, quietly=True)
        if until:
            back_on = None if until == "season" else until
            self._action.store.injuries.add(
                Injury(player.id, "serious", today, back_on=back_on, cause=_CAUSE, team_id=player.team_id)
            )
        return True


class _Matcher:
    """Finds which of a team's players each row is about."""

    def __init__(self, squad: list[Player], rows: list[Row]) -> None:
        self._namesakes: dict[str, list[Player]] = defaultdict(list)
        for player in squad:
            self._namesakes[player.name.casefold()].append(player)
        # Wrong rows count too, so that skipping one of two namesakes cannot turn the other into him.
        self._rows_with_name = Counter(name for name, _ in set(map(_identity, rows)))
        self._unnamed_in_rows = {
            plain_name(name): players for name, players in self._namesakes.items() if name not in self._rows_with_name
        }
        self._first_row: dict[tuple[str, str], int] = {}

    def match(self, row: Row) -> Player | None:
        """Returns the player of that name. The number counts only where the file or the team has namesakes."""
        name, number = _identity(row)
        first_row = self._first_row.setdefault((name, number), row.number)
        if first_row != row.number:
            raise Refusal(f"{row.fields['name']} is in row {first_row} too. Two players need different numbers.")
        namesakes = self._namesakes[name]
        is_shared_in_file = self._rows_with_name[name] > 1
        if len(namesakes) == 1 and not is_shared_in_file:
            return namesakes[0]
        for player in namesakes:
            if player.number == number:
                return player
        if namesakes and not number and not is_shared_in_file:
            raise Refusal(f"The team has {len(namesakes)} players called {namesakes[0].name}. Give the number.")
        return None

    def match_respelt(self, row: Row) -> Player | None:
        """Returns the player whose name the row has without its accents, or with a curly apostrophe."""
        name, number = _identity(row)
        plain = plain_name(name)
        if self._namesakes[name] or not plain:
            return None
        candidates = self._unnamed_in_rows.get(plain, [])
        if len(candidates) == 1 and number in ("", candidates[0].number):
            return candidates.pop()  # so that no other row takes the same player
        return None


def _identity(row: Row) -> tuple[str, str]:
    return row.fields.get("name", "").casefold(), row.fields.get("number", "")


def _overwritten_suit(store: Store, suit: Suit, row: Row) -> Suit:
    """Returns the suit with the row's figures. A change to a design's or preset's name brings its own first."""
    name = row.fields.get("suit", suit.name)
    if name != suit.name:
        suit = suit_designs.find_by_name(store, name) or suit
    figures = {key: row.fields[key] for key in SUIT_FIELDS if key != "suit" and key in row.fields}
    return replace(suit, name=name, **figures)


def _describe_changes(old: Player, new: Player) -> Iterator[str]:
    for name in new.attributes:
        if old.base(name) != new.base(name):
            yield f"{name} {old.base(name)} → {new.base(name)}"
    for name in new.skills:
        if old.rank(name) != new.rank(name):
            yield f"{name} {old.rank(name)} → {new.rank(name)}"
    if new.born and new.born != old.born:
        yield f"born {long_date(new.born)}"
    for key in (*TEXT_FIELDS, "traits", "suit", "starter", "resting_since"):
        before = getattr(old, key)
        after = getattr(new, key)
        if before == after:
            continue
        title = key.removesuffix("_since").replace("_", " ")
        if isinstance(after, str) and key != "notes":
            yield f"{title} {before or 'none'} → {after}"
        else:
            yield f"{title} changed"
