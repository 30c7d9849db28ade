// The panel beside the board while a suit is given orders: what it has been told, what to do next, and its options.

function make(tag, className, ...inside) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...inside);
  return element;
}

function button(className, onclick, ...inside) {
  return Object.assign(make("button", className, ...inside), { onclick });
}

function slots() {
  const { suit } = planner;
  const { start, steps } = planOf(suit);
  const filled = (order, takeBack) => {
    const slot = button("slot", () => { changePlan(takeBack); lookAtSuit(); }, make("span", "elide", order));
    slot.title = `Take back “${order}”`;
    return slot;
  };
  // What follows an exact order was worked out from it, so it goes too.
  const without = (step, place) => (plan) => plan.steps.splice(place, step.isAim ? 1 : MOST_STEPS);
  const found = steps.map((step, place) => filled(step.order, without(step, place)));
  if (start) found.unshift(filled(DATA.phrases.start.join(start), (plan) => Object.assign(plan, { start: null, steps: [] })));
  if (needsStart(suit)) found.push(make("span", "slot", "Starting hex"));
  const actions = hasTurn(suit) && !isComplete(suit) ? situationOf(suit, []).actions : 0;
  const isOpen = !steps.some((step) => step.isAim);
  for (let place = steps.length; isOpen && place < actions; place++) found.push(make("span", "slot", `Action ${place + 1}`));
  const who = button(`plain pilot-${suit.id}`, () => showCard(suit.id), make("span", "face"));
  who.title = `${suit.name}'s card`;
  return [who, make("div", "row wraps grows", ...found)];
}

function nextSuit() {
  const { suit } = planner;
  const mine = DATA.suits.filter((each) => each.team === suit.team && each.flown_by === suit.flown_by);
  return mine.find((each) => each !== suit && hasTurn(each) && !ordersInMessage(each));
}

// Returns what to say, and the main button's name and deed.
function nextToDo() {
  const { suit, target, hex } = planner;
  const { steps } = planOf(suit);
  if (hex) {
    const offer = offerAt(hex);
    if (planner.row) return [offer.words, "Order it", () => give(offer.step)];
    if (attacksOn(hex).length && !offer.step.movedTo) return [whatIsIn(hex), "Back", () => chooseSuit(suit)];
    return [whatIsIn(hex), offer.verb, () => give(offer.step)];
  }
  if (target) return [`${target.words}. Choose a lit hex.`, "Back", () => chooseSuit(suit)];
  if (needsStart(suit)) return ["Choose a lit hex to start in.", `Stay in ${startOf(suit)}`, () => startIn(startOf(suit))];
  const next = nextSuit();
  const onward = next ? [`Next: ${next.name}`, () => chooseSuit(next)] : ["Finish", goToSend];
  if (steps[0]?.isTyped) return ["Typed by hand. Take it back to start afresh.", ...onward];
  if (!hasTurn(suit)) return [`${suit.note} It can take standing orders.`, ...onward];
  if (isComplete(suit) && steps.some((_, place) => isUnsure(suit, place))) {
    return ["If the board changes first, it comes as near to this as it can.", ...onward];
  }
  if (isComplete(suit)) return ["That is the whole turn.", ...onward];
  if (steps.some((step) => step.isAim)) return ["Add another aim, or go on.", ...onward];
  if (steps.length) return ["Now the second action. With no order for it, it goes unused."];
  return [`Choose a lit hex, the ball, an opponent or an aim. ${suit.note}`];
}

function oddsCell(text) {
  return make("span", text.endsWith("%") ? "some" : "none", text);
}

function optionRow(row) {
  const name = make("span", "elide", make("b", "", make("bdi", "", row.name)), make("small", "", row.effect));
  const choose = () => {
    if (row.why_not) tell(row.why_not);
    else if (row.order) give({ order: row.order });
    else arm(row);
  };
  const option = button(`option ${row.why_not ? "off" : ""} ${row.order ? "wide" : ""}`, choose, name);
  if (!row.order) option.append(oddsCell(row.on_the_ball), oddsCell(row.on_a_suit));
  option.title = row.why_not || row.targets.map((place) => part(place).words).join("\n");
  option.dataset.option = row.name;
  option.setAttribute("aria-pressed", row === planner.row);
  return option;
}

function goalRow(goal) {
  const choose = () => {
    const scores = ({ target }) => target.picks.map(part).some((pick) => pick.order.join(goal.hex) === goal.order);
    const { row, target } = attacksOn(situationOf(planner.suit).ball).find(scores);
    arm(row, target);
    planner.hex = goal.hex;
    refresh();
  };
  const row = button("option wide goal", choose, make("b", "", "Try for goal"), oddsCell(goal.odds));
  row.title = goal.words;
  return row;
}

