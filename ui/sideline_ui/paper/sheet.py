"""The character sheet."""

from dataclasses import dataclass

from sideline.rules import injuries
from sideline.rules.campaign import Campaign
from sideline.rules.players import HANDS, Player, Sheet
from sideline.rules.traits import MOST_IN_ONE, Trait
from sideline.rules.wording import long_date, short_date, signed
from sideline.services.reports.biographies import Biographies
from sideline_ui.paper.flow import Cell, Flow, squeezed
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.page import Page
from sideline_ui.paper.sheet_career import SheetFoot
from sideline_ui.paper.typography import BLACK, BOLD, GREY, PLAIN, QUIET, SMALL, WASH, WHITE, Style, fitted
from sideline_ui.sports.registry import find_plugin

_PORTRAIT = 112
_CREST = 52
_LEAST_SCALE = 0.87
_TILE = 50  # the height of an attribute's box
_BLANK_LABELS = (
    (Cell("Name", 0.75), Cell("Number", 0.25)),
    (Cell("Team", 0.38), Cell("Position", 0.22), Cell("Age", 0.15), Cell("Played by", 0.25)),
)
_BLANK_TRAITS = (Trait("", MOST_IN_ONE),) * 5
_END_FILLS = {"unhurt": None, "nagging": WASH, "serious": BLACK}
_END_EFFECTS = {"unhurt": "unhurt", "nagging": "▲ nagging: −1 to the roll's attribute", "serious": "✚ serious"}
_BLANK_END_FACES = {"unhurt": "up to END", "nagging": "over END", "serious": "20"}


