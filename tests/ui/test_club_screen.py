from PySide6.QtCore import Qt

from sideline.rules.baseball.game import Spot
from sideline.services.league.injuries import CheckEnd
from sideline.services.sports.baseball import clubs

Key = Qt.Key
ALT = Qt.KeyboardModifier.AltModifier


def names(table):
    return [line[2] for line in table.lines]


def drag(app, table, old, new):
    start, end = (table.visualRect(table.model().index(place, 2)).center() for place in (old, new))
    app.qtbot.mousePress(table.viewport(), Qt.MouseButton.LeftButton, pos=start)
    app.qtbot.mouseMove(table.viewport(), end)
    app.qtbot.mouseRelease(table.viewport(), Qt.MouseButton.LeftButton, pos=end)
    app.settle()


def test_keys_and_dragging_arrange_the_order_and_it_survives_a_quit(new, open_window):
    league = new(teams=2, games=6)
    app = open_window(league)
    table = app.go("club").panel.batting.table
    first, second, third, fourth, *_ = names(table)
    app.key(Key.Key_Down, ALT)
    app.key(Key.Key_Down, ALT)
    assert names(table)[:3] == [second, third, first]
    app.shortcut(Key.Key_Z)
    drag(app, table, 3, 0)
    assert names(table)[:4] == [fourth, second, first, third]
    app.quit()
    assert names(open_window(league).go("club").panel.batting.table)[:4] == [fourth, second, first, third]


def test_an_injury_and_a_rest_say_who_steps_in(ballclubs, open_window):
    app = open_window(ballclubs)
    club = app.go("club")
    table = club.panel.batting.table
    app.pick("Which batting order", "Usual, pitcher bats")
    assert names(table)[-1] == "The starting pitcher"
    app.pick("Which batting order", "Usual, with a DH")
    table.select(8)  # right field
    app.choose(table.menu, "Rest tonight")
    (line,) = club.decisions.lines.shown
    assert line.text.text() == "Owl Eight rests tonight. Eleven takes right field."
    assert table.lines[table.place][-1] == "▸ Eleven"
    app.click("Play tonight")
    assert club.decisions.lines.shown == []
    app.runner.run_at_once(CheckEnd(8, "AGY"), ("20", "1"))
    app.bridge.changed.emit(frozenset({"injury"}))
    app.settle()
    line = club.decisions.lines.shown[0]
    assert line.text.text() == "Owl Eight is out until 3 Mar. Eleven takes right field."
    app.click(line.action)
    assert table.menu.isVisible()
    app.choose(table.menu, "Player", "Owl Eleven")
    assert Spot(11, "RF") in clubs.club(app.bridge.store, 1).plan.with_dh


def test_a_role_and_tonights_starter_show_in_the_week(new, open_window):
    app = open_window(new(teams=2, games=6))
    club = app.go("club")
    table = club.panel.pitching.table
    table.select(table.keys[-1])
    name = names(table)[-1]
    app.choose(table.menu, "Closer")
    assert table.lines[table.place][1:3] == ["Closer", name]
    app.choose(table.menu, "Start tonight")
    assert table.lines[table.place][-1] == "Starts"
    assert club.week.days[0].detail.whole == name


def test_an_edit_on_the_diamond_is_tonights_and_survives_a_quit(ballclubs, open_window):
    app = open_window(ballclubs)
    home = app.go("diamond").set_up.editors[1]
    usual = home.lineup
    line = home.lines.shown[0]
    line.player.show_value(11)
    line.player.picked.emit(11)
    app.quit()
    app = open_window(ballclubs)
    home = app.go("diamond").set_up.editors[1]
    assert home.lineup == (usual[0]._replace(player_id=11), *usual[1:])
    assert not clubs.club(app.bridge.store, 1).is_saved
    app.click(home.keep)
    assert clubs.club(app.bridge.store, 1).plan.with_dh[0].player_id == 11
    assert not home.usual.isEnabled()


def test_a_pilot_comes_off_the_bench(new, open_window):
    app = open_window(new("tlachtli", teams=2, games=2))
    table = app.go("club").panel.table
    substitute = names(table)[3]
    drag(app, table, 3, 0)
    assert (names(table)[0], table.lines[0][-1]) == (substitute, "Starts")
    assert table.lines[3][1] == "Bench"


def test_print_lineup_prints_the_card(ballclubs, open_window, tmp_path):
    app = open_window(ballclubs)
    club = app.go("club")
    app.will_print_to(tmp_path / "lineup.pdf")
    app.click(club.squad.print_lineup)
    assert (tmp_path / "lineup.pdf").read_bytes().startswith(b"%PDF")
