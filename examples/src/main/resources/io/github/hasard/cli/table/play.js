// The page of one game: whose view is shown, what is asked of them, the curtain and the end.
import { call, refusal } from "./api.js";
import { Board } from "./board.js";
import { Chooser, focusFirst } from "./chooser.js";
import { listen } from "./controls.js";
import { $, $svg, button, dialog, el, fill, linkRow, once, shape } from "./dom.js";
import { Feed } from "./feed.js";
import { menu, notice, showCard, tip } from "./floats.js";
import { Oddsmaker } from "./odds.js";
import { idsOf, listed } from "./options.js";
import { paintWhole } from "./picture.js";
import { retell, tell } from "./story.js";
import { capital, seatName, spaced } from "./words.js";

/** @import { Frame, Over } from "./api.js" */

const key = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());
const about = await call(key, "about").catch(thrown => {
  curtain("This game cannot be opened", refusal(thrown).message, "Try again", () => location.reload());
  return undefined;
});
const { seats = [], yours = [] } = about ?? {};
const pace = /** @type {HTMLSelectElement} */ ($("pace"));
const board = new Board(() => [menu, tip].forEach(float => float.hide()));

/** The seat whose view is shown; none for a spectator. @type {string | undefined} */
let seat;
/** @type {Feed | undefined} */
let feed;
/** @type {Frame | undefined} */
let frame;
/** @type {Chooser | undefined} */
let chooser;

/** Whether a change has been sent, and its frame has not yet come. */
const isBusy = () => $("decision").ariaBusy === "true";
/** @param {boolean} busy */
const setBusy = busy => $("decision").ariaBusy = String(busy);

/** @param {string | undefined} taken @param {boolean} skip whether to leave out what has happened since its last move */
function sit(taken, skip) {
  seat = taken;
  $("curtain").hidden = true;
  $("table").inert = false;
  feed = new Feed(key, seat, () => Number(pace.value));
  if (skip) feed.skip();
  void feed.run(show, ({ message }) => fill($("trouble"), message));
}

/** @param {Frame} next */
function show(next) {
  const { scene, status } = next;
  const wasOver = frame?.status?.turn === "over";
  const keyed = document.body.classList.contains("keyed");
  frame = next;
  setBusy(false);
  chooser?.close();
  chooser = undefined;
  document.title = `${status?.turn === "decision" ? "Your move · " : ""}${scene.title}`;
  fill($("title"), scene.sides.length ? scene.title : about?.title);
  $("sides").hidden = !next.panel.height && !next.action.height;
  fill($("caption"), scene.caption);
  fill($("trouble"), next.trouble);
  for (const pane of /** @type {const} */ (["panel", "action", "legend"])) paintWhole($svg(pane), next[pane]);
  showCard(scene, $("card").dataset.of);
  if (next.recap) retell(next.recap, next.beats > next.recap.length + next.news.length && button("Earlier…", wholeStory, "quiet"));
  tell(next.news);
  board.show(next, next.news.at(-1)?.flatMap(idsOf) ?? []);
  ask(next);
  if (keyed && chooser && !document.querySelector("dialog[open]")) focusFirst();
  if (status?.turn === "over" && !wasOver) showResult(status);
  if (next.due && next.due !== seat && yours.includes(next.due)) void handOver(next);
}

/** Fills the box that says whose turn it is, and what they may do. @param {Frame} now */
function ask(now) {
  const { scene, status, behind, due, version } = now;
  const side = seats.find(({ name }) => name === seat)?.side ?? "";
  const waited = seats.find(({ name }) => name === due);
  const shown = scene.sides.find(({ id }) => id === waited?.side);
  const who = due ? seatName(seats, due, scene) : "";
  const deciding = status?.turn === "decision";
  const watching = !status && !["human", "guest"].includes(waited?.taker ?? "");
  $("turn").className = shown?.colour ?? "";
  fill($("turn"), shown && shape("svg", { viewBox: "-11 -11 22 22" }, shape("use", { href: `#${shown.symbol}` })),
    deciding ? yours.length > 1 ? who : "Your move" : status ? "The game is over" : behind ? "Meanwhile…" : `${who} to move`);
  if (status?.turn === "decision") {
    fill($("prompt"), status.prompt);
    const odds = new Oddsmaker(move => call(key, "odds", { seat, version, move }));
    chooser = new Chooser(status, now, side, board, odds, move => void change("play", { version, move }));
  } else if (status) {
    fill($("prompt"), status.summary);
    fill($("choices"), button("See the result", () => showResult(status)));
  } else {
    fill($("prompt"), !behind && (watching ? "The bot is thinking…" : "Waiting for their move…"));
    fill($("choices"), watching && button("Skip ahead", () => feed?.skip()));
  }
  $("decision").dataset.turn = status?.turn ?? "waiting";
  $("decision").dataset.version = version;
  $("hint").toggleAttribute("disabled", !deciding);
  $("undo").toggleAttribute("disabled", watching);
  $("resign").toggleAttribute("disabled", status?.turn === "over");
  $("download").toggleAttribute("disabled", !now.mayDownload);
}

