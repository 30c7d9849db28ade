// Sorting and searching the tables. Every page can be read without it.
"use strict";

const SEARCHED_FROM = 40; // rows
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

// Returns a number, some words, or null for a cell with nothing in it.
function valueOf(cell, isFigure) {
  if (cell.dataset.value) return Number(cell.dataset.value);
  const text = cell.textContent.trim();
  if (text === "" || text === "–") return null;
  const number = parseFloat(text.replace("−", "-").replaceAll(",", ""));
  return isFigure && !Number.isNaN(number) ? number : text;
}

// Whichever way a column runs, rates that do not qualify follow those that do, and empty cells come last.
function tierOf(cell, value) {
  if (value === null) return 2;
  return cell.classList.contains("short") ? 1 : 0;
}

function compare(first, second) {
  if (typeof first === "number" && typeof second === "number") return first - second;
  return collator.compare(String(first), String(second));
}

function sortBy(table, heading) {
  const before = heading.getAttribute("aria-sort");
  const rises = before ? before === "descending" : "lowestFirst" in heading.dataset;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", rises ? "ascending" : "descending");
  const isFigure = heading.cellIndex >= Number(table.dataset.words);
  const rows = Array.from(table.tBodies[0].rows, (row) => {
    const cell = row.cells[heading.cellIndex];
    const value = valueOf(cell, isFigure);
    return { row, value, tier: tierOf(cell, value) };
  });
  const direction = rises ? 1 : -1;
  rows.sort((first, second) => first.tier - second.tier || direction * compare(first.value, second.value));
  table.tBodies[0].replaceChildren(...rows.map(({ row }) => row));
}

function makeSortable(table) {
  for (const heading of table.tHead.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, heading));
    heading.append(button);
  }
}

function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function makeSearchable(table) {
  const box = document.createElement("input");
  box.type = "search";
  box.placeholder = "Find in this table";
  box.setAttribute("aria-label", box.placeholder);
  box.addEventListener("input", () => {
    const words = folded(box.value).split(/\s+/);
    for (const row of table.tBodies[0].rows) {
      const text = folded(Array.from(row.cells, (cell) => cell.textContent).join(" "));
      row.hidden = !words.every((word) => text.includes(word));
    }
  });
  table.parentElement.before(box);
  table.parentElement.classList.add("long");
}

// A phone shows no tooltips, so the page lists what its abbreviations mean.
function explainColumns() {
  const headings = document.querySelectorAll("th[title]");
  const meanings = new Set(Array.from(headings, (heading) => `${heading.textContent}: ${heading.title}`));
  if (meanings.size === 0) return;
  const key = document.createElement("details");
  const summary = document.createElement("summary");
  const text = document.createElement("p");
  key.className = "remark";
  summary.textContent = "What the columns mean";
  text.textContent = Array.from(meanings).join(" · ");
  key.append(summary, text);
  document.querySelector("main").append(key);
}

// A table fades at its edge while there is more of it to the right.
function hintAtMore(box) {
  const update = () => box.classList.toggle("has-more", box.scrollLeft + box.clientWidth < box.scrollWidth - 2);
  box.addEventListener("scroll", update);
  new ResizeObserver(update).observe(box);
}

function showWholeName({ target }) {
  if (target.matches("a, bdi, .chip") && target.scrollWidth > target.clientWidth) target.title ||= target.textContent;
}

document.addEventListener("mouseover", showWholeName);
document.querySelectorAll(".scroll").forEach(hintAtMore);
for (const table of document.querySelectorAll("table.sortable")) {
  const rows = table.tBodies[0].rows.length;
  if (rows > 1) makeSortable(table);
  if (rows >= SEARCHED_FROM) makeSearchable(table);
}
explainColumns();
