// What each suit has been told so far, and what Sideline has worked out that it can do next.
//
// A plan is { start, steps, settings }. A step is { order, plain, movedTo, trail, isAim, isLast, isTyped }. Only `order` is
// always there. `plain` is a gun's order without its hex.
// `settings` holds the standing orders that have been changed, by their place in the suit's list.

const plans = {};
const MOST_STEPS = 4; // aims that do not apply are passed over, so a line can hold more than a turn's actions

// The parts of what Sideline worked out refer to each other by their places in this list.
const parts = DATA.parts.map(([kind, ...values]) => {
  return Object.fromEntries(DATA.fields[kind].map((field, place) => [field, values[place]]));
});
const part = (place) => parts[place];

// Only Sideline reads orders, so typed ones are kept whole, as one step.
function typedPlan(text) {
  return { start: null, steps: text ? [{ order: text, isTyped: true, isLast: true }] : [], settings: {} };
}

function planOf(suit) {
  plans[suit.id] ??= typedPlan("");
  return plans[suit.id];
}

function hasTurn(suit) {
  return Object.keys(suit.turns).length > 0;
}

function needsStart(suit) {
  const { start, steps } = planOf(suit);
  return DATA.is_placing && hasTurn(suit) && !start && !steps.length;
}

function startOf(suit) {
  return planOf(suit).start ?? DATA.now.suits[suit.id]?.hex;
}

function endOf(suit) {
  return planOf(suit).steps.reduce((hex, step) => step.movedTo ?? hex, startOf(suit));
}

// Returns what the suit can do after so many steps, or nothing if its turn is over or an aim has made that unknown.
function situationOf(suit, steps = planOf(suit).steps) {
  const turn = suit.turns[startOf(suit)];
  if (!turn || steps.length > 1) return undefined;
  if (!steps.length) return part(turn.first);
  return part(steps[0].movedTo ? suit.moved[steps[0].movedTo] : turn.after[steps[0].plain ?? steps[0].order]);
}

function isComplete(suit) {
  const { steps } = planOf(suit);
  if (!hasTurn(suit) || steps.length >= MOST_STEPS || steps.some((step) => step.isLast)) return true;
  return !steps.some((step) => step.isAim) && !situationOf(suit);
}

function standingPhrases(suit) {
  const { settings } = planOf(suit);
  const phrases = [];
  suit.settings.forEach((setting, place) => {
    const together = (other, otherPlace) => otherPlace === place || (other.before && other.before === setting.before);
    if (!suit.settings.some((other, otherPlace) => together(other, otherPlace) && otherPlace in settings)) return;
    if (!phrases.includes(setting.before)) phrases.push(setting.before);
    phrases.push(settings[place] ?? setting.in_force);
  });
  return phrases.filter(Boolean);
}

// Another suit's turn, or a pass of its own that misses, may change the board before this step.
function isUnsure(suit, place) {
  const { steps } = planOf(suit);
  return Boolean(steps[place].trail) && (!suit.acts_first || (place > 0 && steps[0].trail?.kind === "ball"));
}

function ordersOf(suit) {
  const { start, steps } = planOf(suit);
  const starting = start ? [DATA.phrases.start.join(start)] : [];
  const actions = steps.map(({ order }, place) => (isUnsure(suit, place) ? `${order} ${DATA.phrases.or_near}` : order));
  return [...starting, ...actions, ...standingPhrases(suit)].join(", ");
}

function drawPlan(suit) {
  const place = DATA.now.suits[suit.id];
  if (!place) return;
  const { start, steps } = planOf(suit);
  if (start) drawTrail("fire", [place.hex, start], suit.colour);
  for (const step of steps) {
    if (step.trail) drawTrail(step.trail.kind, step.trail.hexes, step.trail.kind === "ball" ? "#1c1714" : suit.colour);
  }
  for (const hex of new Set([start, endOf(suit)])) {
    if (hex && hex !== place.hex) drawGhost(place.art, hex);
  }
}
