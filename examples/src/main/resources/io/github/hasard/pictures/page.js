"use strict";
const $ = id => document.getElementById(id);
const game = JSON.parse($("game").textContent);
const last = game.frames.length - 1;
const STORY_STEPS = 80;
const SHUFFLE = 48; // A piece that shifts no further than this has only made room for another.
let step = 0, seat = 0, timer = 0, linking = 0;

// Reel.java describes the packing.
const panes = [];
for (const [width, height, earlier, ...runs] of game.panes) {
  const parts = runs.flatMap(run => Array.isArray(run) ? panes[earlier].parts.slice(run[0], run[0] + run[1]) : run);
  panes.push({ width, height, parts });
}

// Keeps the elements that two pictures share, so that a piece slides to its new place.
function paint(svg, pane) {
  svg.setAttribute("viewBox", `0 0 ${pane.width} ${pane.height}`);
  svg.style.display = pane.height ? "" : "none";
  const before = svg.drawn || new Map();
  svg.drawn = new Map();
  for (const index of pane.parts) {
    const [role, id, title, markup, x, y] = game.parts[index];
    let name = game.strings[role] ? role + " " + id : "part " + index;
    while (svg.drawn.has(name)) name += "+";
    const g = before.get(name) || document.createElementNS(svg.namespaceURI, "g");
    before.delete(name);
    svg.drawn.set(name, g);
    if (g.part === index) continue;
    g.part = index;
    g.innerHTML = game.strings[markup];
    g.style.transform = `translate(${x}px,${y}px)`;
    if (!game.strings[role]) continue;
    g.dataset[game.strings[role]] = game.strings[id];
    g.prepend(document.createElementNS(svg.namespaceURI, "title"));
    g.firstChild.textContent = game.titles[title].map(line => game.strings[line]).join("\n");
  }
  before.forEach(g => g.remove());
  let next = svg.firstChild;
  for (const g of svg.drawn.values()) {
    if (g === next) next = g.nextSibling;
    else svg.insertBefore(g, next);
  }
}

// Dotted lines lead from where pieces stood a step ago, on the same map. A sheet has no map.
function trail(board, before, now) {
  const having = (pane, wanted) => pane.parts.map(index => game.parts[index]).filter(([role]) => game.strings[role] === wanted);
  const map = pane => having(pane, "place").map(([, id]) => id).join();
  if (!before || !map(now) || map(before) !== map(now)) return;
  const stood = new Map(having(before, "piece").map(([, id, , , x, y]) => [id, [x, y]]));
  const lines = having(now, "piece").map(([, id, , , x, y]) => [...(stood.get(id) || [x, y]), x, y])
    .filter(([fromX, fromY, x, y]) => Math.hypot(x - fromX, y - fromY) > SHUFFLE);
  const path = board.insertBefore(document.createElementNS(board.namespaceURI, "path"), board.querySelector("[data-piece]"));
  path.id = "trail";
  path.setAttribute("d", lines.map(([fromX, fromY, x, y]) => `M${fromX} ${fromY}L${x} ${y}`).join(""));
}

function element(tag, text, parent) {
  const made = parent.appendChild(document.createElement(tag));
  made.textContent = text;
  return made;
}

// The story stops at the present step, so that it spoils nothing.
function tell() {
  const story = $("story");
  story.replaceChildren();
  for (let at = Math.max(0, step - STORY_STEPS); at <= step; at++) {
    const item = element("li", "", story);
    const lines = at === 0 && !game.lines[0].length ? ["The game begins."] : game.lines[at];
    lines.filter(line => at < last || line !== game.ending).forEach(line => element("p", line, item));
    if (at === last) element("p", game.ending, item).className = "ending";
    if (at === step) item.setAttribute("aria-current", "step");
    item.onclick = () => getSelection().isCollapsed && jump(at);
  }
  story.scrollTop = story.lastChild.offsetTop;
  $("spoken").textContent = timer ? "" : story.lastChild.innerText;
}

function show(wanted) {
  const to = Math.max(0, Math.min(last, wanted));
  $("board").classList.toggle("sliding", Math.abs(to - step) === 1);
  step = to;
  const [title, caption, ...shown] = game.frames[step][seat];
  $("title").textContent = game.strings[title];
  $("caption").textContent = game.strings[caption];
  $("trail")?.remove();
  ["board", "key", "panel", "action"].forEach((id, i) => paint($(id), panes[shown[i]]));
  $("board").style.setProperty("--enlarged", Math.max(900, panes[shown[0]].width) + "px");
  trail($("board"), step > 0 && panes[game.frames[step - 1][seat][2]], panes[shown[0]]);
  tell();
  $("slider").value = step;
  $("count").textContent = `${step} / ${last}`;
  for (const id of ["first", "back"]) $(id).setAttribute("aria-disabled", step === 0);
  for (const id of ["next", "last"]) $(id).setAttribute("aria-disabled", step === last);
  $("seats").querySelectorAll("button").forEach((button, i) => button.setAttribute("aria-pressed", i === seat));
  // Browsers limit how often the address may change.
  clearTimeout(linking);
  linking = setTimeout(link, 150);
}

function link() {
  const place = new URLSearchParams(game.seats.length > 1 ? { step, seat: game.seats[seat] } : { step });
  history.replaceState(null, "", "#" + place);
}

function follow() {
  const place = new URLSearchParams(location.hash.slice(1));
  seat = Math.max(0, game.seats.indexOf(place.get("seat")));
  jump(parseInt(place.get("step"), 10) || 0);
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  $("play").setAttribute("aria-pressed", false);
}

// A step stays for as long as its narration takes to read.
function play() {
  if (step === last) return pause();
  $("play").setAttribute("aria-pressed", true);
  const reading = Math.min(5000, 500 + 14 * game.lines[step].join("").length);
  timer = setTimeout(() => { show(step + 1); play(); }, reading * $("speed").value);
}

function toggle() {
  if (timer) return pause();
  if (step === last) show(0);
  play();
}

function jump(to) {
  pause();
  show(to);
}

function zoom() {
  $("zoom").setAttribute("aria-pressed", document.body.classList.toggle("zoomed"));
  const stage = $("stage");
  stage.scrollTo((stage.scrollWidth - stage.clientWidth) / 2, (stage.scrollHeight - stage.clientHeight) / 2);
}

const actions = {
  first: () => jump(0), back: () => jump(step - 1), play: toggle, next: () => jump(step + 1), last: () => jump(last), zoom,
};
const keys = {
  Home: actions.first, ArrowLeft: actions.back, " ": toggle, ArrowRight: actions.next, End: actions.last, z: zoom,
  PageUp: () => jump(step - 10), PageDown: () => jump(step + 10),
};
for (const [id, action] of Object.entries(actions)) $(id).onclick = action;
// A button gives up the focus after a click of the mouse, so that the space bar still plays.
document.addEventListener("click", event => event.detail && event.target.closest("button")?.blur());
document.addEventListener("keydown", event => {
  const theirs = event.target.matches("select") || (event.key === " " && event.target.matches("button"));
  if (theirs || event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
});
$("slider").max = last;
$("slider").oninput = event => jump(Number(event.target.value));
if (game.secrets) {
  element("span", "View of", $("seats"));
  game.seats.forEach((name, i) => element("button", name, $("seats")).onclick = () => { seat = i; show(step); });
} else {
  element("span", "Only what " + game.seats[0] + " saw", $("seats"));
}
addEventListener("hashchange", follow);
follow();
