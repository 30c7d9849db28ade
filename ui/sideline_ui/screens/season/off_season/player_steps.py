"""The steps that change players: awards, ratings, growth, improvement points and retirements."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFrame

from sideline.rules.players import Part
from sideline.rules.wording import count, signed
from sideline.services.calendar.off_season import commands
from sideline.services.engine.command import Command
from sideline.services.league.portraits import face_of
from sideline.services.reports import off_season
from sideline.services.reports.off_season import GrowthRow, PointsRow, RatingRow, RetirementRow
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.off_season.people import D20, STAGE, d20_cell
from sideline_ui.screens.season.off_season.step import CharacterTicks, ListStep, StepPage
from sideline_ui.widgets.awards import AwardsPage
from sideline_ui.widgets.basics import Chip, Elided, Label, Rows, allow, button, card, column, row, scrolled, tip
from sideline_ui.widgets.improvements import SpendPointsDialog
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.portrait import Portrait
from sideline_ui.widgets.table import Cell, Column

_TONES = {"growth": "good", "decline": "serious"}
_ARROWS = {"growth": "↑", "decline": "↓"}


def _explain(parts: Sequence[Part]) -> str:
    return " · ".join(f"{name} {signed(value)}" for name, value in parts)


class AwardsStep(StepPage):
    advice = "Each award that nobody has yet goes to its best candidate. Choose another winner, or add an award."
    verb = "Give the awards"

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.awards = AwardsPage(bridge)
        self.arrange(self.awards)

    def refresh(self, *, is_done: bool) -> None:
        self.awards.refresh(self.store.campaign.season.number)
        self.awards.give.hide()  # the step's own button does that
        self.has_result = not self.awards.lines.shown

    def command(self) -> Command:
        return commands.HandOutAwards()


class RatingsStep(ListStep):
    advice = (
        "The season's Notice sets next season's rating: Standard, Star or Superstar. "
        "The GM can give or take Notice on a player's page."
    )
    verb = "Set these ratings"
    _COLUMNS = (Column("Notice", 6), Column("Next season", 14, wraps=True), Column("Earned by", 10, 30, wraps=True))

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge, "Notice and ratings")
        self.whole_league.setText("Show the league's Stars too")
        self.arrange(self.listing)

    def show_rows(self, *, is_done: bool) -> None:
        rows = off_season.ratings(self.store)
        changed = sum(rated.old != rated.new for rated in rows)
        self.summary.setText(f"{count(changed, 'new rating')} in the league")
        lines = [(rated.who, self._cells(rated)) for rated in rows if self.is_listed(rated.who.is_own)]
        self.table.show_people((self.team_column(), *self._COLUMNS), lines, "The table has no players.")

    def _cells(self, rated: RatingRow) -> list[Cell]:
        rating = Cell(rated.new, "muted")
        if rated.new != rated.old:
            rating = Cell(f"{rated.old} → {rated.new}", "bold")
        team = self.team_of(rated.who)
        return [
            team,
            Cell(str(rated.notice), "bold", order=-rated.notice),
            rating,
            Cell(_explain(rated.parts), "muted"),
        ]

    def command(self) -> Command:
        return commands.SetRatings()


class GrowthStep(ListStep):
    advice = (
        "A d20 for each player. The young tend to gain a rank, and the old to lose attributes. "
        "A player character grows by spending points. One who is old or hurt enough to decline rolls only if ticked."
    )
    verb = "Roll for everyone"
    has_result = True
    _COLUMNS = (D20, Column("What happens", 20, 6, wraps=True), Column("Odds", 12, 9, wraps=True))

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge, "Growth and decline")
        self.own_dice = QCheckBox("Real dice for the table's players")
        self.own_dice.setToolTip(tip("The dice tray asks for each d20. Sideline rolls for the rest of the league."))
        self.characters = CharacterTicks("Characters who roll too")
        self.arrange(self.listing, self.own_dice, self.characters, grows=self.characters)

    def show_rows(self, *, is_done: bool) -> None:
        rows = off_season.growth(self.store)
        listed = [grown for grown in rows if self.is_listed(grown.who.is_own)]
        kinds = Counter(grown.kind for grown in listed)
        if is_done:
            changes = f"{kinds['growth']} grew, {kinds['decline']} declined, {kinds['steady']} held steady"
            self.summary.setText(f"Of these, {changes}")
            listed.sort(key=lambda grown: (not grown.who.is_own, grown.kind not in _TONES))
        else:
            self.summary.setText(count(len(listed), "player"))
        self.own_dice.setVisible(not is_done)
        self.characters.offer([grown.who.player for grown in rows if grown.who.player.played_by and not is_done])
        roll = self.bridge.runner.open_roll
        if roll and isinstance(roll.command, commands.RollGrowth):  # which may have begun on another evening
            self.own_dice.setChecked(roll.command.own_dice)
            self.characters.tick(roll.command.characters)
        self.table.die_tones = {grown.who.player.id: _TONES.get(grown.kind, "plain") for grown in listed}
        lines = [(grown.who, self._cells(grown, is_done=is_done)) for grown in listed]
        self.table.show_people(
            (self.team_column(), *self._COLUMNS), lines, "None of the table's players has a d20 to roll."
        )

    def _cells(self, grown: GrowthRow, *, is_done: bool) -> list[Cell]:
        if grown.kind in _TONES:
            outcome = Cell(grown.outcome, "bold", chips=[(_ARROWS[grown.kind], _TONES[grown.kind])])
        else:
            outcome = Cell(grown.outcome or ("Left out" if is_done else ""), "muted")
        odds = Cell(grown.odds, "muted", tip=f"{grown.who.stage}: {grown.odds}")
        if grown.had_long_injury:
            odds.chips = [("✚", "serious")]
            odds.tip += "\nA long injury makes a loss likelier."
        return [self.team_of(grown.who), d20_cell(grown.roll), outcome, odds]

    def command(self) -> Command:
        return commands.RollGrowth(self.own_dice.isChecked(), self.characters.ticked)


class PointsLine(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self._bridge = bridge
        self._player_id = 0
        self.portrait = Portrait(64)
        self.name = LinkLabel(look="title")
        self.earned = Chip()
        self.parts = Elided(look="muted")
        self.skills = Elided()
        self.unspent = Label(look="bold")
        self.spend = button("Spend…", self._spend)
        words = column(None, row(self.name, self.earned, None), self.skills, self.parts, None, spacing=1)
        layout = row(self.portrait, words, self.unspent, self.spend, spacing=12, grows=words)
        layout.setContentsMargins(0, 8, 0, 8)
        self.setLayout(layout)

    def show_points(self, points: PointsRow) -> None:
        player = points.who.player
        self._player_id = player.id
        self.portrait.show_face(face_of(self._bridge.store, player.id), player.name)
        self.name.show_name("player", player.name, player.id)
        self.earned.say(f"Earns {count(points.earned, 'point')}", "good" if points.earned else "plain")
        self.parts.setText(_explain(points.parts))
        self.skills.setText(points.who.skills)
        self.unspent.setText(f"{count(points.unspent, 'point')} to spend")
        self.spend.setAccessibleName(f"Spend the points of {player.name}")
        allow(self.spend, None if points.unspent else "There are no points to spend yet.")

    def _spend(self) -> None:
        SpendPointsDialog(self.window(), self._bridge, self._player_id).open()


class PointsStep(StepPage):
    advice = (
        "Player characters earn points from Notice and from games played. "
        "Points keep, and can be spent later on the player's page."
    )
    verb = "Hand out the points"
    has_result = True

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.lines = Rows(partial(PointsLine, bridge))
        listing = scrolled(self.lines)
        self.arrange(card("Player characters", listing, grows=listing))

    def refresh(self, *, is_done: bool) -> None:
        rows = off_season.points(self.store)
        for line, points in zip(self.lines.take(len(rows)), rows, strict=True):
            line.show_points(points)

    def command(self) -> Command:
        return commands.EarnPoints()


class RetirementsStep(ListStep):
    advice = "A d20 for each of the old. A player character retires only if you tick them."
    verb = "Roll the retirements"
    has_result = True
    _COLUMNS = (STAGE, D20, Column("Retires on", 8, 4, wraps=True), Column("", 9))

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge, "Retirements")
        self.characters = CharacterTicks("Characters who retire")
        self.arrange(self.listing, self.characters, grows=self.characters)

    def show_rows(self, *, is_done: bool) -> None:
        rows = off_season.retirements(self.store)
        if is_done:
            self.summary.setText(f"{count(len(rows), 'player')} retired in the league")
        else:
            self.summary.setText(f"{count(sum(bool(old.needed) for old in rows), 'player')} in the league might retire")
        self.characters.offer([old.who.player for old in rows if old.who.player.played_by and not is_done])
        self.table.die_tones = {old.who.player.id: "nagging" for old in rows if old.roll}
        lines = [(old.who, self._cells(old)) for old in rows if self.is_listed(old.who.is_own)]
        empty = "None of the table's players retired." if is_done else "None of the table's players is old enough."
        self.table.show_people((self.team_column(), *self._COLUMNS), lines, empty)

    def _cells(self, old: RetirementRow) -> list[Cell]:
        team = self.team_of(old.who)
        state = Cell(chips=[("Retired", "nagging")] if old.has_retired else [])
        if old.needed is None:
            return [team, Cell(old.who.stage), Cell(order=0), Cell("The table's word", "muted", order=21), state]
        odds = Cell("20" if old.needed == 20 else f"{old.needed}–20", order=old.needed)
        return [team, Cell(old.who.stage), d20_cell(old.roll), odds, state]

    def command(self) -> Command:
        return commands.RollRetirements(self.characters.ticked)
