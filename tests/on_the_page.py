"""A player at the round's page, with a finger or a mouse. Each press must land on what it is meant for."""

import time

from browser import PHONE
from sideline.rules.tlachtli.court import parse_hex

_WHERE_IS_ELEMENT = """
const [selector, text] = arguments;
const element = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
if (!element) return null;
element.scrollIntoView({ block: "nearest", inline: "nearest" });
const box = element.getBoundingClientRect();
const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
return [x, y, element.contains(document.elementFromPoint(x, y))];
"""
# A hex is found by the number that is painted on it, and the board is panned if that is out of sight.
_WHERE_IS_HEX = """
const number = [...document.querySelectorAll("#numbers text")].find((each) => each.textContent === arguments[0]);
const below = new DOMPoint(Number(number.getAttribute("x")), Number(number.getAttribute("y")) + 7);
const middle = () => below.matrixTransform(number.getScreenCTM());
const isInSight = () => document.getElementById("sheet").contains(document.elementFromPoint(middle().x, middle().y));
if (!isInSight()) number.scrollIntoView({ block: "center", inline: "center" });
return [middle().x, middle().y, isInSight()];
"""


class Player:
    def __init__(self, browser, path, size=PHONE, theme="light"):
        self.browser = browser
        self.driver = browser.driver
        self.has_finger = size == PHONE
        browser.open(path, size, theme)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def _mouse(self, kind, x, y, **more):
        self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **more})

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def slide(self, starts, ends):
        """Draws one finger or two across the screen, and rests before lifting them, so that nothing glides on."""
        self.touch("touchStart", *starts)
        for share in (0.25, 0.5, 0.75, 1):
            ways = zip(starts, ends, strict=True)
            self.touch(
                "touchMove", *((x + (to_x - x) * share, y + (to_y - y) * share) for (x, y), (to_x, to_y) in ways)
            )
        time.sleep(0.15)
        self.touch("touchEnd")

    def _press_at(self, x, y, is_clear):
        assert is_clear, "Something covers it."
        if self.has_finger:
            self.touch("touchStart", (x, y))
            self.touch("touchEnd")
        else:
            self._mouse("mouseMoved", x, y)
            self._mouse("mousePressed", x, y, button="left", clickCount=1)
            self._mouse("mouseReleased", x, y, button="left", clickCount=1)

    def press(self, selector, text=""):
        found = self.run(_WHERE_IS_ELEMENT, selector, text)
        assert found, f"There is no {selector} that says “{text}”."
        self._press_at(*found)

    def where_is(self, spot):
        return self.run(_WHERE_IS_HEX, str(spot))

    def tap(self, spot):
        self._press_at(*self.where_is(spot))

    def hover(self, spot):
        x, y, _ = self.where_is(spot)
        self._mouse("mouseMoved", x, y)

    def choose(self, player_id):
        self.press(f'.turn[data-pilot="{player_id}"]')

    def texts(self, selector):
        """Returns the text of each that is shown."""
        shown = "[...document.querySelectorAll(arguments[0])].filter((each) => each.getClientRects().length)"
        return self.run(f"return {shown}.map((each) => each.textContent.replace(/\\s+/g, ' ').trim())", selector)

    def text(self, selector):
        (text,) = self.texts(selector)
        return text

    def marked(self, kind):
        return set(self.run("return [...document.querySelectorAll(arguments[0])].map((use) => use.dataset.hex)", kind))

    @property
    def message(self):
        return self.run("return document.getElementById('message').value")

    def give_orders(self, player_id, court, hoop):
        """Plays a plain game from what the page shows: get to the ball, hit it towards the hoop, and try for goal."""
        self.choose(player_id)
        if "to start in" in self.text("#prompt-words"):
            self.tap(_nearest(court, self.marked(".lit"), court.centre))
        if near := self.marked(".near"):
            self.tap(spot := _nearest(court, near, hoop))
            if self.texts("#prompt-button") == ["Move there"]:
                self.press("#prompt-button")
            assert f"move {spot}" in self.message
        if self.texts(".option.goal"):
            self.press(".option.goal")
            self.press("#prompt-button", "Order it")
        elif near:
            self.press(".option:has(:nth-child(2).some)")
            self.tap(_nearest(court, self.marked(".lit"), hoop))
            if self.texts("#prompt-button") == ["Order it"]:
                self.press("#prompt-button")
        elif self.texts("#aims"):
            self.press("#aims button", "the ball")
            self.press("#aims button", "10%")


def _nearest(court, numbers, spot):
    return min(sorted(map(parse_hex, numbers)), key=court.distances(spot).get)
