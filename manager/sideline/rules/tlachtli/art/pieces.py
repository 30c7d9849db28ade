"""The suits' counters, the ball and the rings. Each `_art` is drawn round the origin, at the size of a hex."""

from collections.abc import Sequence

from sideline.rules.colours import ink_on
from sideline.rules.tlachtli.art import svg
from sideline.rules.tlachtli.art.geometry import Box, Point
from sideline.rules.tlachtli.art.kits import Kit, sign_art
from sideline.rules.tlachtli.art.rows import Token
from sideline.rules.tlachtli.art.silhouettes import figure_art
from sideline.rules.tlachtli.art.svg import GOLD, INK, IVORY, JADE, circle, path

BALL_RADIUS = 10
BALL_BOX = Box(-16.5, -16.5, 33, 33)
TOKEN_BOX = Box(-25, -28, 50, 50)
HALO_BOX = Box(-32, -34, 64, 64)
RING_BOX = Box(-25, -25, 50, 50)
BESIDE_A_SUIT = Point(15, 2)  # where the ball lies in a suit's hex, so that either can be picked up
_ORIGIN = Point(0, 0)
_BAR = Box(-4.5, 13.8, 20, 3.4)
_FLAME = "#ff7a1a"
_STONE = "#d9cdb0"
_BADGES = {
    "nagging": path(circle(5), "#f0b232", INK, 0.8) + path("M0-3.2 3.1 2.2H-3.1Z", INK),
    "serious": path(circle(5), "#c22f22", IVORY, 0.8) + path("M0-2.6V2.6M-2.6 0H2.6", stroke=IVORY, width=1.8),
    "aiming": path(circle(5), IVORY, INK, 0.8)
    + path(circle(2.7) + "M0-5.8V-2M0 5.8V2M-5.8 0H-2M5.8 0H2", stroke="#b3190d", width=1.2),
    "guarding": path("M0-5.8 5-4V0Q5 4 0 6.2Q-5 4-5 0V-4Z", IVORY, INK, 0.9)
    + path("M0-3.8 3.2-2.7V0Q3.2 2.7 0 4.2Z", "#14796b"),
    "tripped": path(svg.star(5, 6.2, 3), GOLD, INK, 0.8),
}


def suit_svg(silhouette: str, kit: Kit) -> str:
    """Returns a suit's figure alone, in a square."""
    return svg.document(Box(-36, -36, 72, 72), figure_art(silhouette, kit))


def ball_svg() -> str:
    return svg.document(BALL_BOX, ball_art())


def token_art(token: Token, kit: Kit) -> str:
    kit = token.kit or kit
    figure = figure_art(token.silhouette, kit)
    if "tripped" in token.states:
        figure = f'<g transform="translate(2 5) rotate(78) scale(0.9)">{figure}</g>'
    shadow = path("M-17 13A17 5 0 0 0 17 13A17 5 0 0 0-17 13Z", "#000000", opacity=0.22)
    parts = [shadow, svg.placed(figure, Point(0, -4.5), 0.64), _frame_bar(token)]
    parts.append(svg.placed(_number(token, kit), Point(-13.5, 11.5)))
    if token.injury:
        parts.append(svg.placed(_BADGES[token.injury], Point(16, -16), 1.1))
    for index, state in enumerate(token.states):
        parts.append(svg.placed(_BADGES[state], Point(-17, -16 + 10 * index), 1.1))
    return "".join(parts)


def _number(token: Token, kit: Kit) -> str:
    """Returns the number on a plate of the side's shape."""
    number = token.number[:3] or "".join(word[0] for word in token.name.split()[:2])
    size = {2: 9, 3: 6.5}.get(len(number), 11)
    plate = path(kit.outline, INK, INK, 13) + path(kit.outline, kit.main, IVORY, 6) + path(kit.outline, kit.main)
    return svg.placed(plate, _ORIGIN, 0.27) + svg.text(number, _ORIGIN, size, ink_on(kit.main))


def _frame_bar(token: Token) -> str:
    if not token.frame:
        return svg.placed(_damage(token.damage), Point(9, 13)) if token.damage else ""
    share = max(0, 1 - token.damage / token.frame)
    colour = "#6fe39a"
    if share <= 1 / 3:
        colour = "#ff8a78"
    elif share <= 2 / 3:
        colour = "#ffd257"
    left = _BAR._replace(width=_BAR.width * share)
    return path(svg.rectangle(_BAR), INK, INK, 1.6) + path(svg.rectangle(left), colour)


def _damage(damage: int) -> str:
    return path("M-7-3.5H7V3.5H-7Z", INK, INK, 1.6) + svg.text(f"−{damage}", _ORIGIN, 8, IVORY)


def ball_art() -> str:
    """Returns black rubber in a sun's flames, since the ball stood for the sun."""
    art = (
        path(svg.star(10, 12.6, 8.6), IVORY, IVORY, 2.2)
        + path(svg.star(10, 12.6, 8.6), _FLAME, "#7a2500", 0.6)
        + path(circle(8.5), "#ffe066")
        + path(circle(7.2), "#121214")
        + path("M5.6-1.5A5.8 5.8 0 0 1-2 5.4Q4 4 5.6-1.5Z", "#565a66")
        + path("M-4.8-1A5 5 0 0 1-1-4.8", stroke="#ffffff", width=1.7)
    )
    return svg.placed(art, _ORIGIN, BALL_RADIUS / 8.5)


def ring_art(kits: Sequence[Kit]) -> str:
    """Returns a stone ring, painted and marked for those who score in it. With no kits it is everyone's."""
    paint = kits[0] if 1 <= len(kits) <= 2 else Kit("#14796b", IVORY)
    parts = [
        path(circle(16, 1, 2), stroke="#000000", width=13, opacity=0.3),
        path(circle(16), stroke=INK, width=13.4),
        path(circle(16), stroke=_STONE, width=11.8),
        path(circle(16), stroke=paint.main, width=8.6),
    ]
    if len(kits) == 2:
        parts.append(path("M0-20.3A20.3 20.3 0 0 1 0 20.3V11.7A11.7 11.7 0 0 0 0-11.7Z", kits[1].main))
    fret = path("M-3-13.6V-18.4H3V-15.2H0", stroke=paint.trim, width=1.1)
    parts += [f'<g transform="rotate({turn * 30})">{fret}</g>' for turn in range(12)]
    marked = [*kits, *kits] if len(kits) == 1 else kits
    for index, kit in enumerate(marked):
        parts.append(sign_art(kit, svg.on_circle(16.5, 0.75 + index / len(marked)), 11.5))
    return "".join(parts)


def halo_art() -> str:
    """Returns the light round the suit whose turn it is."""
    light = path(circle(30), JADE, opacity=0.35) + path(circle(25.5), "#eafff9", "#07463c", 4.6)
    return svg.placed(light + path(circle(25.5), stroke=JADE, width=2.8), Point(0, -2))


def intent_art() -> str:
    """Returns the sights on the hex where an opponent means to send the ball."""
    sights = circle(12) + "M0-19V-7M0 19V7M-19 0H-7M19 0H7"
    return path(sights, stroke=IVORY, width=5.5) + path(sights, stroke="#c22f22", width=2.6)
