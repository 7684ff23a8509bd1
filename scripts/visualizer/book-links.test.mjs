// Follows every link of the built book and its visualizer, from disk and from a server.
// Needs `mdbook build docs`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { launch } from "./browser.mjs";

const BOOK = new URL("../../target/book/", import.meta.url);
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
const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

for (const [place, root] of [
  ["disk", BOOK.href],
  ["a server", SERVED],
])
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

test("on a server, a link that someone copied in Java leaves the reader's C++", async () => {
  const page = await browser.newPage();
  await page.goto(`${SERVED}guide/03-hash-sets.html`);
  await page.getByRole("tab", { name: "C++" }).first().click();
  await page.goto(`${SERVED}visualizer/index.html?language=java#language=java`);
  assert.equal(await page.inputValue(".language"), "cpp");
  await page.goto(`${SERVED}guide/04-bool-tables.html?language=java`);
  assert.match(await page.innerText(".languages"), /vector<vector<char>>/);
  await page.close();
});
