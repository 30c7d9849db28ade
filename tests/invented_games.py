"""Small event files about plainly fictional teams, and a way to import them."""

from sideline.services.files.games import importing

POSITIONS = (2, 3, 4, 5, 6, 7, 8, 9, 10)  # of the hitters, in their order
HOME_WINS = "K K K | HR"


def player(team, place):
    """The id of a team's hitter, from 1. The pitcher is 0."""
    return f"{team.lower()}{place}"


def game_text(script=HOME_WINS, day="2028/03/01", away="OWL", home="FOX", number=0, innings=1, end=()):
    """A game with designated hitters. Its script is events, with a bar between half-innings.

    A word that has a comma is a whole line, and an event after a tilde leaves the hitter at the plate.
    """
    lines = [f"id,{home}{day.replace('/', '')}{number}", "version,2"]
    lines += [f"info,visteam,{away}", f"info,hometeam,{home}", f"info,date,{day}", f"info,innings,{innings}"]
    for side, team in enumerate((away, home)):
        for place, position in (*enumerate(POSITIONS, 1), (0, 1)):
            lines.append(f'start,{player(team, place)},"{team.title()} {place}",{side},{place},{position}')
    hitters_so_far = [0, 0]
    for half, words in enumerate(script.split("|")):
        side = half % 2
        for word in words.split():
            hitter = player((away, home)[side], hitters_so_far[side] % 9 + 1)
            if "," in word:
                lines.append(word)
                continue
            lines.append(f"play,{half // 2 + 1},{side},{hitter},??,,{word.removeprefix('~')}")
            if not word.startswith("~"):
                hitters_so_far[side] += 1
    return "".join(f"{line}\r\n" for line in (*lines, *end))


def read_text(store, *texts):
    path = store.path.with_name("2028FOX.EVN")
    path.write_bytes("".join(texts).encode())
    return importing.read(store.campaign.sport, [path])


def import_games(runner, *texts):
    return runner.run(importing.ImportGames(read_text(runner.store, *texts))).said
