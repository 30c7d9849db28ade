"""The character sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from sideline.rules import injuries
from sideline.rules.campaign import Campaign
from sideline.rules.injuries import Injury
from sideline.rules.players import HANDS, Sheet
from sideline.rules.tlachtli.attacks import CLOSE_DIFFICULTY, RANGED_DIFFICULTY, attack_parts
from sideline.rules.tlachtli.checks import d10_plus
from sideline.rules.tlachtli.suits import Suit
from sideline.rules.wording import count, long_date, nagging_injuries, short_date, signed
from sideline_ui.paper.page import BLACK, GREY, MARGIN, WASH, Cell, Flow, Page, Style, fitted, width_of, wrap

PLAIN, BOLD, QUIET, SMALL = Style(), Style(bold=True), Style(8.5, colour=GREY), Style(7.5, colour=GREY)


@dataclass(frozen=True)
class CharacterSheet:
    campaign: Campaign
    team: str
    sheet: Sheet
    history: Sequence[Injury]

    def pages(self, width: float, height: float) -> list[Page]:
        flow = Flow([Page(width, height)], MARGIN, width - 2 * MARGIN, top=MARGIN + 16)
        self._head(flow)
        self._attributes(flow)
        left, right = flow.column(0, 0.56), flow.column(0.6, 1)
        self._skills(left)
        self._traits(right)
        flow.join(left, right)
        if suit := self.sheet.player.suit:
            self._suit(flow, suit)
        self._end_check(flow)
        self._injuries(flow)
        self._notes(flow)
        self._margins(flow.pages)
        return flow.pages

    def _head(self, flow: Flow) -> None:
        player, words = self.sheet.player, flow.column(0.125, 1)
        flow.page.box(QRectF(flow.left, flow.y, 52, 52), 8, weight=2)
        number = fitted(player.number, Style(26, bold=True), 44, 4)
        flow.page.text(flow.left + 26, flow.y + 25 - number.size * 0.62, player.number, number, "centre")
        words.y += 2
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
        names, gap = self.sheet.ratings.attributes, 8
        across = min(len(names), 6)
        width = (flow.width - gap * (across - 1)) / across
        for index, name in enumerate(names):
            if index % across == 0:
                flow.y += 10 + (56 if index else 0)
            x, page, penalty = flow.left + index % across * (width + gap), flow.page, self.sheet.penalty(name)
            page.box(QRectF(x, flow.y, width, 56), 6, WASH if penalty else None)
            page.text(x + width / 2, flow.y + 3, name, fitted(name, Style(8.5, bold=True), width - 8, 4), "centre")
            page.text(x + width / 2, flow.y + 13, str(self.sheet.current(name)), Style(24, bold=True), "centre")
            base = f"base {self.sheet.player.base(name)}" + (f"  ▲ −{penalty}" if penalty else "")
            page.text(x + width / 2, flow.y + 42, base, QUIET, "centre")
        flow.y += 56

    def _skills(self, flow: Flow) -> None:
        flow.heading("Skills")
        for skill in self.sheet.ratings.skills:
            hurt = " ▲" if self.sheet.penalty(skill.attribute) else ""
            cells = (
                Cell(skill.name, 0.37),
                Cell(signed(self.sheet.player.rank(skill.name)), 0.11, QUIET),
                Cell(skill.attribute + hurt, 0.21, QUIET),
                Cell(self.sheet.roll(skill), 0.31, BOLD, "right"),
            )
            flow.row(cells, pad=2, ruled=True)

    def _traits(self, flow: Flow) -> None:
        flow.heading("Traits")
        for trait in self.sheet.player.traits:
            flow.need(20)
            for point in range(trait.points):
                x, y = flow.right - 60 + point * 16, flow.y + 3.5
                flow.page.box(QRectF(x, y, 11.5, 11.5), 5.75)
                if point >= trait.left:
                    flow.page.line(x, y + 11.5, x + 11.5, y, BLACK, 1)
            flow.row([Cell(trait.name, 0.68, BOLD)], pad=3, ruled=True)
        flow.paragraph("A point adds a die, then brings an END check. All come back each play session.", SMALL, pad=3)
        flow.need(24)
        boxes = self.campaign.house_rules.challenges
        for box in range(boxes):
            flow.page.box(QRectF(flow.right - 20 * max(3, boxes) + box * 20, flow.y + 4, 14, 14), 2, weight=1.2)
        flow.row([Cell("Challenges", 0.38, BOLD)], pad=5)

    def _suit(self, flow: Flow, suit: Suit) -> None:
        flow.heading("Suit", then=50)
        flow.row([Cell(suit.name, 0.5, BOLD), Cell(suit.figures, 0.5, PLAIN, "right")], pad=2, ruled=True)
        for attack in suit.attacks:
            shots = "" if attack.shots is None else f", {count(attack.shots, 'shot')}"
            needs = f"ball: {CLOSE_DIFFICULTY if attack.is_close else RANGED_DIFFICULTY}"
            cells = (
                Cell(attack.name, 0.2),
                Cell(count(attack.kills, "kill"), 0.09),
                Cell(attack.kind + ("" if attack.is_close else f", range {attack.range}") + shots, 0.29, QUIET),
                Cell(f"accuracy {signed(attack.accuracy)}", 0.14, QUIET),
                Cell("not the ball" if attack.kind == "missile" else needs, 0.14, QUIET),
                Cell(d10_plus(sum(part.value for part in attack_parts(self.sheet, attack))), 0.14, BOLD, "right"),
            )
            flow.row(cells, pad=1.5, ruled=True)

    def _end_check(self, flow: Flow) -> None:
        end = self.sheet.current("END")
        flow.heading(f"END check · one d20 against {end}", then=52)
        width, top, page = flow.width / 20, flow.y + 5, flow.page
        for face in range(1, 21):
            result = injuries.result_of(face, end)
            fill = {"unhurt": None, "nagging": WASH, "serious": BLACK}[result]
            page.box(QRectF(flow.left + (face - 1) * width, top, width, 16), fill=fill, weight=0.5)
            style = Style(9, result != "unhurt", "#ffffff" if result == "serious" else BLACK)
            page.text(flow.left + (face - 0.5) * width, top + 2, str(face), style, "centre")
        flow.y = top + 17
        says = {"unhurt": "unhurt", "nagging": "▲ nagging: −1 to the roll's attribute", "serious": "✚ serious"}
        ranges = (f"{injuries.span(each[0], each[-1])} {says[name]}" for name, each in injuries.faces(end).items())
        flow.paragraph("   ·   ".join(ranges), Style(9), pad=2)
        rows = (f"{faces}: {length}" for faces, length in injuries.sideline_rows(self.campaign.house_rules))
        table = "Second d20 · " + " · ".join(rows)
        flow.paragraph(table, fitted(table, SMALL, flow.width, 6.5))

    def _injuries(self, flow: Flow) -> None:
        flow.heading("Injuries")
        for injury in (*self.sheet.serious, *self.sheet.nagging):
            if injury.kind == "nagging":
                what, until = f"▲ {injury.title}", "until healed"
            else:
                what, until = (
                    "✚ Serious",
                    f"back {long_date(injury.back_on)}" if injury.back_on else "out for the season",
                )
            cells = (
                Cell(what, 0.18, BOLD),
                Cell(short_date(injury.day), 0.09, QUIET),
                Cell(injury.story, 0.46, QUIET),
                Cell(until, 0.27, PLAIN, "right"),
            )
            flow.row(cells, pad=1.5, ruled=True)
        # Room to pencil more gives way before the sheet takes a second page.
        notes = len(wrap(self.sheet.player.notes, PLAIN, flow.width)) * PLAIN.leading
        flow.pencil_lines(max(1, min(3, int((flow.room - 50 - notes) // 16))))
        nagging = sum(injury.kind == "nagging" for injury in self.history)
        missed = injuries.days_missed(self.history, self.sheet.day)
        season = f"{nagging_injuries(nagging)}, {len(self.history) - nagging} serious, {count(missed, 'day')} missed"
        flow.paragraph(f"This season: {season}.", QUIET, pad=3)

    def _notes(self, flow: Flow) -> None:
        if self.sheet.player.notes or flow.room >= 42:
            flow.heading("Notes", then=16)
        if self.sheet.player.notes:
            flow.paragraph(self.sheet.player.notes, PLAIN, pad=2)
        flow.pencil_lines(99)

    def _margins(self, pages: list[Page]) -> None:
        day = f"{long_date(self.sheet.day)} · day {self.campaign.day_number}"
        for number, page in enumerate(pages, 1):
            right, bottom, across = page.width - MARGIN, page.height - MARGIN - 8, page.width - 2 * MARGIN
            dated = day + (f" · page {number} of {len(pages)}" if pages[1:] else "")
            page.text(right, bottom, dated, SMALL, "right")
            for line, text in enumerate(wrap(self.campaign.name, SMALL, across - width_of(dated, SMALL) - 12)):
                page.text(MARGIN, bottom + line * SMALL.leading, text, SMALL)
            if number > 1:
                lines = wrap(f"{self.sheet.player.numbered_name}, continued", QUIET, across)
                for line, text in enumerate(reversed(lines)):
                    page.text(MARGIN, MARGIN - line * QUIET.leading, text, QUIET)
