// Serves the built book on loopback under a sub-path, as GitHub Pages would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after } from "node:test";
import { built } from "./site.js";

export const SUB_PATH = "/some/sub-path/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

const servers = [];
after(() => servers.forEach((server) => server.close().closeAllConnections()));

/** Returns the book's address. `siteUrl` is mdBook's setting, which only the 404 page holds. */
export async function serve(siteUrl = SUB_PATH) {
  const notFound = (await readFile(new URL("404.html", built), "utf8")).replace(
    /<base href="[^"]*">/,
    `<base href="${siteUrl}">`,
  );
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const file = path.startsWith(SUB_PATH) && new URL(`./${path.slice(SUB_PATH.length)}`, built);
    const found = file && !path.endsWith("/404.html") && (await readFile(file).catch(() => null));
    const type = found ? (TYPES[extname(path)] ?? "application/octet-stream") : "text/html";
    response.writeHead(found ? 200 : 404, { "content-type": type, "cache-control": "max-age=600" });
    response.end(found || notFound);
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
}
