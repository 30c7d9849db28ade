"""Adding a team, and changing one."""

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.campaign import MOST_GENERATED
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.league import crests
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, TextBox


def add_team(parent: QWidget, bridge: Bridge, *, then_show_it: bool = True) -> None:
    from sideline.services.calendar.joining import AddTeam  # here, to keep start-up quick

    name = TextBox("Name", "Leave empty for a made-up name")
    players = NumberBox("Generated players", 0, MOST_GENERATED, len(bridge.store.campaign.sport.squad))

    def show(outcome: Done | OpenRoll) -> None:
        if isinstance(outcome, Done) and isinstance(outcome.result, int) and then_show_it:
            bridge.show_team(outcome.result)

    def submit() -> None:
        form.send(bridge, AddTeam(name.text().strip() or None, players.value()), show)

    form = Form(parent, "New team", "Add team", submit)
    form.add("Name", name)
    form.add("Generated players", row(players, Label("0 starts it empty", "muted"), None))
    form.open()


def edit_team(parent: QWidget, bridge: Bridge, team_id: int) -> None:
    from sideline.services.league.teams import EditTeam  # here, to keep start-up quick
    from sideline_ui.widgets.crest_editor import CrestEditor  # here, to keep start-up quick

    team = bridge.store.teams.get(team_id)
    crest = CrestEditor(crests.look_of(bridge.store, team_id))
    at_table = QCheckBox("Managed at the table")
    at_table.setChecked(team.at_table)

    def submit() -> None:
        form.send(bridge, EditTeam(team_id, crest.name.text(), at_table.isChecked(), crest.design(), crest.picture))

    form = Form(parent, "Team", "Save", submit)
    form.add("", crest)
    form.add("", at_table)
    why = "The dice tray asks for this team's daily card, and you choose who heals. Otherwise Sideline does both."
    form.add("", Label(why, "muted", wraps=True))
    form.open()
