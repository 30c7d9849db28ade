// Drawing on the board: where the pieces stand, and the marks that lie under and over them.

const SVG = "http://www.w3.org/2000/svg";

function draw(layer, tag, attributes, text = "") {
  const shape = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  byId(layer).append(shape);
  return shape;
}

function at(hex) {
  return `translate(${DATA.centres[hex].join(" ")})`;
}

// Sideline lists hexes as runs down their columns, such as "0301-15 0404-4" for 0301 to 0315, and 0404.
function hexesIn(runs) {
  const hexes = [];
  for (const run of runs.split(" ").filter(Boolean)) {
    const [first, lastRow] = run.split("-").map(Number);
    const last = first - first % 100 + lastRow;
    for (let number = first; number <= last; number++) hexes.push(String(number).padStart(4, "0"));
  }
  return hexes;
}

function hexUnder(event) {
  const [x, y] = pointOfDrawing(event.clientX, event.clientY);
  let nearest = null;
  let least = DATA.radius;
  for (const [hex, centre] of Object.entries(DATA.centres)) {
    const away = Math.hypot(centre[0] - x, centre[1] - y);
    if (away < least) [nearest, least] = [hex, away];
  }
  return nearest;
}

function showPosition(position) {
  for (const suit of all("#suits [data-suit]")) {
    const place = position.suits[suit.dataset.suit];
    const name = byId(`name-${suit.dataset.suit}`);
    suit.style.cssText = place ? place.style : "display: none";
    name.style.cssText = place ? place.name_style : "display: none";
    if (place) suit.firstElementChild.setAttribute("href", `#${place.art}`);
  }
  byId("ball").style.cssText = position.ball_style;
  camera.ball = position.ball;
  pointToBall();
  for (const goals of all("[data-goals]")) goals.textContent = position.goals[goals.dataset.goals];
}

function clearMarks() {
  byId("under").replaceChildren();
  byId("over").replaceChildren();
}

function markHex(hex, kind, layer = "under") {
  return draw(layer, "use", { href: "#hex", class: kind, transform: at(hex), "data-hex": hex });
}

function labelHex(hex, text) {
  draw("over", "text", { class: "odds", y: hex === camera.ball ? 19 : 9, transform: at(hex) }, text);
}

function drawHalo(hex) {
  draw("under", "use", { href: "#halo", transform: at(hex) });
}

function drawGhost(art, hex) {
  draw("over", "use", { href: `#${art}`, class: "ghost", transform: at(hex) });
}

// The kind is "move", "ball" or "fire". The arrow stops short of the last hex's middle, where a piece stands.
function drawTrail(kind, hexes, colour) {
  const points = hexes.map((hex) => DATA.centres[hex]);
  if (points.length < 2 || hexes[0] === hexes[hexes.length - 1]) return;
  const [x, y] = points.pop();
  const [fromX, fromY] = points[points.length - 1];
  const angle = Math.atan2(y - fromY, x - fromX);
  const tip = [x - 17 * Math.cos(angle), y - 17 * Math.sin(angle)];
  const line = [...points, tip].join(" ");
  const turned = `translate(${tip.join(" ")}) rotate(${angle * 180 / Math.PI})`;
  draw("under", "polyline", { points: line, class: `trail edge ${kind}` });
  draw("under", "polyline", { points: line, class: `trail ${kind}`, stroke: colour });
  draw("under", "path", { d: "M5 0-6-6.5V6.5Z", class: "arrowhead", fill: colour, transform: turned });
}

function showCursor(hex) {
  byId("cursor").style.display = hex ? "" : "none";
  if (hex) byId("cursor").setAttribute("transform", at(hex));
}

function suitIn(hex) {
  return Object.keys(DATA.now.suits).find((id) => DATA.now.suits[id].hex === hex);
}

function whatIsIn(hex) {
  const things = [];
  if (suitIn(hex)) things.push(DATA.now.suits[suitIn(hex)].words);
  if (DATA.now.ball === hex) things.push("the ball");
  if (DATA.hoops[hex]) things.push(DATA.hoops[hex]);
  return things.length ? `${hex}: ${things.join("; ")}` : hex;
}
