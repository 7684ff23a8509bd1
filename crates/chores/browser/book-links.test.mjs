// Follows every link of the built book and its visualizer, from disk and from a server.
// Needs `mdbook build docs`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { launch } from "./browser.mjs";

const BOOK = new URL("../../../target/book/", import.meta.url);
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
// The others redirect, open the print dialog, or are for an address that a server does not find.
const PAGES = readdirSync(BOOK, { recursive: true }).filter((path) =>
  /(?<!README|print|404)\.html$/.test(path),
);

// Under docs/, where a clone would have its Markdown.
const server = createServer((request, response) => {
  const path = new URL(request.url, "http://localhost").pathname;
  const file = new URL(path.replace("/docs/", ""), BOOK);
  if (!path.startsWith("/docs/") || !existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(readFileSync(file));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const SERVED = `http://127.0.0.1:${server.address().port}/docs/`;
const PLACES = [
  ["disk", BOOK.href],
  ["a server", SERVED],
];
const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

for (const [place, root] of PLACES)
  test(`from ${place}, no link leads to Markdown or to nothing`, async () => {
    const page = await browser.newPage();
    assert.ok(PAGES.includes("visualizer/index.html"));
    for (const path of PAGES) {
      await page.goto(root + path);
      await page.waitForSelector("a[href]", { state: "attached" });
      const targets = await page.$$eval("a[href], img", (all) => all.map((one) => one.href ?? one.src));
      const broken = targets.filter((url) => {
        if (url.startsWith("https://")) return false;
        const file = new URL(url.replace(root, BOOK.href));
        return !file.href.startsWith(BOOK.href) || file.pathname.endsWith(".md") || !existsSync(file);
      });
      assert.deepEqual(broken, [], path);
    }
    await page.close();
  });

for (const [place, root] of PLACES)
  test(`from ${place}, a link that someone copied in Java leaves the reader's C++`, async () => {
    const page = await browser.newPage();
    await page.goto(`${root}guide/03-hash-sets.html`);
    await page.getByRole("tab", { name: "Java", exact: true }).first().click();
    const copied = await page.getByText("this puzzle is valid").evaluate((link) => link.href);
    await page.getByRole("tab", { name: "C++" }).first().click();
    for (const link of [copied, `${root}visualizer/index.html?language=java#language=java`]) {
      await page.goto(link);
      assert.equal(await page.inputValue(".language"), "cpp");
    }
    await page.goto(`${root}guide/04-bool-tables.html?language=java`);
    assert.match(await page.innerText(".languages"), /vector<vector<char>>/);
    await page.close();
  });

for (const [place, root] of PLACES)
  test(`from ${place}, Back keeps the place on a phone, through several round trips`, async () => {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await page.goto(`${root}guide/01-problem.html`);
    const links = ["The empty board is valid", "A board of all fives"].map((name) => page.getByText(name));
    const placeOf = (link) => link.evaluate((link) => link.getClientRects()[0].toJSON());
    // The fault showed only after the reader's own scrolling. Firefox needs several turns of the wheel.
    await page.mouse.move(200, 300);
    while ((await placeOf(links[0])).y > 400) {
      await page.mouse.wheel(0, Math.round((await placeOf(links[0])).y) - 300);
      await page.waitForTimeout(600);
    }
    const before = (await placeOf(links[0])).y;
    for (const link of [...links, ...links]) {
      // Playwright's own click may scroll first.
      const { x, y } = await placeOf(link);
      await page.mouse.click(x + 5, y + 5);
      await page.waitForURL(/visualizer/);
      await page.evaluate(() => setTimeout(() => history.back()));
      await page.waitForURL(/01-problem/);
      await page.waitForTimeout(600);
      const after = (await placeOf(links[0])).y;
      assert.ok(Math.abs(after - before) < 3, `${before} became ${after}`);
    }
    await page.close();
  });

test("where each page on disk has its own storage, a click takes the language along", async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    for (const name of ["getItem", "setItem"]) {
      const shared = Storage.prototype[name];
      Storage.prototype[name] = function (key, value) {
        return shared.call(this, location.pathname + key, value);
      };
    }
  });
  await page.goto(`${BOOK}guide/03-hash-sets.html`);
  await page.getByRole("tab", { name: "C++" }).first().click();
  await page.locator("main").getByText("the next chapter", { exact: true }).click();
  await page.waitForURL(/04-bool-tables\.html#the-box-index$/);
  assert.match(await page.innerText(".languages"), /vector<vector<char>>/);
  await page.getByText("this puzzle is valid").click();
  await page.waitForURL(/visualizer\/index\.html#.*language=cpp/);
  await page.close();
});

test("a search for check.py finds the practice page, whose download works by itself", async (t) => {
  const page = await browser.newPage();
  await page.goto(`${SERVED}index.html?search=check.py`);
  await page.locator("#mdbook-searchresults a").first().click();
  await page.waitForURL(/practice\/index\.html/);
  const address = await page.locator("a[download]").evaluate((link) => link.href);
  await page.close();

  const folder = mkdtempSync(join(tmpdir(), "downloads-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "check.py"), await (await fetch(address)).text());
  copyFileSync(new URL("solutions/python/hash_sets.py", BOOK), join(folder, "mine.py"));
  const run = spawnSync("python3", ["check.py", "mine.py"], { cwd: folder, encoding: "utf8" });
  assert.match(run.stdout, /^Passed/);
});
