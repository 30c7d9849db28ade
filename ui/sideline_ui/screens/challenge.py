"""Challenge: any player against any player or a typed pool, for a GM who runs the game on paper."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from sideline.rules.challenges import Contest
from sideline.rules.players import Sheet
from sideline.rules.pools import parse_pool
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count, ordinal
from sideline.services.engine.command import Store
from sideline.services.league import challenges, sheets
from sideline.services.league.challenges import Entrant
from sideline.services.reports import choices
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, Notice, allow, button, card, column, field_label, frame, row, scrolled
from sideline_ui.widgets.contest import ContestPanel, contest_in
from sideline_ui.widgets.fields import Picker, TextBox
from sideline_ui.widgets.play_by_play import PlayByPlay
from sideline_ui.widgets.rolls import EndChecks
from sideline_ui.widgets.screen import BaseScreen


class EntrantPicker(QWidget):
    changed = Signal()

    def __init__(self, role: str, first_skill: str) -> None:
        super().__init__()
        self._first_skill = first_skill
        self.team = Picker(f"{role}'s team")
        self.player = Picker(f"{role}'s player")
        self.skill = Picker(f"{role}'s skill")
        self.pool = TextBox(f"{role}'s pool", "3@9", "3@9")
        self.left = Label(look="muted")
        self._fields = QFormLayout(self)
        self._fields.setContentsMargins(0, 0, 0, 0)
        self._fields.addRow(field_label("Team"), self.team)
        self._fields.addRow(field_label("Player"), self.player)
        self._fields.addRow(field_label("Skill"), self.skill)
        self._fields.addRow(field_label("Pool"), self.pool)
        self._fields.addRow(Label(), self.left)
        for signal in (self.team.picked, self.player.picked, self.skill.picked, self.pool.textEdited):
            signal.connect(self.changed)

    @property
    def entrant(self) -> Entrant:
        """Returns who or what was chosen. Refuses a pool that cannot be read, and a team with no players."""
        if self.team.value is None:
            return Entrant(pool=parse_pool(self.pool.text()))
        if self.player.value is None:
            raise Refusal(f"{self.team.currentText()} has no players.")
        return Entrant(self.player.value, self.skill.value or "")

    def refresh(self, store: Store, first_team: int | None) -> None:
        is_new = not self.team.count()
        self.team.offer([*sheets.team_names(store).items(), (None, "A typed pool")])
        if is_new:
            self.team.show_value(first_team)
        is_typed = self.team.value is None
        for field in (self.player, self.skill, self.left):
            self._fields.setRowVisible(field, not is_typed)
        self._fields.setRowVisible(self.pool, is_typed)
        squad = [] if is_typed else choices.sheets_for_a_challenge(store, self.team.value)
        names = sheets.told_apart(sheet.player for sheet in squad)
        for sheet in squad:
            if sheet.serious:
                names[sheet.player.id] += " ✚"
        self.player.offer(names.items())
        for sheet in squad:
            if sheet.player.id == self.player.value:
                self._show_player(store, sheet)

    def _show_player(self, store: Store, sheet: Sheet) -> None:
        is_new = not self.skill.count()
        skills = choices.skills_for_a_challenge(sheet)
        self.skill.offer((skill.name, f"{skill.name}: {sheet.roll(skill)}") for skill in skills)
        if is_new:
            self.skill.show_value(self._first_skill)
        rules = store.campaign.house_rules
        tally = challenges.counters(store).tally
        left = tally.left(sheet.player, rules)
        bennie = " ★ Bennie" if tally.has_bennie(sheet) else ""
        self.left.setText(f"Challenges left: {'●' * left}{'○' * (rules.challenges - left)}{bennie}")


class ChallengeScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        skills = self.store.campaign.sport.challenge_skills
        self.challenger = EntrantPicker("Challenger", skills[0])
        self.defender = EntrantPicker("Defender", skills[1])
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
        sides = row(card("Challenger", self.challenger, None), card("Defender", self.defender, None), spacing=12)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        doing = card(
            "",
            row(self.title, self.go),
            self.notice,
            row(self.counts, self.next_play, self.new_game, grows=self.counts),
        )
        plays = self.plays.in_card()
        left = column(sides, doing, plays, spacing=12, grows=plays)
        contest = frame(column(self.panel, self.checks, None), margins=(13, 8))
        right = frame(row(scrolled(contest)), "card", (1, 4))
        right.setFixedWidth(430)
        self.arrange(row(left, right, spacing=12, grows=left))
        bridge.asked.connect(self._on_asked)

    def refresh(self) -> None:
        team_id = self.bridge.team_id
        self.challenger.refresh(self.store, team_id)
        self.defender.refresh(self.store, choices.first_opponent(self.store, team_id))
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
