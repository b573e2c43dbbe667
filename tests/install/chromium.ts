// A page of files, shown in Chromium.

import { extname } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };

const CHROMIUM = [
  "chromium --headless --disable-gpu --no-first-run --user-data-dir=$(mktemp -d -p .)",
  // Its sandbox does not start as root, or in most containers.
  "--no-sandbox --disable-dev-shm-usage",
  "--disable-background-networking --no-proxy-server",
  "--host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'",
].join(" ");

/** Serves a folder with these headers, and returns what its `index.html` posts. */
export async function visit(scratch, folder, headers = {}) {
  const report = Promise.withResolvers();
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      if (request.method === "POST") report.resolve(await request.text());
      const file = new URL(request.url).pathname;
      const type = TYPES[extname(file)];
      const body = type && await Deno.readFile(scratch.path(folder + file));
      return new Response(body, { headers: { ...headers, "content-type": type } });
    },
  );

  const browser = scratch.start(`exec ${CHROMIUM} http://127.0.0.1:${server.addr.port}/index.html`);
  browser.ended.then(({ stderr }) => report.reject(new Error(`Chromium ended early\n${stderr}`)));
  const text = await report.promise;
  browser.child.kill();
  await browser.ended;
  return text;
}
