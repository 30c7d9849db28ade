"""Challenge: any player against any player or a typed pool, for a GM who runs the game on paper."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sideline.rules.challenges import Contest
from sideline.rules.players import Sheet
from sideline.rules.pools import parse_pool
from sideline.rules.refusal import Refusal
from sideline.rules.sports import Skill
from sideline.rules.wording import count, ordinal, percent
from sideline.services.engine.command import Store
from sideline.services.league import challenges, sheets
from sideline.services.league.challenges import Entrant
from sideline.services.reports import choices
from sideline_ui.bridge import Bridge
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Label, Notice, allow, button, card, column, frame, row, scrolled
from sideline_ui.widgets.contest import ContestPanel, contest_in
from sideline_ui.widgets.fields import Picker, TextBox
from sideline_ui.widgets.play_by_play import PlayByPlay
from sideline_ui.widgets.rolls import EndChecks
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.table import Cell, Column, LazyCells, Row, Table

_COLUMNS = (Column("Skill", 11.5, 1), Column("Roll", 12.5, tip="Dice, and the number to roll at or under", gives_way=1))
_CHANCE = "The chance against the other side's choice, before any trait. The defender holds on a tie."
_HOW_TO_TYPE = "Dice, and the number to roll at or under: 3@9 is 3 dice at 9."


class EntrantPicker(QWidget):
    """One side: a player with their traits, and each skill beside its chance against the other side."""

    changed = Signal()

    def __init__(self, role: str, first_skill: str, *, is_challenger: bool) -> None:
        super().__init__()
        self._skill = first_skill
        self._is_challenger = is_challenger
        self._sheet: Sheet | None = None
        self._skills: list[Skill] = []
        self.team = Picker(f"{role}'s team")
        self.player = Picker(f"{role}'s player")
        self.skills = Table(f"{role}'s skill", sorts=False)
        self.skills.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.skills.chosen.connect(self._on_skill)
        self.pool = TextBox(f"{role}'s pool", "3@9", "3@9")
        self.traits = Label(wraps=True)
        self.left = Label(look="muted")
        self._played = frame(column(self.player, self.skills, self.traits, self.left, spacing=6, grows=self.skills))
        self._typed = frame(column(self.pool, Label(_HOW_TO_TYPE, "muted", wraps=True), None, spacing=6))
        self.setLayout(column(self.team, self._played, self._typed, spacing=6))
        for signal in (self.team.picked, self.player.picked, self.pool.textEdited):
            signal.connect(self.changed)

    @property
    def entrant(self) -> Entrant:
        """Returns who or what was chosen. Refuses a pool that cannot be read, and a team with no players."""
        if self.team.value is None:
            return Entrant(pool=parse_pool(self.pool.text()))
        if self.player.value is None:
            raise Refusal(f"{self.team.currentText()} has no players.")
        return Entrant(self.player.value, self._skill)

    def refresh(self, store: Store, first_team: int | None) -> None:
        is_new = not self.team.count()
        self.team.offer([*sheets.team_names(store).items(), (None, "A typed pool")])
        if is_new:
            self.team.show_value(first_team)
        is_typed = self.team.value is None
        self._played.setVisible(not is_typed)
        self._typed.setVisible(is_typed)
        squad = [] if is_typed else choices.sheets_for_a_challenge(store, self.team.value)
        names = sheets.told_apart(sheet.player for sheet in squad)
        self.player.offer((sheet.player.id, names[sheet.player.id] + status.suffix(sheet)) for sheet in squad)
        self._sheet = next((sheet for sheet in squad if sheet.player.id == self.player.value), None)
        self._skills = choices.skills_for_a_challenge(self._sheet) if self._sheet else []
        if self._skills and self._skill not in (skill.name for skill in self._skills):
            self._skill = self._skills[0].name
        self.traits.setVisible(self._sheet is not None)
        self.left.setVisible(self._sheet is not None)
        if self._sheet:
            self._show_points(store, self._sheet)

    def _show_points(self, store: Store, sheet: Sheet) -> None:
        points = [f"{trait.name}\N{NO-BREAK SPACE}{trait.circles}" for trait in sheet.player.traits]
        self.traits.setText("   ".join(points) or "No traits")
        rules = store.campaign.house_rules
        tally = challenges.counters(store).tally
        left = tally.left(sheet.player, rules)
        bennie = " ★ Bennie" if tally.has_bennie(sheet) else ""
        self.left.setText(f"Challenges left: {'●' * left}{'○' * (rules.challenges - left)}{bennie}")

    def show_skills(self, store: Store, other: Entrant | None) -> None:
        """Lists the skills. There are no chances while the other side is not ready."""
        rows: list[Row] = []
        if sheet := self._sheet:
            rows = [
                (key, LazyCells(partial(self._cell, store, sheet, other), skill))
                for key, skill in enumerate(self._skills)
            ]
        chance = Column("Wins" if self._is_challenger else "Holds", 4.6, tip=_CHANCE, is_figure=True)
        self.skills.fill((*_COLUMNS, chance), rows, "This team has no players.")
        self.skills.select(next((key for key, skill in enumerate(self._skills) if skill.name == self._skill), None))

    def _cell(self, store: Store, sheet: Sheet, other: Entrant | None, skill: Skill, index: int) -> Cell:
        if index == 0:
            return Cell(skill.name)
        if index == 1:
            if sheet.penalty(skill.attribute):
                return Cell(f"{sheet.roll(skill)} ▲", "hurt", tip=sheet.explain(skill.attribute))
            return Cell(sheet.roll(skill), "muted")
        chance = None
        if other:
            entrant = Entrant(sheet.player.id, skill.name)
            chance = challenges.chance_for(store, entrant, other, is_challenger=self._is_challenger)
        return Cell("–", "muted") if chance is None else Cell(percent(chance), "bold")

    def _on_skill(self) -> None:
        if self.skills.key is not None:
            self._skill = self._skills[self.skills.key].name
            self.changed.emit()


def _entrant_if_ready(picker: EntrantPicker) -> Entrant | None:
    try:
        return picker.entrant
    except Refusal:
        return None


class ChallengeScreen(BaseScreen):
    least_height = 500

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        skills = self.store.campaign.sport.challenge_skills
        self.challenger = EntrantPicker("Challenger", skills[0], is_challenger=True)
        self.defender = EntrantPicker("Defender", skills[1], is_challenger=False)
        for picker in (self.challenger, self.defender):
            picker.changed.connect(self._on_pick)
        self.title = TextBox("What is at stake", "What is at stake? It is written on any injury.")
        self.notice = Notice()
        self.go = button("Challenge", self._go, "primary")
        self.counts = Label(look="muted", wraps=True)
        self.title.returnPressed.connect(self.go.click)
        self.next_play = button("Next play", lambda: bridge.send(challenges.NextPlay()))
        self.new_game = button(
            "New game", lambda: bridge.send(challenges.NewGame()), why="Everyone gets their challenges back."
        )
        self.panel = ContestPanel(bridge)
        self.checks = EndChecks(bridge)
        self.plays = PlayByPlay("challenge", "injury")
        self._shows_last = True
        sides = row(
            card("Challenger", self.challenger, grows=self.challenger),
            card("Defender", self.defender, grows=self.defender),
            spacing=12,
        )
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        doing = card(
            "",
            row(self.title, self.go),
            self.notice,
            row(self.counts, self.next_play, self.new_game, grows=self.counts),
        )
        left = column(doing, sides, spacing=12, grows=sides)
        contest = frame(column(self.panel, self.checks, None), margins=(13, 8))
        rolls = column(frame(row(scrolled(contest)), "card", (1, 4)), self.plays.in_card(), spacing=12)
        rolls.setStretch(0, 3)
        rolls.setStretch(1, 1)
        right = frame(rolls)
        right.setFixedWidth(400)
        self.arrange(row(left, right, spacing=12, grows=left))
        bridge.asked.connect(self._on_asked)

    def refresh(self) -> None:
        team_id = self.bridge.team_id
        self.challenger.refresh(self.store, team_id)
        self.defender.refresh(self.store, choices.first_opponent(self.store, team_id))
        self.challenger.show_skills(self.store, _entrant_if_ready(self.defender))
        self.defender.show_skills(self.store, _entrant_if_ready(self.challenger))
        state = challenges.counters(self.store)
        earlier = state.tally.on_play
        fewer = f"The next is the {ordinal(earlier + 1)} on this play: {count(earlier, 'die', 'dice')} fewer."
        self.counts.setText(fewer if earlier else "The next is the first challenge on this play.")
        allow(self.next_play, None if earlier else "Nobody has challenged on this play yet.")
        coming = None
        why_not = ""
        try:
            coming = challenges.contest_for(
                self.store, self.challenger.entrant, self.defender.entrant, self.title.text()
            )
        except Refusal as refusal:
            why_not = str(refusal)
        self.notice.say(why_not)
        allow(self.go, why_not)
        last = state.last if self._shows_last else None
        shown = self._being_rolled() or last or coming
        self.panel.setVisible(shown is not None)
        if shown:
            self.panel.show_contest(shown)
        self.plays.refresh(self.store)

    def _being_rolled(self) -> Contest | None:
        roll = self.bridge.runner.open_roll
        if not roll or not isinstance(roll.command, challenges.Challenge):
            return None
        if isinstance(roll.result, Contest):
            return roll.result  # during the END checks the panel keeps the dice that led to them
        return contest_in(roll)

    def take_focus(self) -> None:
        if self.go.isEnabled():
            self.go.setFocus()
        else:
            self.next_play.setFocus()

    def _on_pick(self) -> None:
        self._shows_last = False
        self.checks.clear()
        self.refresh()

    def _on_asked(self) -> None:
        if self.isVisible():
            self.refresh()

    def _go(self) -> None:
        self._shows_last = True
        command = challenges.Challenge(self.challenger.entrant, self.defender.entrant, self.title.text())
        self.bridge.send(command, on_refusal=self.notice.say)
