// Starts `hasard table` and Chromium, for the browser test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const EXAMPLES = join(import.meta.dirname, "..");

/** @param {string} saves @param {...string} flags */
export async function startTable(saves, ...flags) {
  const java = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java";
  const classes = process.env.HASARD_CLASSPATH ?? join(EXAMPLES, "target", "hasard.jar");
  const jvm = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", classes, "io.github.hasard.cli.Hasard"];
  const child = spawn(java, [...jvm, "table", "--saves", saves, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  process.once("exit", () => child.kill());
  for await (const address of createInterface({ input: child.stdout })) {
    return { address, pid: child.pid, kill: () => child.kill("SIGKILL") && ended };
  }
  throw new Error("hasard table printed no address.");
}

/** The browser named by CHROMIUM, or else the one on the PATH. */
export function startBrowser() {
  const found = (process.env.PATH ?? "").split(delimiter)
    .flatMap(folder => ["chromium", "chromium-browser", "google-chrome"].map(name => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  if (!executablePath) throw new Error("Install Chromium, or give its path in CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
