"""The cells that any table of players has."""

from collections.abc import Sequence

from sideline.rules.players import Player, Sheet
from sideline.rules.wording import fold
from sideline.services.reports.links import to_player
from sideline.services.reports.season_so_far import SeasonLine
from sideline_ui.widgets import status
from sideline_ui.widgets.table import Cell

_LONGEST_MARK = 6  # letters, so that the player's own name has room


def name_cell(player: Player) -> Cell:
    """A player character is marked with the name of whoever plays them."""
    cell = Cell(
        player.name,
        "bold" if player.starter else "",
        order=fold(player.name),
        tip=player.name,
        links=[to_player(player)],
    )
    if player.played_by:
        cell.tip += f"\nPlayed by {player.played_by}"
        is_long = len(player.played_by) > _LONGEST_MARK
        cell.marks = [(f"{player.played_by[: _LONGEST_MARK - 2]}…" if is_long else player.played_by, "good")]
    return cell


def attribute_cell(sheet: Sheet, attribute: str) -> Cell:
    value = sheet.current(attribute)
    if sheet.penalty(attribute):
        return Cell(f"{value}▲", "hurt", order=value, tip=sheet.explain(attribute))
    return Cell(str(value), order=value)


def season_cell(lines: Sequence[SeasonLine]) -> Cell:
    """Returns the line of a player's main work. The tooltip has the rest."""
    if not lines:
        return Cell("No games yet", "muted", order=(), group=1)
    return Cell(lines[0].text, order=lines[0].order, tip="\n".join(line.in_full for line in lines))


def status_cell(sheet: Sheet) -> Cell:
    player = sheet.player
    why = sheet.why_unavailable()
    if not why:
        return Cell("Starter" if player.starter else "Bench", "muted")
    if sheet.serious and player.status in ("injured", "reserve"):
        return Cell(status.LISTS[player.squad_list], "muted", chips=[("✚", "serious")], tip=why)
    return Cell(chips=[(text.replace("back ", ""), tone) for text, tone in status.absence_tags(sheet)], tip=why)
