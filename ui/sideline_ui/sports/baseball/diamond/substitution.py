"""The Substitute form: any change to a lineup, shown before it is made."""

from PySide6.QtWidgets import QWidget

from sideline.rules.baseball import lineups, scorebook
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import FIELD, HITTERS, Side, Spot
from sideline.rules.baseball.plays import BASES
from sideline.rules.refusal import Refusal
from sideline.services.sports.baseball import bench, scoring
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.diamond.lineups import described
from sideline_ui.widgets.basics import Label
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.table import Cell, Column, Table

_COLUMNS = (Column("", 2), Column("The lineup afterwards", 16, 1), Column("", 4), Column("", 9))


class SubstitutionForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, park: Ballpark, side: int, place: int) -> None:
        super().__init__(parent, "Substitution", "Make the change", lambda: self.send(bridge, self._command))
        self._store = bridge.store
        self._park = park
        self._game = scorebook.as_it_stands(park.game)
        self.side = Picker("Team", [(index, team.name) for index, team in enumerate(park.game.sides)], 24)
        self.kind = Picker("Change")
        self.pitcher = Picker("New pitcher")
        self.place = Picker("Player")
        self.player = Picker("Coming in")
        self.position = Picker("Position")
        self.words = Label(look="good", wraps=True)
        self.words.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.lineup = Table("The lineup afterwards", sorts=False)
        self.lineup.verticalHeader().setMinimumSectionSize(1)
        self.lineup.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        for picker in (self.side, self.kind, self.pitcher, self.place, self.player, self.position):
            self.add(picker.accessibleName(), picker)
        self.add("", self.words)
        self.add("", self.lineup)
        self.side.picked.connect(lambda: self._show_kinds(lineups.usual_place_to_change(self._game, self._team)))
        self.kind.picked.connect(lambda: self._show_places(self.place.value))
        self.place.picked.connect(self._show_choices)
        for picker in (self.pitcher, self.player, self.position):
            picker.picked.connect(self._show_preview)
        self.setMinimumWidth(540)
        self.side.show_value(side)
        self._show_kinds(place)

    def open(self) -> None:
        super().open()
        self.player.setFocus()

    @property
    def _team(self) -> Side:
        index: int = self.side.value
        return self._game.sides[index]

    @property
    def _command(self) -> scoring.Substitute | scoring.DoubleSwitch:
        side = self.side.value
        place = self.place.value
        kind = self.kind.value
        if kind == "double_switch":
            return scoring.DoubleSwitch(side, place, self.pitcher.value, self.player.value)
        playing = [spot.player_id for spot in self._team.lineup]
        player_id = playing[place] if kind in ("position", "dh") else self.player.value
        if kind == "pitcher" and player_id in playing and place != HITTERS:
            place = playing.index(player_id)  # the two swap positions
        return scoring.Substitute(side, place, Spot(player_id, self.position.value))

    def _show_kinds(self, place: int) -> None:
        self._changes = bench.possible_changes(self._game, self.side.value)
        self.kind.offer((kind, bench.CHANGES[kind]) for kind in self._changes)
        self.kind.show_value(next(kind for kind, places in self._changes.items() if place in places))
        self._show_places(place)

    def _show_places(self, place: int) -> None:
        self.place.offer((index, self._describe_place(index)) for index in self._changes[self.kind.value])
        self.place.show_value(place)
        self._show_choices()

    def _describe_place(self, place: int) -> str:
        game = self._game
        side = self._team
        player_id, position = side.lineup[place]
        number = f"{place + 1}. " if place < HITTERS else ""
        text = f"{number}{game.names[player_id]}, {position}"
        if side is game.batting and place == side.up:
            text += ", at bat"
        elif player_id in game.bases:
            text += f", on {BASES[game.bases.index(player_id) + 1]}"
        if lineups.why_must_leave(side, self._park.sheet(player_id)):
            text += " ✚"
        return text

    def _show_choices(self) -> None:
        side = self._team
        kind = self.kind.value
        place = self.place.value
        is_move = kind in ("position", "dh")
        self._offer_bench(self.player, place, with_fielders=kind == "pitcher")
        if kind == "double_switch":
            self._offer_bench(self.pitcher, side.pitchers_place, with_fielders=False)
        own = side.position_at(place)
        if is_move:
            # The pitcher comes last, since that swap is the rarest.
            others = [position for position in (*FIELD[1:], "P") if position != own]
            self.position.offer((at, f"{at}, for {self._game.names[side.field_at[at]]}") for at in others)
        else:
            self.position.offer((at, at) for at in side.field_at if at != "DH" or own in ("DH", "P"))
        self.position.show_value(own)
        self.fields.setRowVisible(self.pitcher, kind == "double_switch")
        self.fields.setRowVisible(self.player, not is_move)
        self.fields.setRowVisible(self.position, is_move or kind == "fielder")
        self._show_preview()

    def _offer_bench(self, picker: Picker, place: int, *, with_fielders: bool) -> None:
        waiting = bench.bench_for(self._store, self._park, self.side.value, place)
        choices = []
        for sheet in waiting.sheets:
            name = described(sheet, waiting.names[sheet.player.id])
            text = f"{name} · {waiting.skill.name} {sheet.roll(waiting.skill)}"
            if reason := waiting.unrested.get(sheet.player.id):
                text += f" · −1 die: {reason}"
            elif sheet.player.id in waiting.tired:
                text += " · short of rest"
            choices.append((sheet.player.id, text))
        if not choices:
            choices.append((lineups.STAND_IN, "A stand-in"))
        if with_fielders:
            for player_id, position in self._team.lineup:
                if position != "P":
                    pool = self._park.pool(player_id, "Pitching")
                    choices.append((player_id, f"{self._game.names[player_id]}, from {position} · Pitching {pool}"))
        picker.offer(choices)
        picker.show_value(waiting.suggested)

    def _show_preview(self) -> None:
        try:
            preview = bench.preview(self._park, self._command)
        except Refusal as refusal:
            preview = bench.ChangePreview("", ())
            self.notice.say(str(refusal))
        else:
            self.notice.say()
        self.words.setText(preview.text)
        rows = []
        for index, line in enumerate(preview.lineup):
            look = "bold" if line.is_changed else "muted"
            changed = Cell(chips=[("Changed", "good")] if line.is_changed else [])
            rows.append((index, [Cell(line.place, look), Cell(line.name, look), Cell(line.position, look), changed]))
        self.lineup.fill(_COLUMNS, rows)
        self.lineup.show_every_row()
