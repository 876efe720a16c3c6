// The order box: the reading follows the typing, and taps on the map write lines. The page works without it.
"use strict";

const PAUSE_MS = 250, MAP_WIDTH = 1920;
const byId = (id) => document.getElementById(id);
const form = byId("box"), box = byId("text"), pan = byId("pan");
const spots = new Map([...pan.querySelectorAll(".spot")].map((spot) => [spot.dataset.name, spot]));
const isMine = (name) => spots.get(name).classList.contains("mine");
const neighbours = (name) => spots.get(name).dataset.neighbours.split("\n").filter((each) => spots.has(each));
let source = null, timer, asked = 0;

async function read() {
  const mine = ++asked;
  const answer = await fetch(form.dataset.reading, { method: "POST", body: new FormData(form) });
  if (!answer.ok) throw new Error(answer.statusText);
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (mine !== asked) return;
  for (const id of ["reading", "sketch"]) byId(id).replaceWith(fresh.getElementById(id));
  byId("check").hidden = true;
  showTimes();
}

function readSoon() {
  for (const note of form.querySelectorAll(":scope > .note")) note.remove();
  clearTimeout(timer);
  timer = setTimeout(() => read().catch(() => {
    // A reading of older text must not pass for one of this.
    byId("reading").textContent = "This text could not be checked just now.";
    byId("check").hidden = false;
  }), PAUSE_MS);
}

// A draft outlives leaving the page, and orders that never reached the server.
function keepDraft() {
  const key = `orders ${form.dataset.player} ${form.elements.turn.value}`;
  if (form.querySelector(".success")) sessionStorage.removeItem(key);
  const draft = sessionStorage.getItem(key);
  if (draft && draft !== box.value && !("returned" in box.dataset)) {
    box.value = draft;
    readSoon();
  }
  box.addEventListener("input", () => sessionStorage.setItem(key, box.value));
}

function write(lines) {
  box.value = `${lines.join("\n")}\n`;
  box.scrollTop = box.scrollHeight;
  box.dispatchEvent(new Event("input"));
}

const lines = () => box.value.split("\n").filter((line) => line.trim());

function amount() {
  const units = Math.floor(byId("amount").valueAsNumber);
  byId("amount").value = "";
  return units > 0 ? units : null;
}

// Placing again in a territory adds to its line.
function place(name, units) {
  const all = lines(), parts = all.map((line) => line.match(/^reinforce (\d+) (.+)$/));
  const index = parts.findIndex((found) => found?.[2] === name);
  if (index < 0) all.push(`reinforce ${units} ${name}`);
  else all[index] = `reinforce ${Number(parts[index][1]) + units} ${name}`;
  write(all);
}

function tap(name) {
  if (name === source) return place(name, amount() ?? 1);
  if (source && neighbours(source).includes(name)) {
    write([...lines(), `move ${amount() ?? "all"} ${source} -> ${name}`]);
    return select(null);
  }
  // Land that an earlier line moves into can be the start of the next leg.
  select(isMine(name) || lines().some((line) => line.endsWith(`-> ${name}`)) ? name : null);
}

function choice(label, action, mine = false) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick: action });
  button.classList.toggle("mine", mine);
  return button;
}

// The buttons under the map do all that a tap does, for keyboards and for thumbs.
function select(name) {
  source = name;
  const targets = name ? neighbours(name) : [], choices = byId("choices");
  for (const [each, spot] of spots) {
    spot.classList.toggle("source", each === name);
    spot.classList.toggle("reachable", targets.includes(each));
  }
  byId("prompt").textContent = name ? `From ${name} to…` : "Tap your land, then its target.";
  const territory = (each, before) => choice(`${before}${each} ${spots.get(each).dataset.units}`, () => tap(each), isMine(each));
  const hadFocus = choices.contains(document.activeElement);
  choices.replaceChildren(...(name
    ? [choice("+ Place here", () => tap(name), true), ...targets.map((each) => territory(each, "→ ")), choice("Cancel", () => select(null))]
    : [...spots.keys()].filter(isMine).sort().map((each) => territory(each, ""))));
  if (hadFocus) choices.firstChild?.focus();
  if (hadFocus && name) centreOn(spots.get(name));
}

function tapMap({ target }) {
  const name = target.dataset.name ?? target.dataset.area;
  if (name) tap(name);
  else select(null);
}

function centreOn(spot) {
  const scale = pan.firstElementChild.offsetWidth / MAP_WIDTH;
  pan.scrollTo(spot.cx.baseVal.value * scale - pan.clientWidth / 2, spot.cy.baseVal.value * scale - pan.clientHeight / 2);
}

function zoom(isOn) {
  pan.classList.toggle("zoomed", isOn);
  byId("zoom").setAttribute("aria-pressed", isOn);
  const strongest = [...pan.querySelectorAll(".mine")].sort((one, other) => other.dataset.units - one.dataset.units)[0];
  if (source || strongest) centreOn(spots.get(source) ?? strongest);
}

if (box) {
  byId("check").hidden = true;
  box.addEventListener("input", readSoon);
  keepDraft();
}
if (byId("tools")) {
  byId("tools").hidden = false;
  pan.classList.add("tappable");
  pan.querySelector("svg").addEventListener("click", tapMap);
  byId("zoom").addEventListener("click", () => zoom(!pan.classList.contains("zoomed")));
  addEventListener("keydown", (event) => event.key === "Escape" && select(null));
  select(null);
  zoom(pan.clientWidth < 700);
}
