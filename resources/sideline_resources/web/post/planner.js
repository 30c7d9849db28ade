// Giving one suit its orders on the board. An offer is what a hex would order: { words, step }, or only words.

const planner = {
  suit: null,
  row: null, // the attack or maneuver that is armed. With none, a lit hex is a move
  target: null, // the ball or suit that it is made on
  hex: null, // the hex that has been tapped, and waits to be confirmed
  notice: "",
};

function disarm() {
  Object.assign(planner, { row: null, target: null, hex: null, notice: "" });
}

function chooseSuit(suit, { look = true } = {}) {
  planner.suit = suit;
  disarm();
  refresh();
  if (suit && look) lookAtSuit();
}

function lookAtSuit() {
  const { suit } = planner;
  const situation = situationOf(suit);
  const hex = endOf(suit);
  if (!hex) return;
  lookAt(needsStart(suit) ? [hex] : [hex, situation?.ball ?? DATA.now.ball]);
}

function arm(row, target = part(row.targets[0])) {
  const hexes = hexesOfTarget(target);
  Object.assign(planner, { row, target, hex: hexes.length === 1 ? hexes[0] : null, notice: "" });
  refresh();
  lookAt([target.hex]);
}

function hexesOfTarget(target) {
  return target.picks.map(part).flatMap((pick) => hexesIn(pick.hexes));
}

function litHexes() {
  const { suit, target } = planner;
  if (needsStart(suit)) return Object.keys(suit.turns).filter((hex) => !starterIn(hex));
  if (target) return hexesOfTarget(target);
  return hexesIn(situationOf(suit)?.moves ?? "");
}

// Returns each attack or maneuver that can be made on what is in this hex.
function attacksOn(hex) {
  const rows = situationOf(planner.suit)?.rows.map(part) ?? [];
  const pairs = rows.flatMap((row) => row.targets.map((place) => ({ row, target: part(place) })));
  return pairs.filter(({ target }) => target.hex === hex);
}

// A gun is fired at the ball, so any other hex is where the ball should go.
function placingOffer(hex) {
  const { row, target } = planner;
  const heat = target.heat.find(([spot]) => spot === hex);
  const isTarget = attacksOn(hex).some((each) => each.row === row);
  if (!target.placing.length || isTarget) {
    return { words: heat ? `${heat[1]} that the ball ends in ${hex}.` : whatIsIn(hex) };
  }
  const { step } = strikeOffer(target.hex);
  const words = `${row.name}, ${target.odds} to hit. If the roll gives a choice, the ball goes as near ${hex} as it can.`;
  return { words, step: { ...step, order: target.placing.join(hex), plain: step.order } };
}

function strikeOffer(hex) {
  const { target } = planner;
  const pick = target.picks.map(part).find((each) => hexesIn(each.hexes).includes(hex));
  if (!pick) return placingOffer(hex);
  const from = situationOf(planner.suit).hex;
  const trail = hex === target.hex ? { kind: "fire", hexes: [from, hex] } : { kind: "ball", hexes: [target.hex, hex] };
  return { words: pick.words.join(hex), step: { order: pick.order.join(hex), trail } };
}

// What is out of reach can still be made an aim of.
function aimOffer(hex) {
  const aim = planner.suit.aims.find((each) => each.hex === hex);
  const step = { order: aim ? aim.order : DATA.phrases.towards.join(hex), isAim: true };
  return { words: whatIsIn(hex), step, verb: aim ? `${aim.group} ${aim.label}` : "Go towards it", asksFirst: true };
}

function prospects(situation) {
  const odds = situation.goal === null ? [] : [`goal ${part(situation.goal).odds}`];
  for (const row of situation.rows.map(part).filter((each) => each.targets.length)) {
    const target = part(row.targets[0]);
    odds.push(`${row.name}${target.player_id ? " at a suit" : ""} ${target.odds}`);
  }
  return odds.length ? `. From there: ${odds.slice(0, 4).join(", ")}` : "";
}

function moveOffer(hex) {
  const { suit } = planner;
  const situation = situationOf(suit);
  if (!situation || !hexesIn(situation.moves).includes(hex)) return aimOffer(hex);
  const trail = { kind: "move", hexes: [situation.hex, hex] };
  const step = { order: DATA.phrases.move.join(hex), movedTo: hex, trail };
  const then = situationOf(suit, [...planOf(suit).steps, step]);
  return { words: `Move to ${hex}${then ? prospects(then) : ""}`, step, verb: "Move there" };
}