@dataclass(frozen=True)
class CharacterSheet(Handout):
    team: str
    sheet: Sheet
    biographies: Biographies | None  # None leaves every figure blank, for a pencil

    @property
    def title(self) -> str:
        return self.sheet.player.numbered_name or "Blank character sheet"

    def pages(self, width: float, height: float) -> list[Page]:
        """A sheet that only just runs over is printed a little smaller."""
        pages = super().pages(width, height)
        if len(pages) != 2:
            return pages
        smaller = squeezed(super().pages, width, height, _LEAST_SCALE)
        return smaller if len(smaller) == 1 else pages

    def fill(self, flow: Flow) -> None:
        self._head(flow)
        left = flow.column(0, 0.56)
        right = flow.column(0.6, 1)
        self._skills(left)
        self._traits(right)
        flow.join(left, right)
        look = self.biographies.look(self.sheet.player) if self.biographies else None
        sport_pages = find_plugin(self.campaign.sport.key).pages()
        sport_pages.add_to_character_sheet(flow, self.sheet, self.campaign.house_rules, look)
        self._end_check(flow)
        self._injuries(flow)
        if self.biographies:
            foot = SheetFoot(self.sheet, self.biographies)
            # Room to pencil more injuries gives way before the sheet takes a second page.
            flow.pencil_lines(2 if flow.room - foot.least_height(flow.width) >= 64 else 1)
            foot.fill(flow)
        else:
            flow.pencil_lines(3)
            flow.heading("Notes", then=16)
            flow.pencil_lines(99)

    def _head(self, flow: Flow) -> None:
        """The portrait on the left, and beside it the name and the crest, above the attributes."""
        player = self.sheet.player
        top = flow.y
        beside = flow.column((_PORTRAIT + 14) / flow.width, 1)
        self._portrait(flow)
        if self.biographies:
            words = beside.column(0, 1 - (_CREST + 8) / beside.width)
            self._name(words, self.biographies.standing(player))
            if look := self.biographies.look(player):
                flow.page.crest(flow.right - _CREST, top, _CREST, look)
            beside.join(words)
        else:
            for labels in _BLANK_LABELS:
                beside.row([label._replace(style=SMALL) for label in labels], pad=1)
                beside.pencil_lines(1, 15)
        beside.y = max(beside.y + 4, top + _PORTRAIT - _TILE)
        self._attributes(beside)
        flow.join(beside)

    def _portrait(self, flow: Flow) -> None:
        player = self.sheet.player
        face = self.biographies.face(player) if self.biographies else None
        radius = _PORTRAIT / 2
        x = flow.left + radius
        y = flow.y + radius
        if face:
            flow.page.portrait(flow.left, flow.y, _PORTRAIT, face)
        flow.page.circle(x, y, radius, weight=1.5)
        if face and player.number:  # the number shrinks to a badge
            radius = 16
            x = flow.left + _PORTRAIT - radius
            y = flow.y + _PORTRAIT - radius
            flow.page.circle(x, y, radius, WHITE, 1.5)
        number = fitted(player.number, Style(radius * 0.95, bold=True), radius * 1.6, 4)
        flow.page.text(x, y - number.size * 0.64, player.number, number, "centre")

    def _name(self, flow: Flow, standing: list[str]) -> None:
        player = self.sheet.player
        flow.paragraph(player.name, fitted(player.name, Style(23, bold=True), flow.width, 13))
        hands = (("bats", player.bats), ("throws", player.throws))
        role = (
            self.team,
            self.campaign.sport.positions.get(player.position, player.position),
            ", ".join(f"{verb} {HANDS[hand].lower()}" for verb, hand in hands if hand),
        )
        life = (*standing, player.played_by and f"Played by {player.played_by}")
        for parts, style in ((role, Style(10.5)), (life, Style(9.5, colour=GREY))):
            if text := " · ".join(filter(None, parts)):
                flow.paragraph(text, fitted(text, style, flow.width, 8), pad=0.5)
        if until := self.sheet.out_until:
            how_long = "for the rest of the season" if until == "season" else f"until {long_date(until)}"
            flow.paragraph(f"✚ Sidelined {how_long}", BOLD)
        elif player.resting_since:
            flow.paragraph("Resting", BOLD)

    def _attributes(self, flow: Flow) -> None:
        names = self.sheet.ratings.attributes
        gap = 8
        across = min(len(names), 6)
        width = (flow.width - gap * (across - 1)) / across
        for index, name in enumerate(names):
            if index and index % across == 0:
                flow.y += _TILE + gap
            x = flow.left + index % across * (width + gap)
            page = flow.page
            penalty = self.sheet.penalty(name)
            page.box(x, flow.y, width, _TILE, 6, WASH if penalty else None)
            page.text(x + width / 2, flow.y + 2.5, name, fitted(name, Style(8.5, bold=True), width - 8, 4), "centre")
            base = "base ____"
            if self.biographies:
                page.text(x + width / 2, flow.y + 11.5, str(self.sheet.current(name)), Style(22, bold=True), "centre")
                base = f"base {self.sheet.player.base(name)}" + (f"  ▲ −{penalty}" if penalty else "")
            page.text(x + width / 2, flow.y + 37, base, fitted(base, QUIET, width - 6, 5), "centre")
        flow.y += _TILE

    def _skills(self, flow: Flow) -> None:
        flow.heading("Skills")
        for skill in self.sheet.ratings.skills:
            mark = " ▲" if self.sheet.penalty(skill.attribute) else ""
            if self.biographies:
                rank = signed(self.sheet.player.rank(skill.name))
                dice = self.sheet.roll(skill)
                style = fitted(dice, BOLD, 0.3 * flow.width, 7) if self.sheet.story else BOLD
                roll = Cell(dice, 0.31, style, "right")
            else:
                rank = "+"
                roll = Cell("d10 + ____" if skill.is_check else "___ dice at ___", 0.31, QUIET, "right")
            cells = (Cell(skill.name, 0.37), Cell(rank, 0.11, QUIET), Cell(skill.attribute + mark, 0.21, QUIET), roll)
            flow.row(cells, pad=2, ruled=True)
        if story := self.sheet.story_note(*(skill.name for skill in self.sheet.ratings.skills)):
            flow.paragraph(f"For this play session{story}", SMALL, pad=1)

    def _traits(self, flow: Flow) -> None:
        flow.heading("Traits")
        for trait in self.sheet.player.traits or _BLANK_TRAITS:
            flow.need(20)
            for point in range(trait.points):
                x = flow.right - 60 + point * 16
                y = flow.y + 3.5
                flow.page.box(x, y, 11.5, 11.5, 5.75)
                if point >= trait.left:
                    flow.page.line(x, y + 11.5, x + 11.5, y, BLACK, 1)
            flow.row([Cell(trait.name, 0.68, BOLD)], pad=3, ruled=True)
        if not self.biographies:
            flow.paragraph("7 points in at least 3 traits, with at most 4 in one.", SMALL, pad=2)
        flow.paragraph("A point adds a die, then brings an END check. All come back each play session.", SMALL, pad=3)
        flow.need(24)
        boxes = self.campaign.house_rules.challenges
        for box in range(boxes):
            flow.page.box(flow.right - 20 * max(3, boxes) + box * 20, flow.y + 4, 14, 14, 2, weight=1.2)
        flow.row([Cell("Challenges", 0.38, BOLD)], pad=5)

    def _end_check(self, flow: Flow) -> None:
        end = self.sheet.current("END")
        flow.heading(f"END check · one d20 against {end if self.biographies else 'END'}", then=52)
        if self.biographies:
            _d20_strip(flow, end)
            spans = {result: injuries.span(faces[0], faces[-1]) for result, faces in injuries.faces(end).items()}
            key = [f"{span} {_END_EFFECTS[result]}" for result, span in spans.items()]
        else:
            _d20_strip(flow, 19)  # nothing is shaded but the 20
            key = [f"{faces}: {_END_EFFECTS[result]}" for result, faces in _BLANK_END_FACES.items()]
        flow.paragraph("   ·   ".join(key), Style(9), pad=2)
        rows = (f"{faces}: {length}" for faces, length in injuries.sideline_rows(self.campaign.house_rules))
        table = "Second d20 · " + " · ".join(rows)
        flow.paragraph(table, fitted(table, SMALL, flow.width, 6.5))

    def _injuries(self, flow: Flow) -> None:
        flow.heading("Injuries")
        for injury in (*self.sheet.serious, *self.sheet.nagging):
            if injury.kind == "nagging":
                what = f"▲ {injury.title}"
                until = "until healed"
            else:
                what = "✚ Serious"
                until = f"back {long_date(injury.back_on)}" if injury.back_on else "out for the season"
            cells = (
                Cell(what, 0.18, BOLD),
                Cell(short_date(injury.day), 0.09, QUIET),
                Cell(injury.story, 0.46, QUIET),
                Cell(until, 0.27, PLAIN, "right"),
            )
            flow.row(cells, pad=1.5, ruled=True)


def _d20_strip(flow: Flow, end: int) -> None:
    """Draws the faces 1 to 20, shaded by what each does in an END check."""
    width = flow.width / 20
    top = flow.y + 5
    for result, faces in injuries.faces(end).items():
        flow.page.box(flow.left + (faces[0] - 1) * width, top, len(faces) * width, 16, 0, _END_FILLS[result], 0.5)
        style = Style(9, bold=result != "unhurt", colour=WHITE if result == "serious" else BLACK)
        for face in faces:
            flow.page.text(flow.left + (face - 0.5) * width, top + 2, str(face), style, "centre")
    flow.y = top + 17


def blank_sheet(campaign: Campaign) -> CharacterSheet:
    return CharacterSheet(campaign, "", Sheet(Player(0, ""), campaign.ratings, campaign.today), None)