function attackButtons() {
  const { row, hex } = planner;
  let pairs = hex ? attacksOn(hex) : [];
  if (row) pairs = row.targets.length > 1 ? row.targets.map((place) => ({ row, target: part(place) })) : [];
  const sharesHex = new Set(pairs.map(({ target }) => target.player_id)).size > 1;
  return pairs.map((pair) => {
    let label = row ? pair.target.name : pair.row.name;
    if (!row && sharesHex) label += ` · ${pair.target.name}`;
    const odds = make("b", "", pair.target.odds);
    const offer = button("elide", () => arm(pair.row, pair.target), make("bdi", "", label), " · ", odds);
    offer.setAttribute("aria-pressed", pair.target === planner.target);
    return offer;
  });
}

// The armed option's targets, or else all that can be done about the tapped hex.
function offers() {
  const { row, hex } = planner;
  const buttons = attackButtons();
  if (hex && !row) {
    const there = DATA.suits.find((each) => String(each.id) === suitIn(hex) && each !== planner.suit);
    if (there) buttons.push(button("elide", () => chooseSuit(there), "Give orders to ", make("bdi", "", there.name)));
    if (!suitIn(hex) && hex !== DATA.now.ball && !attacksOn(hex).length) {
      buttons.push(button("", () => give({ order: DATA.phrases.pass.join(hex), isAim: true }), "Pass towards it"));
    }
  }
  return buttons.length ? [Object.assign(make("div", "row wraps", ...buttons), { id: "offers" })] : [];
}

function aimList() {
  const groups = new Map();
  const add = (group, label, step) => {
    const aim = button("elide", () => give(step), make("bdi", "", label));
    aim.title = step.order;
    groups.set(group, [...(groups.get(group) ?? []), aim]);
  };
  for (const aim of planner.suit.aims) {
    add(aim.group, aim.label, { order: aim.order, isAim: true, isLast: aim.is_last });
  }
  const { guard, wait, computer } = DATA.phrases;
  if (guard && !situationOf(planner.suit)) add("Or", "guard", { order: guard, isLast: true });
  add("Or", "wait", { order: wait, isLast: true });
  add("Or", "the computer's choice", { order: computer, isLast: true });
  const rows = [...groups].flatMap(([group, aims]) => [make("span", "", group), make("div", "row wraps", ...aims)]);
  return [make("h3", "", "Aims, worked out on its turn"), Object.assign(make("div", "", ...rows), { id: "aims" })];
}

// An exact order is often out of date by a later suit's turn, so such a suit is first shown its aims.
function actionList() {
  const { suit, row: armed } = planner;
  const situation = situationOf(suit);
  const top = offers();
  if (!situation) return [...top, ...aimList()];
  if (planner.target?.placing.length) {
    top.push(make("p", "supposing muted small", "You can also choose a hex for the ball, in case the roll allows it."));
  }
  if (situation.supposing) top.push(make("p", "supposing muted small", situation.supposing));
  if (situation.goal !== null) top.push(goalRow(part(situation.goal)));
  const rows = situation.rows.map(part);
  const armable = rows.filter((row) => row.targets.length);
  const rest = [...rows.filter((row) => row.order), ...rows.filter((row) => !row.order && !row.targets.length)];
  const leadsWithAims = !suit.acts_first && !armed && !planOf(suit).steps.length;
  if (leadsWithAims || !armable.length) {
    return [...top, ...aimList(), ...optionTable(`From ${situation.hex}`, [...armable, ...rest])];
  }
  return [
    ...top,
    ...optionTable(`From ${situation.hex}`, armable),
    ...aimList(),
    ...optionTable(`Also from ${situation.hex}`, rest),
  ];
}

function optionTable(title, rows) {
  const heads = [title, "Ball", "Suit"].map((text) => make("span", "", text));
  return rows.length ? [make("div", "option heads caption", ...heads), ...rows.map(optionRow)] : [];
}

function settingList() {
  const { suit } = planner;
  const labels = suit.settings.map((setting, place) => {
    const select = make("select", "");
    for (const { label, order } of setting.choices) {
      select.add(new Option(order === setting.in_force ? `${label} (now)` : label, order));
    }
    select.value = planOf(suit).settings[place] ?? setting.in_force;
    select.onchange = () => {
      planOf(suit).settings[place] = select.value;
      if (select.value === setting.in_force) delete planOf(suit).settings[place];
      writeLine(suit);
    };
    return make("label", "", make("bdi", "small", setting.title), select);
  });
  return labels.length ? [make("h3", "", "Standing orders, kept until changed"), make("div", "standing stack", ...labels)] : [];
}

function showMenu() {
  const { suit, notice } = planner;
  const hadFocus = byId("planner").contains(document.activeElement);
  const [words, name, deed] = nextToDo();
  byId("slots").replaceChildren(...slots());
  byId("prompt").classList.toggle("asks", Boolean(planner.hex || notice));
  byId("prompt-words").textContent = notice || words;
  Object.assign(byId("prompt-button"), { textContent: name, onclick: deed, hidden: !name });
  const canAct = !needsStart(suit) && !isComplete(suit);
  byId("menu").replaceChildren(...(canAct ? actionList() : []), ...settingList());
  if (!notice) byId("menu").scrollTop = 0;
  // The button that had the keyboard has just been replaced.
  if (hadFocus) (planner.hex || isComplete(suit) ? byId("prompt-button") : byId("viewport")).focus({ preventScroll: true });
}
