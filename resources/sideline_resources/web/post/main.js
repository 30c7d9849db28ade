// The tabs, and what taps, clicks and keys on the board come to.

let cursor = null;

function shownTab() {
  return document.body.dataset.tab;
}

function showTab(name) {
  document.body.dataset.tab = name;
  for (const tab of all("#tabs button")) tab.setAttribute("aria-pressed", tab.dataset.tab === name);
  for (const section of all("#panel > section")) section.classList.toggle("shown", section.id === name);
  for (const turn of all(".turn")) turn.setAttribute("aria-pressed", false);
  leaveReplay();
  clearMarks();
  if (name === "replay") showStep(replay.at);
  else showPosition(DATA.now);
  if (name !== "replay" && DATA.suits.length) refresh();
  point(null);
}

function goToSend() {
  const isBeside = byId("send").offsetHeight > 0;
  if (isBeside) chooseSuit(null);
  else showTab("send");
  byId("copy").focus();
}

function showCard(id) {
  showTab("cards");
  for (const card of all("#cards .card")) card.classList.toggle("chosen", card.id === `card-${id}`);
  byId(`card-${id}`).scrollIntoView({ block: "nearest" });
}

function choosePilot(id) {
  const suit = DATA.suits.find((each) => String(each.id) === id);
  if (!suit || shownTab() === "cards") return showCard(id);
  showTab("orders");
  chooseSuit(suit);
}

function keyToTheBoard() {
  const shows = (kind) => all(`#pieces .${kind}`).length > 0;
  if (shownTab() === "replay") return "The last round, as it was played.";
  if (shows("heat")) return "Each figure is the chance that the ball ends there.";
  if (shows("odds")) return "Each figure is the chance of a goal from there.";
  if (shows("near")) return "From the brighter hexes it can hit the ball.";
  return `The ball is in ${DATA.now.ball}.`;
}

function point(hex) {
  cursor = hex;
  showCursor(hex);
  let words = keyToTheBoard();
  if (hex && shownTab() === "replay") words = hex;
  else if (hex && shownTab() === "orders" && !offerAt(hex).asksFirst) words = offerAt(hex).words;
  else if (hex) words = whatIsIn(hex);
  byId("pointed").textContent = words;
}

function choose(hex, hasSeenOdds) {
  const pilot = shownTab() === "replay" ? undefined : suitIn(hex);
  const isOrdering = shownTab() === "orders" && planner.suit && !isComplete(planner.suit);
  if (isOrdering) chooseHex(hex, hasSeenOdds);
  else if (pilot) choosePilot(pilot);
}

function onTap(event, pointer) {
  const hex = hexUnder(event);
  if (!hex || camera.wasDragged) return;
  const isFinger = pointer !== "mouse";
  const isGuess = isFinger && areHexesTooSmall() && (planner.suit || !suitIn(hex));
  if (isGuess) return lookAt([hex]);
  point(isFinger ? null : hex);
  if (isFinger && shownTab() !== "replay") byId("pointed").textContent = whatIsIn(hex);
  choose(hex, !isFinger);
}

function onKey(event) {
  const moves = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -100, ArrowRight: 100 };
  const zooms = { "+": camera.scale * 1.4, "=": camera.scale * 1.4, "-": camera.scale / 1.4, 0: 0 };
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in zooms) {
    zoomTo(zooms[event.key]);
  } else if (event.key in moves && shownTab() !== "replay") {
    const from = cursor ?? (planner.suit && endOf(planner.suit)) ?? DATA.now.ball;
    const to = String(Number(from) + moves[event.key]).padStart(4, "0");
    point(to in DATA.centres ? to : from);
    keepInView(cursor);
  } else if ((event.key === "Enter" || event.key === " ") && cursor) {
    choose(cursor, true);
  } else {
    return;
  }
  event.preventDefault();
}

function start() {
  let pointer = "mouse";
  camera.sheet.addEventListener("pointerdown", (event) => { pointer = event.pointerType; });
  camera.sheet.addEventListener("click", (event) => onTap(event, pointer));
  camera.sheet.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && hexUnder(event) !== cursor) point(hexUnder(event));
  });
  camera.sheet.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") point(null);
  });
  camera.box.addEventListener("keydown", onKey);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && shownTab() === "orders") chooseSuit(planner.row || planner.hex ? planner.suit : null);
  });
  for (const pilot of all("[data-pilot]")) pilot.onclick = () => choosePilot(pilot.dataset.pilot);
  for (const tab of all("#tabs button")) {
    tab.onclick = () => {
      if (tab.dataset.tab === "orders" && shownTab() === "orders") chooseSuit(null);
      showTab(tab.dataset.tab);
    };
  }
  if (DATA.suits.length) startMessage();
  startCamera();
  startReplay();
  showTab(["result", "orders", "cards"].find(byId));
}

start();