/** @param {"play" | "undo" | "resign"} op @param {object} body */
async function change(op, body) {
  if (isBusy()) return;
  setBusy(true);
  notice();
  feed?.hurry();
  try {
    await call(key, op, { seat, ...body });
    showCard();
  } catch (thrown) {
    setBusy(false);
    refuse(thrown);
  }
}

/** @param {unknown} thrown */
const refuse = thrown => notice(refusal(thrown).message);

async function hint() {
  const asked = chooser;
  const advice = await call(key, "hint", { seat, version: frame?.version }).catch(refuse);
  if (advice && asked === chooser) chooser?.hint(listed(advice.move, advice.choice));
}

async function wholeStory() {
  const story = await call(key, "story", { seat }).catch(refuse);
  if (story) dialog("The story so far", [el("div", { className: "whole" }, ...story.beats.slice(0, frame?.beats).flat().map(({ text }) => el("p", {}, text)))]);
}

async function download() {
  const record = await call(key, "record").catch(refuse);
  if (!record) return;
  const href = URL.createObjectURL(new Blob([JSON.stringify(record, null, 2)], { type: "application/json" }));
  el("a", { href, download: `${about?.name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function resign() {
  const yes = button("Resign", () => {
    box.close();
    void change("resign", {});
  }, "primary");
  const box = dialog("Resign?", [el("p", {}, `The game ends at once, as a loss for ${seatName(seats, seat ?? "", frame?.scene)}.`), yes], "Play on");
  /** @type {HTMLElement} */ (box.lastChild).focus();
}

/** @param {Over} result */
function showResult({ winners, scores, summary }) {
  const name = (/** @type {string} */ side) => frame?.scene.sides.find(({ id }) => id === side)?.name ?? capital(spaced(side));
  const own = new Set(seats.filter(each => yours.includes(each.name)).map(({ side }) => side));
  const verdict = own.size !== 1 ? `Victory: ${winners.map(name).join(" and ")}` : winners.some(side => own.has(side)) ? "You win" : "You lose";
  dialog(winners.length ? verdict : "The game ends with no winner", [
    el("p", { id: "result" }, summary),
    el("table", { className: "scores" }, ...Object.entries(scores).map(([side, score]) =>
      el("tr", {}, el("td", {}, name(side), winners.includes(side) && " ★"), el("td", { className: "number" }, String(score))))),
    el("a", { className: "button primary", href: "./" }, "Another game"),
    button("Download the record", download),
  ], "Look at the board");
}

/** Lets the last beat be read, and then takes everything of this seat's off the screen. @param {Frame} last */
async function handOver(last) {
  const leaving = feed;
  await leaving?.rested();
  if (frame !== last) return;
  leaving?.stop();
  const empty = { width: 0, height: 0, parts: [] };
  for (const pane of ["panel", "action", "legend"]) paintWhole($svg(pane), empty);
  board.clear();
  retell([]);
  showCard();
  notice();
  tip.hide();
  /** @type {HTMLDialogElement} */ ($("dialog")).close();
  fill($("dialog"));
  frame = undefined;
  callFor(last.due ?? "", seatName(seats, last.due ?? "", last.scene), false);
}

/** @param {string} next @param {string} name @param {boolean} skip */
function callFor(next, name, skip) {
  curtain(name, "Hand over the screen. Everyone else should look away.", "Lift the curtain", () => sit(next, skip));
}

/** @param {string} title @param {string} text @param {string} action @param {() => void} act */
function curtain(title, text, action, act) {
  const lift = button(action, act, "primary");
  fill($("curtain"), el("div", {}, el("h2", {}, title), el("p", {}, text), lift));
  $("curtain").hidden = false;
  $("table").inert = true;
  lift.focus();
}

if (about) {
  const actions = {
    hint, resign, download,
    undo: () => change("undo", { version: frame?.version }),
    help: () => dialog("How to play", [/** @type {HTMLTemplateElement} */ ($("how")).content.cloneNode(true)]),
    invite: () => dialog("Invite a spectator", [el("p", {}, "Whoever has this link sees only what is public."), linkRow("Spectator", about.spectatorKey ?? "")]),
  };
  for (const [id, action] of Object.entries(actions)) $(id).onclick = once(action);
  for (const id of ["hint", "undo", "resign"]) $(id).hidden = !yours.length;
  $("invite").hidden = !about.spectatorKey;
  pace.value = localStorage.getItem("pace") ?? "1";
  pace.onchange = () => localStorage.setItem("pace", pace.value);
  listen(board, { scene: () => frame?.scene, chooser: () => isBusy() ? undefined : chooser, skip: () => !frame?.status && feed?.skip() });
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const reloaded = visit?.type === "reload";
  const first = yours.find(name => name === about.due) ?? yours[0];
  if (yours.length > 1) callFor(first, seatName(seats, first), reloaded);
  else sit(first, reloaded);
}
