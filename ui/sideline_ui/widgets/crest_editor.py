"""Choosing a team's name, colours and crest, with the result always in view."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QButtonGroup, QColorDialog, QFormLayout, QLineEdit, QPushButton, QWidget

from sideline.rules.colours import parse_colour
from sideline.rules.crest_drawing import TeamLook
from sideline.rules.crests import PATTERNS, SHAPES, USUAL_COLOURS, Colours, CrestDesign, initials_of, parse_design
from sideline.rules.refusal import Refusal
from sideline_ui.widgets.basics import Notice, allow, button, column, field_label, row
from sideline_ui.widgets.crest import Crest, crest_icon
from sideline_ui.widgets.fields import Picker, TextBox, mark_wrong
from sideline_ui.widgets.pictures import ask_for_picture

_NOT_DRAWN = "The picture takes the place of the drawn crest. Remove it to change this."


class _ColourBox(TextBox):
    """A colour that is typed, or picked from the swatch at its end."""

    def __init__(self, name: str, colour: str) -> None:
        super().__init__(name, text=colour)
        self._colour = colour
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("#dddddd") + 52)
        self._swatch = self.addAction(QIcon(), QLineEdit.ActionPosition.TrailingPosition)
        self._swatch.setText("Pick a colour…")
        self._swatch.triggered.connect(self._pick)
        self.textChanged.connect(self._show_swatch)
        self._show_swatch()

    def _show_swatch(self) -> None:
        try:
            self._colour = parse_colour(self.text())
        except Refusal:
            mark_wrong(self, True)
            return
        mark_wrong(self, False)
        swatch = QPixmap(16, 16)
        swatch.fill(QColor(self._colour))
        self._swatch.setIcon(QIcon(swatch))

    def _pick(self) -> None:
        colour = QColorDialog.getColor(QColor(self._colour), self, self.accessibleName())
        if colour.isValid():
            self.setText(colour.name())


class _Tiles(QWidget):
    """A row of small crests, of which one is chosen."""

    def __init__(self, noun: str, names: Sequence[str], chosen: str, on_chosen: Callable[[], object]) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        self.tiles: list[QPushButton] = []
        for index, name in enumerate(names):
            tile = button("", look="tile", why=name.capitalize())
            tile.setAccessibleName(f"{noun}: {name}")
            tile.setIconSize(QSize(34, 34))
            tile.setCheckable(True)
            tile.setChecked(name == chosen)
            self._group.addButton(tile, index)
            self.tiles.append(tile)
        self._group.idToggled.connect(lambda: on_chosen())
        self.setLayout(row(*self.tiles, None, spacing=2))

    @property
    def index(self) -> int:
        return self._group.checkedId()

    def show_looks(self, looks: Sequence[TeamLook]) -> None:
        for tile, look in zip(self.tiles, looks, strict=True):
            tile.setIcon(crest_icon(look))


class CrestEditor(QWidget):
    def __init__(self, look: TeamLook) -> None:
        super().__init__()
        design = look.design
        self.picture = look.picture
        self.name = TextBox("Name", text=look.name)
        self._last_design = design  # the last one that could be read
        self.preview = Crest(112)
        self.usual = Picker("Colours", [(None, "Our own"), *((pair, pair.name) for pair in USUAL_COLOURS)], 16)
        self.main = _ColourBox("Main colour", design.main)
        self.trim = _ColourBox("Trim colour", design.trim)
        self.shapes = _Tiles("Shape", SHAPES, design.shape, self._refresh)
        self.patterns = _Tiles("Pattern", PATTERNS, design.pattern, self._refresh)
        self.initials = TextBox("Initials", text=design.initials)
        self.initials.setFixedWidth(70)
        self.choose = button("Use a picture…", self._choose_picture, "small")
        self.remove = button("Remove it", partial(self._use_picture, b""), "small")
        self.notice = Notice()
        self.usual.picked.connect(self._use_colours)
        for box in (self.name, self.main, self.trim, self.initials):
            box.textChanged.connect(self._refresh)
        self._lay_out()
        self._refresh()

    def _lay_out(self) -> None:
        for index, pair in enumerate(USUAL_COLOURS, 1):
            sample = CrestDesign(pair.main, pair.trim, "roundel", "bars", initials=" ")
            self.usual.setItemIcon(index, crest_icon(TeamLook("", sample)))
        fields = QFormLayout()
        fields.setSpacing(8)
        fields.addRow(field_label("Name"), self.name)
        fields.addRow(field_label("Colours"), row(self.usual, self.main, self.trim, grows=self.usual))
        fields.addRow(field_label("Shape"), self.shapes)
        fields.addRow(field_label("Pattern"), self.patterns)
        fields.addRow(field_label("Initials"), self.initials)
        picture = column(row(None, self.preview, None), self.choose, self.remove, None, spacing=6)
        self.setLayout(column(row(fields, picture, spacing=18, grows=fields), self.notice))

    def design(self) -> CrestDesign:
        """Returns what has been chosen, and refuses what is not a design."""
        shape = SHAPES[self.shapes.index]
        pattern = PATTERNS[self.patterns.index]
        return parse_design(CrestDesign(self.main.text(), self.trim.text(), shape, pattern, self.initials.text()))

    def _use_colours(self, pair: Colours | None) -> None:
        if pair:
            self.main.setText(pair.main)
            self.trim.setText(pair.trim)
        else:
            self.main.setFocus()
            self.main.selectAll()

    def _choose_picture(self) -> None:
        try:
            png = ask_for_picture(self, "Choose a crest")
        except Refusal as refusal:
            self.notice.say(str(refusal))
            return
        if png:
            self._use_picture(png)

    def _use_picture(self, png: bytes) -> None:
        self.picture = png
        self._refresh()

    def _refresh(self) -> None:
        try:
            self._last_design = self.design()
        except Refusal as refusal:
            self.notice.say(str(refusal))
        else:
            self.notice.say()
        design = self._last_design
        name = self.name.text()
        worn = (pair for pair in USUAL_COLOURS if (pair.main, pair.trim) == (design.main, design.trim))
        self.usual.show_value(next(worn, None))
        self.initials.setPlaceholderText(initials_of(name))
        self.preview.show_look(TeamLook(name, design, self.picture))
        self.shapes.show_looks([TeamLook(name, replace(design, shape=shape)) for shape in SHAPES])
        self.patterns.show_looks([TeamLook(name, replace(design, pattern=pattern)) for pattern in PATTERNS])
        self.remove.setVisible(bool(self.picture))
        for control in (self.shapes, self.patterns, self.initials):
            allow(control, _NOT_DRAWN if self.picture else None)
