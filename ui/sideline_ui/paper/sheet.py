"""The character sheet."""

from dataclasses import dataclass

from sideline.rules import injuries
from sideline.rules.campaign import Campaign
from sideline.rules.players import HANDS, Player, Sheet
from sideline.rules.traits import MOST_IN_ONE, Trait
from sideline.rules.wording import count, long_date, nagging_injuries, short_date, signed
from sideline.services.reports.statistics import SeasonSoFar
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.typography import BLACK, BOLD, GREY, PLAIN, QUIET, SMALL, WASH, WHITE, Style, fitted, wrap
from sideline_ui.sports.registry import find_plugin

_BLANK_TRAITS = (Trait("", MOST_IN_ONE),) * 5
_END_FILLS = {"unhurt": None, "nagging": WASH, "serious": BLACK}
_END_EFFECTS = {"unhurt": "unhurt", "nagging": "▲ nagging: −1 to the roll's attribute", "serious": "✚ serious"}
_BLANK_END_FACES = {"unhurt": "up to END", "nagging": "over END", "serious": "20"}


@dataclass(frozen=True)
class CharacterSheet(Handout):
    team: str
    sheet: Sheet
    so_far: SeasonSoFar | None  # None leaves every figure blank, for a pencil

    @property
    def title(self) -> str:
        return self.sheet.player.numbered_name or "Blank character sheet"

    def fill(self, flow: Flow) -> None:
        self._head(flow)
        self._attributes(flow)
        left = flow.column(0, 0.56)
        right = flow.column(0.6, 1)
        self._skills(left)
        self._traits(right)
        flow.join(left, right)
        find_plugin(self.campaign.sport.key).pages().add_to_character_sheet(flow, self.sheet)
        self._end_check(flow)
        self._injuries(flow)
        self._season(flow)
        self._notes(flow)

    def _head(self, flow: Flow) -> None:
        player = self.sheet.player
        words = flow.column(0.125, 1)
        flow.page.box(flow.left, flow.y, 52, 52, 8, weight=2)
        number = fitted(player.number, Style(26, bold=True), 44, 4)
        flow.page.text(flow.left + 26, flow.y + 25 - number.size * 0.62, player.number, number, "centre")
        words.y += 2
        if not self.so_far:
            for labels in (("Name",), ("Team", "Position", "Played by")):
                words.row([Cell(label, 1 / len(labels), SMALL) for label in labels], pad=1)
                words.pencil_lines(1, 13)
            flow.y += 52
            return
        words.paragraph(player.name, fitted(player.name, Style(23, bold=True), words.width, 13))
        facts = (
            self.team,
            self.campaign.sport.positions.get(player.position, player.position),
            player.bats and f"bats {HANDS[player.bats].lower()}",
            player.throws and f"throws {HANDS[player.throws].lower()}",
            player.played_by and f"played by {player.played_by}",
        )
        words.paragraph(" · ".join(filter(None, facts)), Style(10.5, colour=GREY))
        if until := self.sheet.out_until:
            how_long = "for the rest of the season" if until == "season" else f"until {long_date(until)}"
            words.paragraph(f"✚ Sidelined {how_long}", BOLD, pad=1)
        elif player.resting_since:
            words.paragraph("Resting", BOLD, pad=1)
        flow.y += 52
        flow.join(words)

    def _attributes(self, flow: Flow) -> None:
        names = self.sheet.ratings.attributes
        gap = 8
        across = min(len(names), 6)
        width = (flow.width - gap * (across - 1)) / across
        for index, name in enumerate(names):
            if index % across == 0:
                flow.y += 10 + (56 if index else 0)
            x = flow.left + index % across * (width + gap)
            page = flow.page
            penalty = self.sheet.penalty(name)
            page.box(x, flow.y, width, 56, 6, WASH if penalty else None)
            page.text(x + width / 2, flow.y + 3, name, fitted(name, Style(8.5, bold=True), width - 8, 4), "centre")
            base = "base ____"
            if self.so_far:
                page.text(x + width / 2, flow.y + 13, str(self.sheet.current(name)), Style(24, bold=True), "centre")
                base = f"base {self.sheet.player.base(name)}" + (f"  ▲ −{penalty}" if penalty else "")
            page.text(x + width / 2, flow.y + 42, base, QUIET, "centre")
        flow.y += 56

    def _skills(self, flow: Flow) -> None:
        flow.heading("Skills")
        for skill in self.sheet.ratings.skills:
            mark = " ▲" if self.sheet.penalty(skill.attribute) else ""
            if self.so_far:
                rank = signed(self.sheet.player.rank(skill.name))
                roll = Cell(self.sheet.roll(skill), 0.31, BOLD, "right")
            else:
                rank = "+"
                roll = Cell("d10 + ____" if skill.is_check else "___ dice at ___", 0.31, QUIET, "right")
            cells = (Cell(skill.name, 0.37), Cell(rank, 0.11, QUIET), Cell(skill.attribute + mark, 0.21, QUIET), roll)
            flow.row(cells, pad=2, ruled=True)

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
        if not self.so_far:
            flow.paragraph("7 points in at least 3 traits, with at most 4 in one.", SMALL, pad=2)
        flow.paragraph("A point adds a die, then brings an END check. All come back each play session.", SMALL, pad=3)
        flow.need(24)
        boxes = self.campaign.house_rules.challenges
        for box in range(boxes):
            flow.page.box(flow.right - 20 * max(3, boxes) + box * 20, flow.y + 4, 14, 14, 2, weight=1.2)
        flow.row([Cell("Challenges", 0.38, BOLD)], pad=5)

    def _end_check(self, flow: Flow) -> None:
        end = self.sheet.current("END")
        flow.heading(f"END check · one d20 against {end if self.so_far else 'END'}", then=52)
        if self.so_far:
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
        # Room to pencil more gives way before the sheet takes a second page.
        notes_height = len(wrap(self.sheet.player.notes, PLAIN, flow.width)) * PLAIN.leading
        spare_lines = int((flow.room - 100 - notes_height) // 16)
        flow.pencil_lines(max(1, min(3, spare_lines)))

    def _season(self, flow: Flow) -> None:
        if not self.so_far:
            return
        history = self.so_far.injuries(self.sheet.player)
        nagging = sum(injury.kind == "nagging" for injury in history)
        missed = injuries.days_missed(history, self.campaign.today)
        hurt = f"{nagging_injuries(nagging)}, {len(history) - nagging} serious, {count(missed, 'day')} missed."
        lines = self.so_far.lines(self.sheet.player)
        flow.heading("This season", then=14 * max(1, len(lines)) + 14)
        for line in lines:
            flow.paragraph(line.in_full, Style(9), pad=1)
        if not lines:
            flow.paragraph("No games yet.", Style(9), pad=2)
        flow.paragraph(hurt, QUIET)

    def _notes(self, flow: Flow) -> None:
        if self.sheet.player.notes or flow.room >= 42:
            flow.heading("Notes", then=16)
        if self.sheet.player.notes:
            flow.paragraph(self.sheet.player.notes, PLAIN, pad=2)
        flow.pencil_lines(99)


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
