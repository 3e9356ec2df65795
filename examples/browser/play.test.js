// Plays `hasard table` in Chromium, as a person would. GAMES=ID,ID names other games to play to their ends.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { chance, clickSomething, playOut, settled, spot, timeClicks, version } from "./player.js";
import { EXAMPLES, startBrowser, startTable } from "./table.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const saves = mkdtempSync(join(tmpdir(), "hasard-table-"));
let table = await startTable(saves, "--port", "0", "--seed", "3");
const browser = await startBrowser();
/** @type {string[]} */
const faults = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await browser.close();
  await table.kill();
  rmSync(saves, { recursive: true });
});

/** Another person's browser. @param {string} address @param {BrowserContextOptions} [device] */
async function visit(address, device = {}, pace = "0") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce", ...device });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", error => faults.push(String(error.stack)));
  page.on("request", request => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(`It asked for ${request.url()}`));
  await page.addInitScript(value => localStorage.setItem("pace", value), pace);
  await page.goto(address);
  return page;
}

/** @param {Page} page @param {string} game @param {Record<string, string>} [choices] by the names of the form's fields */
async function start(page, game, choices = {}) {
  await page.click(`[data-game="${game}"]`);
  for (const [name, value] of Object.entries(choices)) {
    await page.waitForSelector("#start:enabled");
    await page.selectOption(name, value);
  }
  await page.click("#start:enabled");
  return page;
}

/** @param {string} game @param {Record<string, string>} [choices] */
const open = async (game, choices) => start(await visit(table.address), game, choices);

/** Does something, and waits for the game to change. @param {Page} page @param {() => Promise<unknown>} act */
async function changing(page, act) {
  await settled(page);
  const before = await version(page);
  await act();
  await page.waitForSelector(`#decision:not([data-version="${before}"])`, { state: "attached" });
}

/** @param {Page} page @param {string} selector */
async function clickOn(page, selector, luck = 0) {
  const at = await spot(page, selector, luck);
  assert.ok(at, `${selector} can be clicked`);
  await page.mouse.click(at.x, at.y);
}

/** Plays the hints until a prompt comes up. @param {Page} page @param {RegExp} prompt */
async function followHints(page, prompt) {
  while (await settled(page) && !prompt.test(await page.innerText("#prompt"))) {
    await page.keyboard.press("h");
    await page.waitForSelector(".hint button");
    await changing(page, () => clickOn(page, ".hint button"));
  }
}

/** @param {Page} page @param {string} [control] @returns {Promise<{ game: string, moves: string[] }>} */
async function record(page, control = "#download") {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(control)]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

/** The games to play out, and the kinds of click that each must have taken. @type {[string, string[]][]} */
const GAMES = process.env.GAMES?.split(",").map(game => [game, []])
  ?? [["edward-i", ["mark", "button"]], ["joan-of-arc/meung", ["mark", "button"]], ["un-pour-tous/duel", ["point", "button"]]];

for (const [game, kinds] of GAMES) {
  test(`${game} is played to its end by clicks`, async context => {
    const page = await open(game);
    await settled(page);
    const times = await timeClicks(page);
    const clicks = await playOut(page, 1429);
    const { game: recorded, moves } = await record(page, "dialog >> text=Download the record");
    context.diagnostic(`${JSON.stringify(clicks)}, ${moves.length} entries: ${await page.innerText("#result")}`);
    context.diagnostic(await times());

    assert.equal(recorded, game);
    assert.doesNotMatch(await page.innerText("#result"), /resign|forfeit/i);
    for (const kind of kinds) assert.ok(clicks[kind] > 0, `a ${kind} was clicked`);
  });
}

