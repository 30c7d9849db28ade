"""A match or free play in a chosen position, in the window."""

from driver import Key
from sideline.rules.tlachtli.court import parse_hex as at
from sideline.services.sports.tlachtli import free_play, match

IZEL, ATL, YAOTL = 1, 2, 3
NEAR = {IZEL: "1405", YAOTL: "1305", None: "1404"}
IN_LINE = {IZEL: "1410", YAOTL: "1413", None: "1406"}


def start(runner, spots, pilots=(IZEL,), dice=("9", "2")):
    runner.run(match.StartMatch("temple", (match.TeamPilots(1, pilots), match.TeamPilots(2, (YAOTL,))), False, True))
    runner.run_at_once(match.StartPlay(), dice)
    for key, spot in spots.items():
        runner.run(match.GmMove(key, at(spot)))


def lay_out(runner, spots):
    for key, spot in spots.items():
        runner.run(free_play.MoveSuit(key, at(spot)) if key else free_play.MoveBall(at(spot)))


def on_court(open_window, runner):
    app = open_window(runner)
    return app, app.go("court").pane


def press(app, keys):
    for key in keys:
        app.key({"\n": Key.Key_Return, "\x1b": Key.Key_Escape}.get(key, key))


def option(pane, name):
    return next(row for row in pane.panel.options.shown if row.name.whole == name)
