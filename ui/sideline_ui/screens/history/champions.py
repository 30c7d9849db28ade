"""A season's champion, and its playoffs as a tree."""

from PySide6.QtWidgets import QWidget

from sideline.services.reports.championship import championship, playoff_tree, why_no_champion
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, card, column, scrolled
from sideline_ui.widgets.champion import ChampionCard
from sideline_ui.widgets.playoff_tree import Tree


class ChampionsPage(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._store = bridge.store
        self.champion = ChampionCard(bridge)
        self.why_none = Label(look="muted", wraps=True)
        self._no_champion = card("", Label("No champion", "headline"), self.why_none)
        self.tree = Tree(bridge)
        self._playoffs = card("The playoffs", self.tree)
        inside = QWidget()
        inside.setLayout(column(self.champion, self._no_champion, self._playoffs, None, spacing=12))
        self.setLayout(column(scrolled(inside)))

    def refresh(self, season: int) -> None:
        won = championship(self._store, season)
        self.champion.setVisible(won is not None)
        self._no_champion.setVisible(won is None)
        if won:
            self.champion.show_championship(won)
        else:
            self.why_none.setText(why_no_champion(self._store, season))
        rounds = playoff_tree(self._store, season)
        self._playoffs.setVisible(bool(rounds))
        self.tree.show_rounds(rounds, season)
