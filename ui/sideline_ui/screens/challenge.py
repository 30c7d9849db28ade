"""Challenge: any player against any player or a typed pool, for a GM who runs the game on paper."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from sideline.rules.challenges import Contest
from sideline.rules.players import Sheet
from sideline.rules.pools import parse_pool
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count, fold, ordinal
from sideline.services.engine.command import Store
from sideline.services.league import challenges, sheets
from sideline.services.league.challenges import Entrant
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, Notice, allow, button, card, column, field_label, frame, row, scrolled
from sideline_ui.widgets.contest import ContestPanel, contest_in
from sideline_ui.widgets.fields import Picker, TextBox
from sideline_ui.widgets.play_by_play import PlayByPlay
from sideline_ui.widgets.screen import BaseScreen


class EntrantPicker(QWidget):
    changed = Signal()

    def __init__(self, role: str, first_skill: str) -> None:
        super().__init__()
        self._first_skill, self._sheets = first_skill, dict[int, Sheet]()
        self.team, self.player, self.skill = (Picker(f"{role}'s {what}") for what in ("team", "player", "skill"))
        self.pool, self.left = TextBox(f"{role}'s pool", "3@9", "3@9"), Label(look="muted")
        self._fields = QFormLayout(self)
        self._fields.setContentsMargins(0, 0, 0, 0)
        for label, field in (
            ("Team", self.team),
            ("Player", self.player),
            ("Skill", self.skill),
            ("Pool", self.pool),
            ("", self.left),
        ):
            self._fields.addRow(field_label(label) if label else Label(), field)
        for signal in (self.team.picked, self.player.picked, self.skill.picked, self.pool.textEdited):
            signal.connect(self.changed)

    @property
    def entrant(self) -> Entrant:
        """Refuses a pool that cannot be read."""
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
        own = [] if is_typed else sheets.sheets(store, self.team.value)
        self._sheets, names = {each.player.id: each for each in own}, sheets.told_apart(each.player for each in own)
        own.sort(key=lambda each: (bool(each.why_unavailable()), fold(each.player.name)))
        self.player.offer((each.player.id, names[each.player.id] + " ✚" * bool(each.serious)) for each in own)
        if sheet := self._sheets.get(self.player.value):
            had_skills = self.skill.count()
            self.skill.offer(
                (each.name, f"{each.name}: {sheet.roll(each)}") for each in sheet.ratings.skills if not each.is_check
            )
            if not had_skills:
                self.skill.show_value(self._first_skill)
            rules = store.campaign.house_rules
            left = challenges.counters(store).tally.left(sheet.player, rules)
            self.left.setText(f"Challenges left: {'●' * left}{'○' * (rules.challenges - left)}")


class ChallengeScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        skills = self.store.campaign.sport.challenge_skills
        self.challenger, self.defender = EntrantPicker("Challenger", skills[0]), EntrantPicker("Defender", skills[1])
        for picker in (self.challenger, self.defender):
            picker.changed.connect(self._on_pick)
        self.title, self.notice = (
            TextBox("What is at stake", "What is at stake? It is written on any injury."),
            Notice(),
        )
        self.go, self.counts = button("Challenge", self._go, "primary"), Label(look="muted", wraps=True)
        self.title.returnPressed.connect(self.go.click)
        self.next_play = button("Next play", lambda: bridge.send(challenges.NextPlay()))
        self.new_game = button(
            "New game", lambda: bridge.send(challenges.NewGame()), why="Everyone gets their challenges back."
        )
        self.panel, self.plays = ContestPanel(bridge), PlayByPlay("challenge", "injury")
        self._shows_last = True
        sides = row(card("Challenger", self.challenger, None), card("Defender", self.defender, None), spacing=12)
        for index in range(2):
            sides.setStretch(index, 1)
        doing = card(
            "",
            row(self.title, self.go),
            self.notice,
            row(self.counts, self.next_play, self.new_game, grows=self.counts),
        )
        left = column(sides, doing, told := self.plays.in_card(), spacing=12, grows=told)
        right = frame(row(scrolled(frame(column(self.panel, None), margins=(13, 8)))), "card", (1, 4))
        right.setFixedWidth(430)
        self.arrange(row(left, right, spacing=12, grows=left))
        bridge.asked.connect(self._on_asked)

    def refresh(self) -> None:
        own = self.bridge.team_id
        self.challenger.refresh(self.store, own)
        self.defender.refresh(self.store, next((key for key in sheets.team_names(self.store) if key != own), None))
        state = challenges.counters(self.store)
        earlier = state.tally.on_play
        fewer = f"The next is the {ordinal(earlier + 1)} on this play: {count(earlier, 'die', 'dice')} fewer."
        self.counts.setText(fewer if earlier else "The next is the first challenge on this play.")
        allow(self.next_play, None if earlier else "Nobody has challenged on this play yet.")
        try:
            coming, why_not = (
                challenges.contest_for(self.store, self.challenger.entrant, self.defender.entrant, self.title.text()),
                "",
            )
        except Refusal as refusal:
            coming, why_not = None, str(refusal)
        self.notice.say(why_not)
        allow(self.go, why_not)
        roll = self.bridge.runner.open_roll
        rolling = None
        if roll and isinstance(roll.command, challenges.Challenge):
            # During the END checks the panel keeps the dice that led to them.
            rolling = roll.result if isinstance(roll.result, Contest) else contest_in(roll)
        shown = rolling or (state.last if self._shows_last else None) or coming
        self.panel.setVisible(shown is not None)
        if shown:
            self.panel.show_contest(shown)
        self.plays.refresh(self.store)

    def take_focus(self) -> None:
        (self.go if self.go.isEnabled() else self.next_play).setFocus()

    def _on_pick(self) -> None:
        self._shows_last = False
        self.refresh()

    def _on_asked(self) -> None:
        if self.isVisible():
            self.refresh()

    def _go(self) -> None:
        self._shows_last = True
        command = challenges.Challenge(self.challenger.entrant, self.defender.entrant, self.title.text())
        self.bridge.send(command, on_refusal=self.notice.say)
