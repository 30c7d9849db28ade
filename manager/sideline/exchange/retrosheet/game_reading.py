"""Writing one game's records into the scorebook."""

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from sideline.exchange.retrosheet.codes import POSITIONS
from sideline.exchange.retrosheet.event_reading import play_of
from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import FIELD, HITTERS, HOME_SIDE, Change, Game, Side, Spot, half_inning
from sideline.rules.baseball.plays import BASES, HOME, Move, Play
from sideline.rules.refusal import Refusal, check_range, parse_line, require

_ID_LIMIT = 20
_REGULATION_INNINGS = 5  # a game that is called sooner does not count
_HITTERS_COUNTS = ("20", "21", "30", "31", "32")  # a pitcher who leaves at one of these owns a walk (rule 9.16(h))
_IGNORED = frozenset({"version", "info", "com", "badj", "padj"})
_FIELD_COUNTS = {"play": 7, "start": 6, "sub": 6, "data": 4, "ladj": 3, "radj": 3, "presadj": 3}


class Person(NamedTuple):
    retrosheet_id: str
    name: str
    team: str  # its code
    position: str  # the first that the player had in this game, which may be DH, PH or PR


PlayerIds = Callable[[Person], int]


def parse_number(what: str, text: str, low: int, high: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refusal(f"{what} is a number, and cannot be “{text[:_ID_LIMIT]}”.")
    return check_range(what, int(text), low, high)


class GameReader:
    def __init__(
        self,
        day: date,
        innings: int,
        teams: tuple[str, str],
        host_bats_first: bool,
        player_ids: PlayerIds,
        team_names: Mapping[str, str],
    ) -> None:
        visitor, host = teams
        self.teams = (host, visitor) if host_bats_first else teams
        self.people: dict[int, Person] = {}
        self.with_marks = True
        self.is_fully_marked = False  # the scorer has judged every run, so one without a mark is earned
        self._day = day
        self._innings = innings
        self._host_bats_first = host_bats_first
        self._side_by_code = {"0": 1, "1": 0} if host_bats_first else {"0": 0, "1": 1}
        self._player_ids = player_ids
        self._team_names = team_names
        self._ids: tuple[dict[str, int], dict[str, int]] = ({}, {})  # each side's, by Retrosheet's id
        self._names: dict[int, str] = {}
        self._starters: tuple[dict[int, Spot], dict[int, Spot]] = ({}, {})  # by place
        self._game: Game | None = None
        self._placed_in = (0, 0)  # the last inning and half that began with a runner on base
        self._unearned = Counter[int]()  # the runs that are marked so, by pitcher
        self._have_pitched = set[int]()
        # What is waiting for a later play:
        self._changes: list[Change] = []
        self._count = ""  # balls and strikes, when play was last stopped
        self._charged_hitter = 0
        self._charged_pitcher = 0
        self._out_of_turn: dict[int, int] = {}  # the place that bats next, by side
        self._placed: dict[int, int] = {}  # a runner's place in the order, by base
        self._charged_runners: dict[int, int] = {}  # a pitcher, by base

    def read(self, fields: list[str]) -> None:
        kind = fields[0]
        if kind in _IGNORED:
            return
        if kind not in _FIELD_COUNTS:
            raise Refusal(f"An event file has no line that begins with “{kind[:_ID_LIMIT]}”.")
        wanted = _FIELD_COUNTS[kind]
        if len(fields) != wanted and (len(fields) < wanted or any(fields[wanted:])):
            raise Refusal(f"A “{kind}” line has {wanted} fields, and this has {len(fields)}.")
        if kind == "play":
            self._read_play(fields)
        elif kind == "sub":
            self._read_sub(fields)
        elif kind == "start":
            self._read_start(fields)
        elif kind == "data":
            self._read_data(fields)
        else:
            self._read_adjustment(fields)

    def finish(self, *, is_whole: bool, looks_cut_short: bool) -> Game:
        game = self._up_to_date()
        if not game.is_over:
            is_regulation = (game.inning, game.half) >= (min(_REGULATION_INNINGS, game.innings), HOME_SIDE)
            has_a_play = any(entry.play for entry in game.entries)
            if not has_a_play or (not is_whole and (looks_cut_short or not is_regulation)):
                raise Refusal(f"The game breaks off in the {game.when}.")
            scorebook.call_the_game(game)
        for index, side in enumerate(game.sides):
            pitchers = [pitcher for pitcher in side.pitching if pitcher in self._have_pitched]
            game.rulings.only_announced += [pitcher for pitcher in side.pitching if pitcher not in pitchers]
            if pitchers and side.starter not in pitchers:
                game.rulings.starts[index] = pitchers[0]
        return game

    def pitcher(self, retrosheet_id: str) -> int:
        for side, ids in zip(self._up_to_date().sides, self._ids, strict=True):
            if ids.get(retrosheet_id) in side.pitching:
                return ids[retrosheet_id]
        raise Refusal(f"“{retrosheet_id[:_ID_LIMIT]}” has not pitched in this game.")

    def _side(self, code: str) -> int:
        if code not in self._side_by_code:
            raise Refusal(f"A team is 0 for the visitors or 1 for the home team, and cannot be “{code[:_ID_LIMIT]}”.")
        return self._side_by_code[code]

    def _change_of(self, fields: list[str]) -> Change:
        retrosheet_id, name, side_code, order, position_number = fields[1:6]
        side = self._side(side_code)
        batting_place = parse_number("The place in the order", order, 0, HITTERS)
        position = POSITIONS[parse_number("The position", position_number, 1, len(POSITIONS)) - 1]
        require(batting_place or position == "P", "Only a pitcher can be left out of the batting order.")
        ids = self._ids[side]
        if retrosheet_id not in ids:
            parse_line("A player's id", retrosheet_id, required=True, limit=_ID_LIMIT)
            person = Person(retrosheet_id, parse_line("A name", name) or retrosheet_id, self.teams[side], position)
            player_id = self._player_ids(person)
            ids[retrosheet_id] = player_id
            self.people[player_id] = person
            self._names[player_id] = person.name
        place = batting_place - 1 if batting_place else HITTERS
        return Change(side, place, ids[retrosheet_id], position)

    def _read_start(self, fields: list[str]) -> None:
        require(self._game is None, "The starting lineups come before the first play.")
        change = self._change_of(fields)
        starters = self._starters[change.side]
        require(change.place not in starters, "Two players start at this place in the order.")
        for place, spot in starters.items():
            require(spot.position != change.position, f"Two players start at {change.position}.")
            is_two_way = HITTERS in (place, change.place) and "DH" in (spot.position, change.position)
            if spot.player_id == change.player_id and not is_two_way:
                raise Refusal(f"{self._names[change.player_id]} is in the lineup twice.")
        starters[change.place] = Spot(change.player_id, change.position)

    def _open(self) -> Game:
        first, second = (self._opening_side(index) for index in (0, 1))
        game = scorebook.open_game(self._day, (first, second), self._names, self._innings)
        game.host_bats_first = self._host_bats_first
        self._game = game
        return game

    def _opening_side(self, index: int) -> Side:
        code = self.teams[index]
        starters = self._starters[index]
        wanted = (*FIELD, "DH") if HITTERS in starters else FIELD
        positions = {spot.position for spot in starters.values()}
        for position in wanted:
            require(position in positions, f"Nobody starts at {position} for {code}.")
        return Side(0, self._team_names.get(code, code), tuple(starters[place] for place in sorted(starters)))

    def _up_to_date(self) -> Game:
        """Returns the game, with the substitutions that were waiting written in as one."""
        game = self._game or self._open()
        if self._changes:
            scorebook.write_changes(game, tuple(self._changes))
            self._changes = []
        return game

    def _read_sub(self, fields: list[str]) -> None:
        game = self._game or self._open()
        require(not game.is_over, "The game is over already.")
        change = self._change_of(fields)
        for earlier in self._changes:
            if earlier.side != change.side or earlier.place == change.place or earlier.player_id == change.player_id:
                self._up_to_date()
                break
        side = game.sides[change.side]
        if side is game.batting:
            self._note_batting_change(game, change)
        elif change.position == "P" and change.player_id != side.field_at["P"] and self._count in _HITTERS_COUNTS:
            self._charged_pitcher = self._charged_pitcher or side.field_at["P"]
        self._changes.append(change)

    def _note_batting_change(self, game: Game, change: Change) -> None:
        side = game.batting
        if change.place == HITTERS or side.lineup[change.place].player_id == change.player_id:
            return
        require(change.player_id not in game.bases, f"{self._names[change.player_id]} is on base already.")
        is_up = change.place == self._out_of_turn.get(change.side, side.up)
        if is_up and self._count[1:] == "2":  # rule 9.15(b)
            self._charged_hitter = self._charged_hitter or side.lineup[change.place].player_id

    def _read_adjustment(self, fields: list[str]) -> None:
        kind, subject, number = fields[:3]
        game = self._up_to_date()
        if kind == "ladj":
            self._out_of_turn[self._side(subject)] = parse_number("The place in the order", number, 1, HITTERS) - 1
            return
        base = parse_number("The base", number, 1, 3)
        if kind == "presadj":
            pitcher = self.pitcher(subject)
            require(pitcher in game.fielding.pitching, f"{self._names[pitcher]} pitches for the side that is batting.")
            self._charged_runners[base] = pitcher
            return
        runner = self._ids[game.half].get(subject)
        require(runner in game.batting.batting, f"“{subject[:_ID_LIMIT]}” does not play for the side that is batting.")
        self._placed[base] = game.batting.batting[self._ids[game.half][subject]].place

    def _read_data(self, fields: list[str]) -> None:
        if fields[1] == "er" and self.with_marks:
            earned = parse_number("The number of earned runs", fields[3], 0, 999)
            game = self._up_to_date()
            pitcher = self.pitcher(fields[2])
            if self._unearned[pitcher]:  # a scorer's change of mind can reach the marks and miss this total
                runs = sum(side.pitching[pitcher].runs for side in game.sides if pitcher in side.pitching)
                earned = min(earned, runs - self._unearned[pitcher])
            game.rulings.earned_runs[pitcher] = earned

    def _read_play(self, fields: list[str]) -> None:
        _, inning, side_code, hitter_id, count, _, event = fields[:7]
        if event.startswith("NP"):  # no play: it comes before a substitution
            self._count = count
            if count != "00":
                self._have_pitched.add(self._pitcher_now())
            return
        game = self._up_to_date()
        if game.is_over:
            raise Refusal(f"The game is over already, at {game.score}.")
        half = self._side(side_code)
        if inning != str(game.inning) or half != game.half:
            self._check_inning(game, parse_number("The inning", inning, 1, 999), half)
        self._have_pitched.add(game.fielding.field_at["P"])
        if self._placed:
            self._place_runners(game)
        hitter = self._ids[half].get(hitter_id)
        if hitter is None:
            raise Refusal(f"“{hitter_id[:_ID_LIMIT]}” is not in the lineup of {self.teams[half]}.")
        play = play_of(event, hitter, game.bases, game.outs)
        if play.misplays:
            play.blamed = [game.fielding.field_at[misplay.fielder] for misplay in play.misplays if misplay.fielder]
        if play.hitter:
            self._check_turn(game, play, hitter)
            self._charge_the_replaced(play)
        if self._charged_runners:
            self._charge_runners(game, play)
        self._count = ""
        self._mark_runs(game, play)
        charged = game.charged  # kept, since the game takes a new one when the side is out
        for run in scorebook.write(game, play):
            if run.mark == "unearned":
                self._unearned[charged[run.runner]] += 1
        if game.half != half:
            self._charged_hitter = 0
            self._charged_pitcher = 0

    def _pitcher_now(self) -> int:
        game = self._game or self._open()
        for change in reversed(self._changes):
            if change.position == "P" and change.side != game.half:
                return change.player_id
        return game.fielding.field_at["P"]

    def _check_inning(self, game: Game, inning: int, half: int) -> None:
        if (inning, half) != (game.inning, game.half):
            now = f"it is the {game.when}, with {game.outs} out"
            raise Refusal(f"This play is in the {half_inning(inning, half)}, but {now}.")

    def _place_runners(self, game: Game) -> None:
        """Puts an extra inning's runner on base. That waits for the first play, whose pitcher answers for the run."""
        for base, place in sorted(self._placed.items(), reverse=True):
            require(place < HITTERS, "A runner needs a place in the batting order.")
            runner = game.batting.lineup[place].player_id
            is_free = not any(game.bases[:base]) and runner not in game.bases
            require(is_free, f"No runner can be placed on {BASES[base]} now.")
            moves = [Move(game.bases[start - 1], start, start) for start in (3, 2) if game.bases[start - 1]]
            scorebook.write(game, Play("placed_runner", [*moves, Move(runner, base, base)]))
        self._placed = {}
        self._placed_in = (game.inning, game.half)

    def _check_turn(self, game: Game, play: Play, hitter: int) -> None:
        side = game.batting
        due = side.lineup[self._out_of_turn.pop(game.half, side.up)].player_id
        if hitter != due:
            is_in_the_order = any(spot.player_id == hitter for spot in side.lineup[:HITTERS])
            if not (play.is_out_of_turn and is_in_the_order):
                raise Refusal(f"{self._names[hitter]} bats, but {self._names[due]} is due up.")
        if hitter in game.bases:
            raise Refusal(f"{self._names[hitter]} bats while on base.")
        play.is_out_of_turn = hitter != side.hitter

    def _charge_the_replaced(self, play: Play) -> None:
        if play.kind == "walk":
            play.charged_pitcher = self._charged_pitcher
        elif play.kind == "strikeout":
            play.charged_hitter = self._charged_hitter
        self._charged_hitter = 0
        self._charged_pitcher = 0

    def _charge_runners(self, game: Game, play: Play) -> None:
        for base in self._charged_runners:
            require(game.bases[base - 1], f"A pitcher is charged with the runner on {BASES[base]}, and there is none.")
        play.charged_runners = tuple(self._charged_runners.items())
        self._charged_runners = {}

    def _mark_runs(self, game: Game, play: Play) -> None:
        for move in play.moves:
            if move.end != HOME or move.out or not self.with_marks:
                move.mark = ""
            # Retrosheet leaves a placed runner's run unmarked, although it is never earned.
            elif self.is_fully_marked and not move.mark and self._placed_in != (game.inning, game.half):
                move.mark = "earned"
