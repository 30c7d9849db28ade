// The box of orders to send. Its text is what counts: a line that is changed by hand takes the place of its plan.

function messageLines() {
  return byId("message").value.split("\n");
}

function placeOfLine(suit, lines) {
  const start = suit.line.trim().toLowerCase();
  return lines.findIndex((line) => line.trim().toLowerCase().startsWith(start));
}

// Returns what the message says for this suit, whether it was tapped out or typed.
function ordersInMessage(suit) {
  const lines = messageLines();
  const place = placeOfLine(suit, lines);
  return place < 0 ? "" : lines[place].trim().slice(suit.line.trim().length).trim();
}

function writeLine(suit) {
  const lines = byId("message").value.trimEnd().split("\n");
  if (!lines.some((line) => line.includes(DATA.heading))) lines.unshift(DATA.heading);
  const orders = ordersOf(suit);
  const line = orders ? [suit.line + orders] : [];
  const place = placeOfLine(suit, lines);
  if (place < 0) lines.push(...line);
  else lines.splice(place, 1, ...line);
  byId("message").value = lines.filter(Boolean).join("\n");
  messageChanged();
}

function messageChanged() {
  let ordered = 0;
  for (const suit of DATA.suits) {
    const orders = ordersInMessage(suit);
    if (orders !== ordersOf(suit)) plans[suit.id] = typedPlan(orders);
    if (orders) ordered += 1;
    document.querySelector(`.turn[data-pilot="${suit.id}"] .tick`).hidden = !orders;
    byId(`summary-${suit.id}`).textContent = orders || suit.flown_by || "no orders yet";
  }
  byId("send-count").textContent = ordered;
  byId("send-count").hidden = !ordered;
  byId("copied").textContent = "";
  try {
    localStorage.setItem(DATA.key, JSON.stringify({ text: byId("message").value, plans }));
  } catch {
    // Some browsers keep nothing for a file. The orders then last as long as the page is open.
  }
}

function restoreMessage() {
  byId("message").value = DATA.heading;
  try {
    const kept = JSON.parse(localStorage.getItem(DATA.key));
    if (!kept) return;
    byId("message").value = kept.text;
    Object.assign(plans, kept.plans);
  } catch {
    // As above.
  }
}

// The newer clipboard interface is missing where a phone opens a file from a chat, and this one is everywhere.
function copyMessage() {
  const box = byId("message");
  box.readOnly = true; // so that a phone's keyboard stays down
  box.focus();
  box.setSelectionRange(0, box.value.length);
  const isCopied = document.execCommand("copy");
  if (isCopied) byId("copy").focus();
  box.readOnly = false;
  byId("copied").textContent = isCopied ? "Copied. Paste it to the GM." : "Copy the selected text.";
}

function startMessage() {
  restoreMessage();
  messageChanged();
  byId("by-hand").open = false;
  byId("copy").onclick = copyMessage;
  byId("message").oninput = () => {
    messageChanged();
    if (shownTab() === "orders") chooseSuit(planner.suit, { look: false });
  };
}
