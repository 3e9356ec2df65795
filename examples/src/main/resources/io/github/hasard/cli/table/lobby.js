// The host's page: start a game, or go back to one.
import { call, refusal } from "./api.js";
import { $, $svg, button, dialog, el, fill, linkRow } from "./dom.js";
import { field, fileInput, help, select, settingField, upload } from "./fields.js";
import { paintWhole } from "./picture.js";
import { capital, seatName, spaced } from "./words.js";

/** @import { Listing, Offer, Preview } from "./api.js" */

const PEOPLE = [["human", "A person here"], ["guest", "A person, by link"]];
const UNDO = [["", "As suits the seats"], ["fair", "Fair"], ["free", "Free"]];

// The key leaves the address bar, where it could be read over a shoulder or sent on by mistake.
const [given, wanted] = location.hash.slice(1).split("/");
if (given) localStorage.setItem("host", given);
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => location.reload());
const key = localStorage.getItem("host") ?? "";

/** Reads the form's game, as a request. @type {() => Promise<object>} */
let order = async () => ({});
let previews = 0;

/** @param {Offer[]} games */
function listGames(games) {
  const shelves = Map.groupBy(games, ({ id }) => id.split("/")[0]);
  fill($("games"), ...[...shelves.values()].flatMap(shelf => {
    const heading = shelf[0].title.split(": ")[0];
    return [el("h2", {}, heading), ...shelf.map(game => {
      const made = button(capital(game.title.replace(`${heading}: `, "")), () => chooseGame(game));
      made.dataset.game = game.id;
      return made;
    })];
  }));
}

/** @param {Offer} game */
function chooseGame({ id, settings, rules }) {
  localStorage.setItem("game", id);
  const fields = settings.map(settingField);
  const boxes = rules.map(rule => el("input", { type: "checkbox", value: rule }));
  const data = fileInput("data");
  choose(id, async () => {
    const values = { options: {}, files: {} };
    for (const { give } of fields) await give(values);
    return { game: id, ...values, data: await upload(data), rules: boxes.filter(box => box.checked).map(box => box.value) };
  }, fields.map(({ row }) => row), [
    ...boxes.map(box => field(capital(spaced(box.value)), box, help("a house rule"))),
    field("Data", data, help("a file of figures or scenarios that override the game's own")),
  ]);
}

/** @param {string} id empty for a saved game @param {typeof order} read @param {HTMLElement[]} usual @param {HTMLElement[]} rare */
function choose(id, read, usual, rare) {
  order = read;
  for (const each of $("games").querySelectorAll("button")) each.ariaPressed = String(each.dataset.game === id);
  const undo = field("Undo", select("undo", UNDO, ""),
    help("fair undo ends once a die has fallen, a secret has shown or another seat has moved. It is the usual one for two people or more"));
  fill($("title"));
  fill($("seats"));
  fill($("settings"), ...usual, el("details", {}, el("summary", {}, "More options"), undo, ...rare));
  void preview();
}

/** Has the program check the form, and shows the seats and the board that come of it. */
async function preview() {
  const asked = ++previews;
  $("start").toggleAttribute("disabled", true);
  const reply = await order().then(request => call(key, "preview", request)).catch(problem);
  if (asked !== previews) return;
  fill($("problems"), typeof reply === "string" && reply);
  if (typeof reply === "string") return;
  fill($("title"), reply.title);
  listSeats(reply);
  paintWhole($svg("preview"), reply.picture?.board ?? { width: 0, height: 0, parts: [] });
  $("start").toggleAttribute("disabled", false);
}

/** What is wrong, in words: a file that the browser cannot read, or the program's refusal. @param {unknown} thrown */
const problem = thrown => thrown instanceof DOMException ? thrown.message : refusal(thrown).message;

const takers = () => Object.fromEntries([...$("seats").querySelectorAll("select")].map(({ name, value }) => [name, value]));

/** @param {Preview} game */
function listSeats({ seats, bots, picture }) {
  const before = takers();
  const choices = [...PEOPLE, ...bots.map(bot => [bot, `Bot: ${bot}`])];
  fill($("seats"), ...seats.map(({ name, taker }) => field(seatName(seats, name, picture?.scene), select(name, choices, before[name] ?? taker))));
}

async function start() {
  $("start").toggleAttribute("disabled", true);
  const undo = $("settings").querySelector("details")?.querySelector("select")?.value || undefined;
  const game = await order().then(request => call(key, "start", { ...request, takers: takers(), undo })).catch(problem);
  $("start").toggleAttribute("disabled", false);
  fill($("problems"), typeof game === "string" && game);
  if (typeof game !== "string") enter(game);
}

/** Goes to a game, unless there are links to send first. @param {Listing} game */
function enter(game) {
  const here = game.links.find(link => link.here);
  if (here && !Object.values(game.takers).includes("guest")) return location.assign(`play#${here.key}`);
  showLinks(game);
  void listOpen();
}

/** @param {Listing} game */
function showLinks({ links }) {
  const here = links.find(link => link.here);
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  dialog("Links to this game", [
    el("p", {}, "Whoever has a seat's link plays that seat and sees its secrets."),
    ...links.filter(link => link !== here).map(({ key, seats }) => linkRow(capital(spaced(seats[0] ?? "spectator")), key)),
    here && linkRow("Your own, for another screen of yours", here.key),
    local && el("p", { className: "minor" }, "These work only on this machine. To let others in, start the table with --host and this machine's address."),
    here && el("a", { className: "button primary", href: `play#${here.key}` }, "Go to the game"),
  ]);
}

/** @param {Listing} game */
function putAway({ name }) {
  const yes = button("Put it away", async () => {
    box.close();
    await call(key, "put-away", { name }).then(listOpen, thrown => dialog("It stays open", [el("p", {}, problem(thrown))]));
  }, "primary");
  const box = dialog("Put this game away?", [el("p", {}, `Its links will stop working. Its record stays among the saves, in ${name}.`), yes], "Keep it");
}

async function listOpen() {
  const { games } = await call(key, "open");
  $("open").hidden = !games.length;
  fill($("open"), el("h2", {}, "Your games"), ...games.map(game => {
    const here = game.links.find(link => link.here);
    const when = new Date(game.played).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const seated = Object.entries(game.takers).map(([seat, taker]) => `${capital(spaced(seat))}: ${taker}`).join(", ");
    return el("div", { className: "game" },
      el("div", {}, game.title, el("p", { className: "minor" }, `${when} · ${game.result ?? seated}`)),
      here && el("a", { className: "button", href: `play#${here.key}` }, game.result ? "Look" : "Carry on"),
      button("Links", () => showLinks(game), "quiet"),
      button("Put away", () => putAway(game), "quiet"));
  }));
  return games;
}

try {
  const [{ games }, open] = await Promise.all([call(key, "catalogue"), listOpen()]);
  const saved = /** @type {HTMLInputElement} */ ($("saved"));
  listGames(games);
  $("lobby").hidden = false;
  $("settings").onchange = preview;
  $("load").onclick = () => {
    saved.value = "";
    saved.click();
  };
  saved.onchange = () => {
    const sent = upload(saved);
    choose("", async () => ({ saved: await sent }), [], []);
  };
  $("order").onsubmit = event => {
    event.preventDefault();
    void start();
  };
  chooseGame(games.find(({ id }) => id === localStorage.getItem("game")) ?? games[0]);
  open.filter(({ name }) => name === wanted).forEach(enter);
} catch (thrown) {
  fill($("locked"), refusal(thrown).message);
  $("locked").hidden = false;
}
