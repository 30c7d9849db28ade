"""The story card beside a roll, before a game."""

from sideline_ui.sports.baseball.diamond.lineups import SpotLine


def test_the_lineup_has_room_for_a_roll_with_its_card(herons, open_window, qtbot):
    open_window(herons)  # for its fonts
    line = SpotLine()
    qtbot.addWidget(line)
    line.show()
    line.figures.setText("Pitching 4 dice at 13 (10♠)")
    assert line.figures.sizeHint().width() <= line.figures.width()