test("a campaign runs from battle to battle, with the options that were set", async () => {
  const page = await visit(table.address);
  await page.click("[data-game='un-pour-tous/campaign']");
  await page.fill("[name=games]", "2");
  await page.fill("[name=turn-limit]", "1");
  await page.keyboard.press("Tab");
  await page.click("#start:enabled");
  const seen = new Set();
  while (await settled(page) !== "result") {
    seen.add((await page.innerText("#caption")).replace(/Turn.*/, "").trim());
    await changing(page, () => clickOn(page, "#choices > .buttons .move"));
  }
  for (const stage of ["Game 1 of 2 ·", "Game 1 of 2 · After the game", "Game 2 of 2 ·"]) assert.ok(seen.has(stage), `${stage} is in ${[...seen]}`);
});

test("a click on the open table goes to that very point, at any zoom, and one out of bounds names its rule", async () => {
  const page = await open("un-pour-tous/skirmish");
  await settled(page);
  await clickOn(page, ".target[data-id='piece:A1']");
  await page.mouse.wheel(0, -100);
  const pixel = await page.$eval(".region", zone => {
    const { x, y, width, height } = zone.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 4 };
  });
  await page.mouse.click(pixel.x + 300, pixel.y);
  await page.waitForSelector("#notice:has-text('zone')");
  await changing(page, () => page.mouse.click(pixel.x, pixel.y));

  const { moves } = await record(page);
  assert.match(moves[0], /^first: deploy A1 /);
  const box = await page.locator("#pieces [data-id='piece:A1']").boundingBox();
  assert.ok(box && Math.hypot(box.x + box.width / 2 - pixel.x, box.y + box.height / 2 - pixel.y) < 4);
});

test("pointing at a move shows its odds, and a card is a click away", async () => {
  const page = await open("un-pour-tous/duel");
  await followHints(page, /^Split/);
  await page.hover("#choices .move >> nth=-1");
  assert.match(await page.innerText("#forecast:has(table)"), /\d\.\d%/);
  await page.click("#panel [data-id='piece:B1']");
  assert.match(await page.innerText("#card"), /Valcourt[^]*Fighting/);
});

test("a double click plays once, and a reload or a restart after a kill carries on", async () => {
  const page = await open("edward-i");
  await changing(page, () => page.dblclick("text=Tax half", { delay: 300 }));
  assert.deepEqual((await record(page)).moves, ["edward: tax france half"]);
  const prompt = await page.innerText("#prompt");
  await page.reload();
  await settled(page);
  assert.equal(await page.innerText("#prompt"), prompt);

  await changing(page, async () => {
    await table.kill();
    await page.waitForSelector("#trouble:has-text('does not answer')");
    table = await startTable(saves, "--port", new URL(table.address).port, "--seed", "3");
  });
  assert.equal(await page.innerText("#prompt"), prompt);
  await changing(page, () => page.click("#undo"));
  assert.deepEqual((await record(page)).moves, []);
});

test("people who share a screen get a curtain, with nothing of either view behind it", async () => {
  const page = await open("joan-of-arc/meung", { "#seats [name=english]": "human" });
  await page.click("text=Lift the curtain");
  await settled(page);
  const first = await page.innerText("#turn");
  const random = chance(7);
  while (await settled(page) && await page.isHidden("#curtain")) await clickSomething(page, random);

  assert.equal(await page.locator(":is(#pieces, #panel, #story, #card, #choices, #marks) > *").count(), 0);
  await page.click("text=Lift the curtain");
  await settled(page);
  assert.deepEqual([first, await page.innerText("#turn")].map(name => name.toLowerCase()).sort(), ["english", "french"]);
});

test("a guest and a spectator follow the game by their links, and see a resignation", async () => {
  const host = await open("un-pour-tous/duel", { "#seats [name=second]": "guest" });
  const guest = await visit(await host.getByLabel("Second", { exact: true }).inputValue());
  const spectator = await visit(await host.getByLabel("Spectator").inputValue());
  await host.click("text=Go to the game");
  await guest.waitForSelector("text=Waiting for their move");
  assert.ok(await guest.isDisabled("#download"));
  assert.ok(await spectator.isHidden("#resign"));

  await guest.click("#resign");
  await guest.click("dialog .primary");
  const verdicts = await Promise.all([host, guest, spectator].map(page => page.textContent("dialog:has(#result) h2")));
  assert.deepEqual(verdicts, ["You win", "You lose", "Victory: Castelnau"]);
});

