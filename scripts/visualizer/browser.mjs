// Opens the visualizer from disk in the Chromium that is on PATH, or that CHROMIUM names.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../docs/visualizer/index.html", import.meta.url).href;

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Found no Chromium: install it, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
