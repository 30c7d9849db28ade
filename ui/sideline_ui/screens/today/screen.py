"""Today: the day's card and what it heals, the deck, who is out, the news, and the season's injuries."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QFrame, QVBoxLayout

from sideline.rules import healing
from sideline.rules.crest_drawing import TeamLook
from sideline.rules.healing import Draw
from sideline.rules.injuries import Injury
from sideline.rules.players import Player
from sideline.rules.wording import listed, nagging_injuries
from sideline.services.calendar.due_games import own_games_due
from sideline.services.league import cards, crests, sheets
from sideline.services.reports import story_cards, today
from sideline.services.reports.links import Link, to_player, to_team
from sideline_ui.bridge import Bridge
from sideline_ui.screens.today.careers_offer import CareersOffer
from sideline_ui.screens.today.news import NewsCard
from sideline_ui.screens.today.next_game import NextGame
from sideline_ui.sports.registry import find_plugin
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
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.exports import export_button
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.screen import BaseScreen, UnfinishedGames
from sideline_ui.widgets.table import Cell, Column, Table
from sideline_ui.widgets.timeline import Timeline

if TYPE_CHECKING:
    from sideline_ui.widgets.champion import ChampionCard
    from sideline_ui.widgets.moves.offers import OfferLine
    from sideline_ui.widgets.story.strip import StoryStrip

_MOST_OFFERS = 2  # the Club screen has them all
_MOST_ABSENT = 3  # in sight at once, so that the news has room
_WIDTH_FOR_DECK = 1120
_OUT = (Column("", 8, 1), Column("", 22.5))
_LEAGUE = (Column("Team", 8, 1), Column("Record", 5.8), Column("Card", 3.6), Column("Hurt", 9.4))


class InjuryLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self.injury_id = 0
        self.tick = QCheckBox()
        self.name = LinkLabel(look="bold")
        self.position = Elided(look="muted")
        self.chip = Chip()
        self.story = Elided(look="muted")
        self.name.setFixedWidth(170)
        self.position.setFixedWidth(52)
        layout = row(self.tick, self.name, self.position, self.chip, self.story, grows=self.story)
        layout.setContentsMargins(0, 5, 0, 5)
        self.setLayout(layout)

    def show_injury(self, injury: Injury, player: Player, name: str, *, can_tick: bool) -> None:
        self.injury_id = injury.id
        self.tick.setVisible(can_tick)
        self.tick.setAccessibleName(f"Heal {name}: {injury.title}")
        self.name.show_link(Link("player", player.id, name))
        self.position.setText(player.position)
        if injury.healed_on:
            self.chip.say(f"✓ {injury.attribute} healed", "good")
        else:
            self.chip.say(*status.injury_tag(injury))
        self.story.setText(status.since(injury) + ("" if player.starter else " · bench"))

    def mousePressEvent(self, event: object) -> None:
        if self.tick.isVisible():
            self.tick.click()


class TodayScreen(BaseScreen):
    least_height = 560

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._choice: cards.Healing | None = None
        left = self._left_side = self._make_left_side()
        sides = row(left, self._make_right_side(), spacing=12, grows=left)
        sides.setStretch(1, 1)  # up to its greatest width
        self._with_teams = frame(sides)
        self._without_teams = self._make_invitation()
        self.arrange(column(self._without_teams, self._with_teams))

    def _make_left_side(self) -> QVBoxLayout:
        self.card = PlayingCard()
        self.deck = DeckGrid()
        self.odds = Label(look="muted", wraps=True)
        self.headline = Label(look="title", wraps=True)
        self.advice = Label(look="muted", wraps=True)
        self.heal = button("", self._heal, "primary")
        self.next_day = button("Turn tomorrow's card", self.bridge.next_day)
        why = "Auto-play the game that is due, and start the next day"
        self.skip = button("Auto-play and go on", lambda: self.bridge.next_day("play"), why=why)
        ignore_double_clicks(self.next_day, self.skip)
        self.injuries = Rows(self._make_line)
        self.timeline = Timeline()
        self.at_table = QCheckBox("Managed at the table")
        self.at_table.setToolTip(tip("You are always asked for this team's card, and choose who heals."))
        self.at_table.clicked.connect(self._set_at_table)
        buttons = column(row(self.heal, self.next_day, None), row(self.skip, None), spacing=6)
        words = column(self.headline, self.advice, None, buttons, spacing=6)
        self._deck_part = frame(column(self.deck, self.odds, None, spacing=6))
        self._deck_part.setFixedWidth(self.deck.width())
        top = row(self.card, words, self._deck_part, spacing=16, grows=words)
        listing = scrolled(self.injuries)
        day = self._day_card = card("", row(caption("Today's card"), None, self.at_table), top, listing, grows=listing)
        self._listing = listing
        self._timeline_card = self.timeline.in_card()
        self.unfinished: UnfinishedGames | None = None
        self.champion: ChampionCard | None = None
        self.offers = Rows(self._make_offer_line)
        self._offers_card = frame(column(self.offers), "card", (14, 4))
        self.story = Rows(self._make_story_strip)
        self._story_card = frame(column(self.story), "card", (14, 8))
        self._foot = row(self._timeline_card, spacing=12, grows=self._timeline_card)
        left = column(self._story_card, day, self._offers_card, self._foot, spacing=12)
        left.setStretch(1, 7)
        left.setStretch(3, 5)
        self.careers_offer = CareersOffer(self.bridge)
        left.addWidget(self.careers_offer)
        return left

    def _make_right_side(self) -> QFrame:
        bridge = self.bridge
        self.next_game = NextGame(bridge)
        self.fit = Label(look="bold")
        self.out = Table("Sidelined and resting", sorts=False)
        self.out.horizontalHeader().hide()
        self.out.opened.connect(lambda: bridge.screen_wanted.emit("roster", self.out.key))
        self.news = NewsCard(bridge)
        self.league = Table("The league", sorts=False)
        self.league.chosen.connect(lambda: bridge.show_team(self.league.key or bridge.team_id or 0))
        self._league_card = card("The league", self.league, grows=self.league)
        layout = self._right_side = column(
            self.next_game,
            card("", row(caption("Sidelined"), None, self.fit), self.out, grows=self.out),
            self.news,
            self._league_card,
            spacing=8,
        )
        layout.setStretch(2, 6)
        layout.setStretch(3, 7)
        right = frame(layout)
        right.setMinimumWidth(350)
        right.setMaximumWidth(380)  # room for a team's name beside its crest
        return right

    def _make_invitation(self) -> QFrame:
        """Returns what a campaign with no teams shows."""
        bridge = self.bridge
        self.import_roster = button("Import a roster…", bridge.import_wanted.emit, "primary")
        add = button("Add a team…", lambda: team_forms.add_team(self.window(), bridge))
        paste = button("Paste names…", bridge.paste_wanted.emit)
        how = "Import a spreadsheet (or drop it on this window), paste a list of names, or add a made-up team."
        template = export_button(bridge, "template")
        template.setText("Empty spreadsheet to fill in")
        buttons = row(self.import_roster, paste, add, None, template)
        invitation = card("", Label("Start with a team", "headline"), Label(how, "muted", wraps=True), buttons)
        return frame(column(invitation, None))

    def resizeEvent(self, event: object) -> None:
        self._place_the_deck()
        self._place_the_league()

    def _place_the_deck(self) -> None:
        """It gives way on a small window, and while there is nothing to heal."""
        is_shown = self.width() >= _WIDTH_FOR_DECK and bool(self.injuries.shown)
        self.deck.setVisible(is_shown)
        self._deck_part.setFixedWidth(self.deck.width() if is_shown else 110)

    def _place_the_league(self) -> None:
        """Puts it beside the injuries if they are shown and there is room. Under the news it shows only four teams."""
        is_beside = self.width() >= _WIDTH_FOR_DECK and not self._timeline_card.isHidden()
        layout, stretch = (self._foot, 1) if is_beside else (self._right_side, 7)
        if layout.indexOf(self._league_card) < 0:
            layout.addWidget(self._league_card, stretch)

    def refresh(self) -> None:
        team_id = self.bridge.team_id
        self._without_teams.setVisible(team_id is None)
        self._with_teams.setVisible(team_id is not None)
        if team_id is None:
            return
        rules = self.store.campaign.house_rules
        day = today.team_day(self.store, team_id)
        self._show_injuries(day)
        self._show_card(day)
        league = today.league_today(self.store)
        self._league_card.setVisible(len(league) > 1)
        self.at_table.setVisible(len(league) > 1 or not day.team.at_table)
        self.at_table.setChecked(day.team.at_table)
        self.deck.show_deck(day.next_deck, healing.healing_cards(day.next_deck, rules))
        self.odds.setText(f"{healing.describe_deck(day.next_deck, rules)} tomorrow")
        self.timeline.show_team(self.store, team_id)
        self._show_champion()
        self._show_unfinished()
        self._show_absent(day)
        self._show_offers(day)
        self._show_story_card()
        self.careers_offer.show_team(team_id)
        self.next_game.show_team(team_id)
        rows = [(line.team.id, _league_cells(line, crests.look_of(self.store, line.team.id))) for line in league]
        self.league.fill(_LEAGUE, rows)
        self.league.select(team_id)
        self.news.go_stale()

    def _show_unfinished(self) -> None:
        if not self.unfinished and self.store.games.is_unfinished():
            self.unfinished = find_plugin(self.store.campaign.sport.key).unfinished_games(self.bridge)
            if self.unfinished:
                self._left_side.insertWidget(0, self.unfinished)
        if self.unfinished:
            self.unfinished.refresh()

    def _show_champion(self) -> None:
        """From the deciding game until the next season, the champion takes the room of the season's injuries."""
        season = self.store.campaign.season
        won = None
        if season.seeds:
            from sideline.services.reports.championship import championship  # here, to keep start-up quick

            won = championship(self.store, season.number)
        if won and not self.champion:
            from sideline_ui.widgets.champion import ChampionCard  # here, to keep start-up quick

            history = button("History", lambda: self.bridge.screen_wanted.emit("history", None))
            self.champion = ChampionCard(self.bridge, history)
            self._left_side.insertWidget(0, self.champion)
        self._timeline_card.setVisible(not won)
        self._left_side.setStretchFactor(self._foot, 0 if won else 5)
        self._place_the_league()
        if self.champion:
            self.champion.setVisible(bool(won))
            if won:
                self.champion.show_championship(won)

    def _set_at_table(self, is_on: bool) -> None:
        team = self.store.teams.get(self.bridge.team_id or 0)
        from sideline.services.league.teams import EditTeam  # here, to keep start-up quick

        self.bridge.send(EditTeam(team.id, team.name, is_on))

    def _make_line(self) -> InjuryLine:
        line = InjuryLine()
        line.tick.toggled.connect(self._count_ticks)
        return line

    def _show_injuries(self, day: today.TeamDay) -> None:
        players = {sheet.player.id: sheet.player for sheet in day.squad}
        names = sheets.told_apart(players.values())
        choice = day.choice
        is_new = choice != self._choice  # the user's ticks stay while the choice is the same
        self._choice = choice
        for line, injury in zip(self.injuries.take(len(day.injuries)), day.injuries, strict=True):
            line.show_injury(injury, players[injury.player_id], names[injury.player_id], can_tick=choice is not None)
            if choice and is_new:
                line.tick.setChecked(injury in choice.suggested)
        self._listing.setVisible(bool(day.injuries))
        self._left_side.setStretchFactor(self._day_card, 7 if day.injuries else 0)
        self._place_the_deck()

    def _show_card(self, day: today.TeamDay) -> None:
        draw = day.main_draw
        self.card.turn(draw.card if draw else None)
        self.heal.setVisible(day.choice is not None)
        self.next_day.setVisible(day.choice is None)
        self.skip.setVisible(day.choice is None and bool(own_games_due(self.store)) and not self.store.games.holds_up())
        headline, advice = self._describe_card(draw, day.nagging)
        if len(day.draws) > 1 or (draw and draw.player_id):
            names = {sheet.player.id: sheet.player.name for sheet in day.squad}
            holders = [f"{names[held.player_id]} {held.card}" for held in day.draws if held.player_id in names]
            advice = f"{listed(holders)}. {advice}"
        self.headline.setText(headline)
        self.advice.setText(advice)
        self._count_ticks()

    def _describe_card(self, draw: Draw | None, hurt: int) -> tuple[str, str]:
        """Returns the headline for the card, and the advice under it."""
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
            draw = self._choice.draw
            ticked = len(self._ticked)
            self.heal.setText(_heal_title(ticked, draw.left))
            can_heal = 1 <= ticked <= draw.left
            allow(self.heal, None if can_heal else f"{draw.card} heals up to {nagging_injuries(draw.left)}.")

    def _heal(self) -> None:
        if self._choice:
            self.bridge.send(cards.Heal(self._choice.draw.id, self._ticked))

    def _make_story_strip(self) -> "StoryStrip":
        from sideline_ui.widgets.story.strip import StoryStrip  # here, to keep start-up quick

        return StoryStrip(self.bridge)

    def _show_story_card(self) -> None:
        dealt = story_cards.in_play(self.store)
        self._story_card.setVisible(dealt is not None)
        if dealt:
            self.story.take(1)[0].show_card(dealt)

    def _make_offer_line(self) -> "OfferLine":
        from sideline_ui.widgets.moves.offers import OfferLine  # here, to keep start-up quick

        return OfferLine(self.bridge)

    def _show_offers(self, day: today.TeamDay) -> None:
        offers = []
        if day.absent:
            from sideline.services.reports.squad import offers_for_today  # here, to keep start-up quick

            offers = offers_for_today(self.store, day.team.id)[:_MOST_OFFERS]
        self._offers_card.setVisible(bool(offers))
        for line, offer in zip(self.offers.take(len(offers)), offers, strict=True):
            line.show_offer(offer)

    def _show_absent(self, day: today.TeamDay) -> None:
        absent = day.absent
        self.fit.setText(f"{day.able} of {len(day.squad)} can play")
        names = sheets.told_apart(sheet.player for sheet in day.squad)
        rows = []
        for sheet in absent:
            tags = [status.out_tag(sheet.out_until, sheet.day)] if sheet.serious else status.absence_tags(sheet)
            name = Cell(names[sheet.player.id], "bold", links=[to_player(sheet.player)])
            cells = [name, Cell(chips=tags, tip=sheet.why_unavailable() or "")]
            rows.append((sheet.player.id, cells))
        empty = "Nobody is sidelined or resting." if day.squad else "Add players on the Roster screen."
        self.out.fill(_OUT, rows, empty)
        shown = min(max(1, len(rows)), _MOST_ABSENT)
        self.out.setFixedHeight(shown * self.out.verticalHeader().defaultSectionSize() + 4)


def _heal_title(ticked: int, most: int) -> str:
    if ticked > most:
        return f"Untick {ticked - most}"
    if ticked == 0:
        return "Tick who heals"
    return "Heal this one" if ticked == 1 else f"Heal these {ticked}"


def _league_cells(line: today.LeagueRow, look: TeamLook) -> list[Cell]:
    team = line.team
    if team.at_table:
        name = Cell(team.name, "bold", tip=f"{team.name} (managed at the table)", crest=look)
    else:
        name = Cell(team.name, tip=team.name, crest=look)
    name.links = to_team(team.id, team.name)
    tags = []
    if line.nagging:
        tags.append((f"▲ {line.nagging}", "nagging"))
    if line.sidelined:
        tags.append((f"✚ {line.sidelined}", "serious"))
    hurt = Cell(chips=tags, tip=f"{nagging_injuries(line.nagging)}, {line.sidelined} sidelined")
    return [name, Cell(line.record), Cell(line.cards), hurt]