function offerAt(hex) {
  const { suit } = planner;
  if (!suit || isComplete(suit)) return { words: whatIsIn(hex) };
  if (needsStart(suit)) return { words: litHexes().includes(hex) ? `Start in ${hex}` : whatIsIn(hex) };
  return planner.target ? strikeOffer(hex) : moveOffer(hex);
}

function changePlan(change) {
  change(planOf(planner.suit));
  writeLine(planner.suit);
  disarm();
  refresh();
}

function give(step) {
  changePlan((plan) => plan.steps.push(step));
  if (step.movedTo && !isComplete(planner.suit)) lookAtSuit();
}

function starterIn(hex) {
  return DATA.suits.find((suit) => planOf(suit).start === hex);
}

function startIn(hex) {
  const other = starterIn(hex);
  if (other) return tell(`${other.name} has been told to start there.`);
  changePlan((plan) => { plan.start = hex; });
  lookAtSuit();
}

function tell(notice) {
  planner.notice = notice;
  planner.hex = null;
  refresh();
}

// With a mouse or the keyboard the odds have been seen already, so one click gives the order. A finger asks first.
function chooseHex(hex, hasSeenOdds) {
  const { suit, row } = planner;
  const there = DATA.suits.find((each) => String(each.id) === suitIn(hex));
  if (!suit || isComplete(suit)) return there ? chooseSuit(there) : undefined;
  if (there && there !== suit && there.team === suit.team && !row) return chooseSuit(there);
  if (needsStart(suit)) return hex in suit.turns ? startIn(hex) : tell(`${hex} is not one of the lit hexes.`);
  if (!row && hex === endOf(suit) && !attacksOn(hex).length) return tell(whatIsIn(hex));
  const offer = offerAt(hex);
  if (row && !offer.step) {
    const other = attacksOn(hex).find((each) => each.row === row);
    return other ? arm(row, other.target) : tell(offer.words);
  }
  const mustAsk = offer.asksFirst || (row ? !hasSeenOdds : attacksOn(hex).length > 0);
  const isConfirmed = planner.hex === hex && (row || !attacksOn(hex).length);
  if (!mustAsk || isConfirmed) return give(offer.step);
  Object.assign(planner, { hex, notice: "" });
  refresh();
}

function drawChoices() {
  const { suit, row, target } = planner;
  const situation = situationOf(suit);
  const isFirstMove = !target && !needsStart(suit) && !planOf(suit).steps.length;
  for (const [hex, odds, share] of target?.heat ?? []) {
    markHex(hex, "heat").setAttribute("fill-opacity", Math.min(0.8, 0.2 + 2 * share));
    if (hex !== target.hex) labelHex(hex, odds);
  }
  for (const hex of litHexes()) {
    const then = isFirstMove ? part(suit.moved[hex]) : undefined;
    markHex(hex, then?.can_strike ? "lit near" : "lit");
    if (then && then.goal !== null) labelHex(hex, part(then.goal).odds);
  }
  if (!situation || needsStart(suit)) return;
  const targets = (row ? [row] : situation.rows.map(part)).flatMap((each) => each.targets.map(part));
  for (const hex of new Set(targets.filter((each) => each.player_id).map((each) => each.hex))) {
    markHex(hex, "marked", "over");
  }
  if (situation.ball !== DATA.now.ball) {
    draw("over", "use", { href: "#ball-art", class: "ghost", transform: at(situation.ball) });
  }
}

function drawOrders() {
  const { suit, hex } = planner;
  clearMarks();
  if (suit && !isComplete(suit)) drawChoices();
  if (suit && DATA.now.suits[suit.id]) drawHalo(endOf(suit));
  DATA.suits.forEach(drawPlan);
  if (!hex) return;
  markHex(hex, "picked", "over");
  const trail = planner.row && offerAt(hex).step.trail;
  if (trail) drawTrail(trail.kind, trail.hexes, "#1c1714");
}

function refresh() {
  for (const turn of all(".turn")) turn.setAttribute("aria-pressed", turn.dataset.pilot === String(planner.suit?.id));
  byId("welcome").hidden = Boolean(planner.suit);
  byId("planner").hidden = !planner.suit;
  drawOrders();
  if (planner.suit) showMenu();
  point(cursor);
}
