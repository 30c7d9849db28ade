"""Today: the day's card and what it heals, the deck, who is out, and the season's injuries."""

from PySide6.QtWidgets import QCheckBox, QFrame

from sideline.rules import healing
from sideline.rules.healing import Draw
from sideline.rules.injuries import Injury
from sideline.rules.players import Player, Sheet
from sideline.rules.wording import listed, nagging_injuries
from sideline.services.league import cards, results, sheets
from sideline.services.league.teams import EditTeam
from sideline_ui.bridge import Bridge
from sideline_ui.screens.today.next_game import NextGame
from sideline_ui.widgets import status, team_forms
from sideline_ui.widgets.basics import (
    Chip,
    Elided,
    Label,
    Rows,
    allow,
    button,
    caption,
    card,
    column,
    frame,
    row,
    scrolled,
    tip,
)
from sideline_ui.widgets.cards import DeckGrid, PlayingCard
from sideline_ui.widgets.exports import export_button
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.table import Cell, Column, Table
from sideline_ui.widgets.timeline import Timeline

MOST_LISTED = 200
_OUT = (Column("", 8, 1), Column("", 22.5))
_LEAGUE = (Column("Team", 8, 1), Column("Record", 6.5), Column("Card", 3.6), Column("Hurt", 10))


class InjuryLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self.injury_id = 0
        self.tick, self.name, self.position = QCheckBox(), Elided(look="bold"), Elided(look="muted")
        self.chip, self.story = Chip(), Elided(look="muted")
        self.name.setFixedWidth(170)
        self.position.setFixedWidth(52)
        layout = row(self.tick, self.name, self.position, self.chip, self.story, grows=self.story)
        layout.setContentsMargins(0, 5, 0, 5)
        self.setLayout(layout)

    def show_injury(self, injury: Injury, player: Player, name: str, *, can_tick: bool) -> None:
        self.injury_id = injury.id
        self.tick.setVisible(can_tick)
        self.tick.setAccessibleName(f"Heal {name}: {injury.title}")
        self.name.setText(name)
        self.position.setText(player.position)
        self.chip.say(*((f"✓ {injury.attribute} healed", "good") if injury.healed_on else status.injury_tag(injury)))
        self.story.setText(status.since(injury) + ("" if player.starter else " · bench"))

    def mousePressEvent(self, event: object) -> None:
        if self.tick.isVisible():
            self.tick.click()


class TodayScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._choice: cards.Healing | None = None
        self.card, self.deck, self.odds = PlayingCard(), DeckGrid(), Label(look="muted", wraps=True)
        self.headline, self.advice = Label(look="title", wraps=True), Label(look="muted", wraps=True)
        self.heal = button("", self._heal, "primary")
        self.next_day = button("Turn tomorrow's card", bridge.next_day)
        self.injuries = Rows(self._make_line)
        self.timeline, self.at_table = Timeline(), QCheckBox("Managed at the table")
        self.at_table.setToolTip(tip("You are always asked for this team's card, and choose who heals."))
        self.at_table.clicked.connect(self._set_at_table)
        words = column(self.headline, self.advice, None, row(self.heal, self.next_day, None), spacing=6)
        self._deck_part = frame(column(self.deck, self.odds, None, spacing=6))
        self._deck_part.setFixedWidth(self.deck.width())
        top = row(self.card, words, self._deck_part, spacing=16, grows=words)
        self._day = card(
            "",
            row(caption("Today's card"), None, self.at_table),
            top,
            listing := scrolled(self.injuries),
            grows=listing,
        )
        left = column(self._day, self.timeline.in_card(), spacing=12)
        left.setStretch(0, 3)
        left.setStretch(1, 2)

        self.next_game = NextGame(bridge)
        self.fit, self.out = Label(look="bold"), Table("Sidelined and resting", sorts=False)
        self.out.horizontalHeader().hide()
        self.out.opened.connect(lambda: bridge.screen_wanted.emit("roster", self.out.key))
        self.report, self.league = Rows(lambda: Label(wraps=True), spacing=5), Table("The league", sorts=False)
        self.league.chosen.connect(lambda: bridge.show_team(self.league.key or bridge.team_id or 0))
        sides = (
            card("", row(caption("Sidelined"), None, self.fit), self.out, grows=self.out),
            card("Today's report", report := scrolled(self.report), grows=report),
            card("The league", self.league, grows=self.league),
        )
        right = column(self.next_game, *sides, spacing=8)
        for index, share in enumerate((4, 3, 7), 1):
            right.setStretch(index, share)
        (side := frame(right)).setFixedWidth(350)
        self._busy = frame(row(left, side, spacing=12, grows=left))

        self.import_roster = button("Import a roster…", bridge.import_wanted.emit, "primary")
        add = button("Add a team…", lambda: team_forms.add_team(self.window(), bridge))
        paste = button("Paste names…", bridge.paste_wanted.emit)
        how = "Import a spreadsheet (or drop it on this window), paste a list of names, or add a made-up team."
        (template := export_button(bridge, "template")).setText("Empty spreadsheet to fill in")
        start = (
            Label("Start with a team", "headline"),
            Label(how, "muted", wraps=True),
            row(self.import_roster, paste, add, None, template),
        )
        self._empty = frame(column(card("", *start), None))
        self.arrange(column(self._empty, self._busy))

    def resizeEvent(self, event: object) -> None:
        # On a small window the deck gives way to what must be done.
        self.deck.setVisible(is_wide := self.width() >= 1090)
        self._deck_part.setFixedWidth(self.deck.width() if is_wide else 110)

    def refresh(self) -> None:
        team_id, campaign = self.bridge.team_id, self.store.campaign
        self._empty.setVisible(team_id is None)
        self._busy.setVisible(team_id is not None)
        if team_id is None:
            return
        own, draws = sheets.sheets(self.store, team_id), self.store.draws.on(campaign.today)
        self._show_card(team_id, own, [draw for draw in draws if draw.team_id == team_id])
        team = self.store.teams.get(team_id)
        self.at_table.setChecked(team.at_table)
        deck = healing.next_deck(cards.deck(self.store, team), campaign.house_rules)
        self.deck.show_deck(deck, healing.healing_cards(deck, campaign.house_rules))
        self.odds.setText(f"{healing.describe_deck(deck, campaign.house_rules)} tomorrow")
        self.timeline.show_team(self.store, team_id)
        self._show_absent(own)
        self.next_game.show_team(team_id)
        self._show_league(team_id, draws)
        entries = self.store.log.newest(MOST_LISTED, day=campaign.today, team_id=team_id)
        news = [each.text for each in reversed(entries) if each.kind in ("card", "healing", "injury", "result")]
        for line, text in zip(self.report.take(len(news) or 1), news or ["Nothing yet today."], strict=True):
            line.setText(text)

    def _set_at_table(self, is_on: bool) -> None:
        team = self.store.teams.get(self.bridge.team_id or 0)
        self.bridge.send(EditTeam(team.id, team.name, is_on))

    def _make_line(self) -> InjuryLine:
        line = InjuryLine()
        line.tick.toggled.connect(self._count_ticks)
        return line

    def _show_card(self, team_id: int, own: list[Sheet], draws: list[Draw]) -> None:
        players, today = {each.player.id: each.player for each in own}, self.store.campaign.today
        names = sheets.told_apart(players.values())
        choice = next((each for each in cards.waiting(self.store) if each.draw.team_id == team_id), None)
        is_new, self._choice = choice != self._choice, choice
        draw = choice.draw if choice else max(draws, key=lambda each: (each.used, each.heals), default=None)
        ended = (each for each in self.store.injuries.not_over_before(today, team_id) if each.healed_on == today)
        healed = [each for each in ended if each.kind == "nagging" and each.player_id in players]
        listing = list(choice.candidates) if choice else [*healed, *(each for one in own for each in one.nagging)]
        for line, injury in zip(self.injuries.take(min(len(listing), MOST_LISTED)), listing, strict=False):
            line.show_injury(injury, players[injury.player_id], names[injury.player_id], can_tick=choice is not None)
            if choice and is_new:
                line.tick.setChecked(injury in choice.suggested)
        self.card.turn(draw.card if draw else None)
        self.heal.setVisible(choice is not None)
        self.next_day.setVisible(choice is None)
        headline, advice = self._words(draw, sum(len(each.nagging) for each in own))
        if draws[1:] or (draw and draw.player_id):
            holders = (f"{players[each.player_id].name} {each.card}" for each in draws if each.player_id in players)
            advice = f"{listed(holders)}. {advice}"
        self.headline.setText(headline)
        self.advice.setText(advice)
        self._count_ticks()

    def _words(self, draw: Draw | None, hurt: int) -> tuple[str, str]:
        left = f"{nagging_injuries(hurt)} on the team." if hurt else "Nobody has a nagging injury."
        if draw is None:
            return "No card today", f"A card is turned as each new day starts. {left}"
        if self._choice:
            more = f"{draw.left} more" if draw.used else nagging_injuries(draw.left)
            return f"Heals {more}", "The suggestion is ticked: starters first, then the oldest. Change any of them."
        if draw.used:
            return f"Healed {nagging_injuries(draw.used)}", left
        if draw.heals:
            return "Nobody needed it", f"It could have healed {draw.heals} from before today. {left}"
        rules = self.store.campaign.house_rules
        if healing.heals(draw.card, rules):
            return "No healing today", f"It was turned before the house rule changed. {left}"
        kind = "an even card" if rules.all_suits else "an even diamond"
        return "No healing today", f"It takes {kind}. {left}"

    @property
    def _ticked(self) -> tuple[int, ...]:
        return tuple(line.injury_id for line in self.injuries.shown if line.tick.isChecked())

    def _count_ticks(self) -> None:
        self.bridge.ticked = self._ticked if self._choice else ()
        if self._choice:
            ticked, most = len(self._ticked), self._choice.draw.left
            over = f"Untick {ticked - most}" if ticked > most else None if ticked else "Tick who heals"
            self.heal.setText(over or ("Heal this one" if ticked == 1 else f"Heal these {ticked}"))
            allow(self.heal, over and f"{self._choice.draw.card} heals up to {nagging_injuries(most)}.")

    def _heal(self) -> None:
        if self._choice:
            self.bridge.send(cards.Heal(self._choice.draw.id, self._ticked))

    def _show_absent(self, own: list[Sheet]) -> None:
        absent = sorted((each for each in own if each.why_unavailable()), key=lambda each: str(each.out_until or "~"))
        self.fit.setText(f"{len(own) - len(absent)} of {len(own)} can play")
        rows, names = [], sheets.told_apart(each.player for each in own)
        for each in absent:
            tags = [status.out_tag(each.out_until, each.day)] if each.serious else status.absence_tags(each)
            rows.append(
                (
                    each.player.id,
                    [Cell(names[each.player.id], "bold"), Cell(chips=tags, tip=each.why_unavailable() or "")],
                )
            )
        self.out.fill(_OUT, rows, "Nobody is sidelined or resting." if own else "Add players on the Roster screen.")

    def _show_league(self, team_id: int, draws: list[Draw]) -> None:
        hurt, rows = sheets.hurt_by_team(self.store), []
        teams = {team.id: team for team in self.store.teams.all()}
        for record in results.table(self.store):
            team = teams[record.team_id]
            nagging, out = hurt.get(team.id, (0, 0))
            tags = [
                (f"{sign} {many}", tone)
                for sign, many, tone in (("▲", nagging, "nagging"), ("✚", out, "serious"))
                if many
            ]
            cells = [
                Cell(
                    team.name,
                    "bold" if team.at_table else "",
                    tip=team.name + " (managed at the table)" * team.at_table,
                ),
                Cell(f"{record.wins}–{record.losses}" + f"–{record.draws}" * bool(record.draws)),
                Cell(" ".join(str(draw.card) for draw in draws if draw.team_id == team.id)),
                Cell(chips=tags, tip=f"{nagging_injuries(nagging)}, {out} sidelined"),
            ]
            rows.append((team.id, cells))
        self.league.fill(_LEAGUE, rows)
        self.league.select(team_id)
