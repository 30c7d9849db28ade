"""The one form that makes a character."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCompleter, QFormLayout, QLayout, QWidget

from sideline.rules import generation
from sideline.rules.careers import ages
from sideline.rules.player_extras import MOST_SEED
from sideline.rules.players import HANDS, Player
from sideline.rules.traits import Traits
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.league import bundled
from sideline.services.league.portraits import Face
from sideline.services.reports import roster
from sideline.services.sports.characters import MakeCharacter
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.screens.roster.character_parts import FaceChooser, RatingsEditor, SuitChooser
from sideline_ui.screens.roster.traits import TraitsEditor
from sideline_ui.widgets.basics import Label, Notice, button, caption, column, field_label, frame, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import NumberBox, Picker, TextBox, mark_wrong

_UNFINISHED = ("name", "traits")  # wrong until they are filled in, so they wait for Save before saying so


class CharacterForm(Form):
    made = Signal(int)  # the new player's id
    sheet_wanted = Signal(int)

    def __init__(self, parent: QWidget, bridge: Bridge, team_id: int) -> None:
        super().__init__(parent, f"Make a character for {bridge.store.teams.get(team_id).name}", "Save", self._save)
        self._bridge = bridge
        self._team_id = team_id
        self._campaign = bridge.store.campaign
        self._recipe = bundled.recipe(self._campaign.sport.key)
        self._has_tried = False
        self._follows_position = True
        self._rolled_traits: Traits = ()
        sport = self._campaign.sport
        self.faces = FaceChooser(Face(bridge.runner.luck.randrange(MOST_SEED)))
        self.texts = {
            "name": TextBox("Name"),
            "number": TextBox("Number"),
            "played_by": TextBox("Played by", "Empty for the computer"),
            "position": TextBox("Position", ", ".join(list(sport.positions)[:6]), suggestions=sport.positions),
        }
        if completer := self.texts["position"].completer():  # a list that drops down would swallow the keys after Tab
            completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        hands = [("", "Not known"), *HANDS.items()]
        self.hands = {key: Picker(key.title(), hands) for key in ("bats", "throws") if key in sport.player_fields}
        self.age = NumberBox("Age", 1, ages.OLDEST, self._campaign.house_rules.rookie_ages[1])
        self.age.setKeyboardTracking(True)
        self.stage = Label(look="muted")
        self.shared_number = Label(look="hurt", wraps=True)
        self.ratings = RatingsEditor(self._campaign)
        self.traits = TraitsEditor()
        self.suit = SuitChooser(bridge.store, team_id) if "suit" in sport.player_fields else None
        self.notices = {key: Notice() for key in (*self.texts, "age", "traits")} | self.ratings.notices
        self.add("", row(self._who(), self._how_good(), self._what_like(), spacing=8))
        self.print = button("Save and &print the sheet", partial(self._save, prints=True))
        ignore_double_clicks(self.print)
        self._foot.addWidget(self.print)
        self._foot.addWidget(self.ok)  # which moves it back to the end
        self._start_from(self._usual(), keeps_typing=False)
        self._watch_typing()

    def _who(self) -> QWidget:
        lines = QFormLayout()
        lines.setVerticalSpacing(6)
        for key, box in self.texts.items():
            below = [self.shared_number] if key == "number" else []
            lines.addRow(_label(box.accessibleName()), column(box, self.notices[key], *below, spacing=2))
        for picker in self.hands.values():
            lines.addRow(_label(picker.accessibleName()), picker)
        if self._campaign.house_rules.careers:
            lines.addRow(_label("Age"), column(row(self.age, self.stage, None), self.notices["age"], spacing=2))
        panel = _panel(self.faces, lines)
        panel.setMinimumWidth(32 * theme.letter_width(self))
        return panel

    def _how_good(self) -> QWidget:
        starts = (
            button("&Usual", self._use_usual, "small", "The usual ratings for the position"),
            button("&Blank", self._use_blank, "small", "Middling attributes, and no ranks"),
            button("&Roll", self._roll, "small", "Rolls ratings for the position, and traits unless you typed some"),
        )
        heading = _heading("Ratin&gs", next(iter(self.ratings.attributes.values())))
        return _panel(row(heading, None, Label("From", "muted"), *starts, spacing=5), self.ratings)

    def _what_like(self) -> QWidget:
        first_name, _ = self.traits.lines[0]
        heading = row(_heading("&Traits", first_name), None, Label("Pick, or write your own", "muted"))
        suit = [self.suit] if self.suit else []
        return _panel(heading, self.traits, self.notices["traits"], *suit)

    def _watch_typing(self) -> None:
        for box in self.texts.values():
            box.textChanged.connect(self._check)
        self.texts["position"].textChanged.connect(self._follow_position)
        for signal in (self.age.valueChanged, self.ratings.changed, self.traits.changed):
            signal.connect(self._check)
        self._check()

    def open(self) -> None:
        super().open()
        self.texts["name"].setFocus()

    def _at_position(self) -> Player:
        position = self.texts["position"].text()
        if self.notices["position"].text():
            position = ""
        return Player(None, "", position=self._campaign.sport.parse_position(position))

    def _usual(self) -> Player:
        return generation.usual_player(self._at_position(), self._campaign.ratings, self._recipe)

    def _start_from(self, player: Player, *, keeps_typing: bool) -> None:
        self.ratings.start_from(player, keeps_typing=keeps_typing)
        if self.suit:
            self.suit.start_from(player, keeps_typing=keeps_typing)

    def _follow_position(self) -> None:
        if self._follows_position:
            self._start_from(self._usual(), keeps_typing=True)

    def _use_usual(self) -> None:
        self._follows_position = True
        self._start_from(self._usual(), keeps_typing=False)

    def _use_blank(self) -> None:
        self._follows_position = False
        self._start_from(generation.blank_player(self._campaign.ratings), keeps_typing=False)

    def _roll(self) -> None:
        self._follows_position = False
        luck = self._bridge.runner.luck
        rolled = generation.generate(luck, self._at_position(), self._campaign.ratings, self._recipe)
        self._start_from(rolled, keeps_typing=False)
        if self.traits.typed in ((), self._rolled_traits):
            self.traits.show_traits(rolled.traits)
            self._rolled_traits = rolled.traits

    def _command(self) -> MakeCharacter:
        rated = self.ratings.player
        hands = {key: picker.value for key, picker in self.hands.items()}
        return MakeCharacter(
            self._team_id,
            name=self.texts["name"].text(),
            number=self.texts["number"].text(),
            played_by=self.texts["played_by"].text(),
            position=self.texts["position"].text(),
            bats=hands.get("bats", ""),
            throws=hands.get("throws", ""),
            age=self.age.value() if self._campaign.house_rules.careers else None,
            attributes=rated.attributes,
            skills=rated.skills,
            traits=self.traits.typed,
            suit=self.suit.suit if self.suit else None,
            seed=self.faces.face.seed,
            picture=self.faces.face.picture,
        )

    def _check(self) -> None:
        command = self._command()
        faults = command.faults(self._bridge.store)
        for key, notice in self.notices.items():
            is_too_soon = key in _UNFINISHED and not self._has_tried
            notice.say("" if is_too_soon else faults.get(key, ""))
        for key, box in (self.texts | {"age": self.age}).items():
            mark_wrong(box, bool(self.notices[key].text()))
        stage = ages.STAGES[ages.stage_of(self.age.value(), self._campaign.house_rules)]
        self.stage.setText("" if "age" in faults else stage)
        newcomer = Player(self._team_id, command.name, command.number.strip())
        shared = roster.shared_numbers([*self._bridge.store.players.of(self._team_id), newcomer]).get(newcomer.id)
        self.shared_number.setText(f"⚠ {shared}" if shared else "")
        self.shared_number.setVisible(bool(shared))

    def _save(self, *, prints: bool = False) -> None:
        def done(outcome: Done | OpenRoll) -> None:
            if isinstance(outcome, Done):
                self.made.emit(outcome.result)
                if prints:
                    self.sheet_wanted.emit(outcome.result)

        self._has_tried = True
        self._check()
        if wrong := self._first_wrong_box():
            wrong.setFocus()
            self.scroll_to(wrong)
        else:
            self.send(self._bridge, self._command(), done)

    def _first_wrong_box(self) -> QWidget | None:
        boxes = (*self.texts.values(), self.age, *self.ratings.attributes.values(), *self.ratings.skills.values())
        for box in boxes:
            if box.property("wrong"):
                return box
        first_name, _ = self.traits.lines[0]
        return first_name if self.notices["traits"].text() else None


def _heading(text: str, first_box: QWidget) -> Label:
    """Returns a caption whose underlined letter, with Alt, goes to a box."""
    heading = caption(text)
    heading.setBuddy(first_box)
    return heading


def _label(text: str) -> Label:
    """Returns a label that stays beside its box when an error appears below."""
    label = field_label(text)
    label.setFixedHeight(label.minimumHeight())
    return label


def _panel(*parts: QWidget | QLayout) -> QWidget:
    return frame(column(*parts, None, spacing=10), "card", (10, 12))
