// Renews the picture of the visualizer that the README and the guide show.
import { fileURLToPath } from "node:url";
import { PAGE, launch } from "./browser.mjs";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1200, height: 740 }, deviceScaleFactor: 1.5 });
await page.goto(`${PAGE}#variant=bitmask&step=42`);
await page.screenshot({
  path: fileURLToPath(new URL("../../../docs/pictures/visualizer.png", import.meta.url)),
  fullPage: true,
});
await browser.close();
