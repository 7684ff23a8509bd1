// Opens the visualizer from disk, in Chromium or, with BROWSER=firefox, in Firefox.
// Each is found on PATH, unless CHROMIUM or FIREFOX names it.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

export const PAGE = new URL("../../../docs/visualizer/index.html", import.meta.url).href;
export const IN_FIREFOX = process.env.BROWSER === "firefox";

/** @type {(variable: string, names: string[]) => string} */
function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`Found no ${names[0]}: install it, or set ${variable} to its path.`);
  return found;
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  if (IN_FIREFOX)
    return firefox.launch({
      // This channel drives a stock Firefox, over WebDriver BiDi.
      channel: "moz-firefox",
      executablePath: find("FIREFOX", ["firefox", "firefox-esr"]),
      firefoxUserPrefs: {
        // A test follows hundreds of links in a few seconds.
        "dom.navigation.navigationRateLimit.count": 0,
        // Playwright never hears that a page has come back from the back-forward cache.
        "browser.sessionhistory.max_total_viewers": 0,
      },
    });
  const executablePath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