test("a roster's problems come with their lines, and its names stay text", async () => {
  const roster = readFileSync(join(EXAMPLES, "samples", "roster.json"), "utf8");
  const name = "<img src=x><b>Ours</b>";
  const page = await visit(table.address);
  const give = (/** @type {string} */ text) =>
    page.setInputFiles("[name=first-file]", { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await page.click("[data-game='un-pour-tous/skirmish']");
  await page.selectOption("#settings [name=first]", "A file of your own…");
  await give(roster.replace("{", '{\n"colour": 1,'));
  await page.waitForSelector("#problems:has-text('mine.json:2:')");
  await give(JSON.stringify({ ...JSON.parse(roster), name }));
  await page.click("#start:enabled");
  await settled(page);

  assert.ok((await page.innerText("#story")).includes(name));
  assert.equal(await page.locator("img[src=x], b:text('Ours')").count(), 0);
});

test("the keyboard alone picks a piece and aims at a point", async () => {
  const page = await open("un-pour-tous/skirmish");
  await settled(page);
  while (!await page.locator(".target:focus").count()) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  for (const key of ["ArrowLeft", "Shift+ArrowRight", "Shift+ArrowUp"]) await page.keyboard.press(key);
  await changing(page, () => page.keyboard.press("Enter"));

  // A1 begins at 3.5,10. An arrow is half an inch, or a tenth with Shift.
  assert.deepEqual((await record(page)).moves, ["first: deploy A1 3.1,10.1"]);
});

test("on a tablet the page fits, and a first tap shows a move that a second plays", async () => {
  const page = await start(await visit(table.address, { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true }), "joan-of-arc/meung");
  await settled(page);
  const at = await spot(page, ".target");
  assert.ok(at);
  await page.touchscreen.tap(at.x, at.y);
  assert.equal((await record(page)).moves.filter(move => move.startsWith("french")).length, 0);
  await changing(page, () => page.tap("#menu .move"));
  assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), [820, 1180]);
});

test("a pinch zooms and a drag pans, and neither is a click", async () => {
  const page = await start(await visit(table.address, { viewport: { width: 1180, height: 820 }, hasTouch: true }), "joan-of-arc/meung");
  await settled(page);
  const screen = await page.context().newCDPSession(page);
  /** @param {...number[]} moments where each finger is, from the left */
  const touch = async (...moments) => {
    for (const [i, xs] of [...moments, []].entries()) {
      const touchPoints = xs.map((x, id) => ({ x, y: 380, id }));
      await screen.send("Input.dispatchTouchEvent", { type: i ? xs.length ? "touchMove" : "touchEnd" : "touchStart", touchPoints });
    }
    return await page.locator("#paper").boundingBox() ?? assert.fail();
  };
  const whole = await page.locator("#paper").boundingBox() ?? assert.fail();
  const zoomed = await touch([500, 600], [475, 625], [450, 650]);
  const panned = await touch([500], [540], [580]);

  assert.equal((zoomed.width / whole.width).toFixed(1), "2.0");
  assert.equal(Math.round(panned.x - zoomed.x), 80);
  assert.ok(await page.isHidden("#menu"));
});

test("the bots' moves come one at a time, until they are skipped", async () => {
  const page = await start(await visit(table.address, {}, "1"), "un-pour-tous/duel", { "#seats [name=first]": "heuristic", "#seats [name=second]": "heuristic" });
  await page.waitForSelector("#herald .cast");
  const told = await page.locator("#story li").count();
  assert.equal(await page.locator("#result").count(), 0);
  await page.click("text=Skip ahead");
  await page.waitForSelector("#result");
  assert.ok(await page.locator("#story li").count() > told + 5);
});
