import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { Chesscom } from "../../lib/host/sites/chesscom.ts";
import { Lichess } from "../../lib/host/sites/lichess.ts";
import { OFFLINE } from "../sites/offline.ts";
import { makeGames, openUser } from "./support.ts";

const TOKEN = "lip_s3cretS3cret";

const redirect = (Location) => ({ status: 302, headers: { Location } });

function readDataFolder({ folder }) {
  return [...Deno.readDirSync(folder.path("home"))]
    .map(({ name }) => folder.read(`home/${name}`)).join();
}

Deno.test("without the variables, the requests would go to the sites' own addresses", async () => {
  const urls = [];
  function fetch(url) {
    urls.push(url.origin + url.pathname);
    return Promise.resolve(new Response(null, { status: 410 }));
  }
  await assert.rejects(new Lichess({ variables: {}, fetch }).gamePgn("abcdefgh"), /status 410/);
  await new Chesscom([], { variables: {}, fetch }).archives("Ann");
  assert.deepEqual(urls, [
    "https://lichess.org/game/export/abcdefgh",
    "https://api.chess.com/pub/player/ann/games/archives",
  ]);
});

Deno.test("being offline is said at once, and so is a variable that holds no address", async () => {
  await using user = await openUser("lichess:ann", "chesscom:ann");
  const { faults, waits } = await user.sync({
    variables: { ...OFFLINE, TABIYA_CHESSCOM_URL: "nowhere" },
  });
  assert.match(
    faults[0],
    /^lichess:ann: cannot reach Lichess \(.*\): you are offline, or it is down$/,
  );
  assert.match(faults[1], /^chesscom:ann: TABIYA_CHESSCOM_URL must be an address/);
  assert.deepEqual(waits, []);
});

Deno.test("the token goes only to Lichess, and is not stored", async () => {
  await using user = await openUser("lichess:ann", "chesscom:ann");
  for (const site of [user.lichess, user.chesscom]) site.addGames("ann", makeGames(1));
  user.lichess.tokens.set(TOKEN, "ann");
  user.lichess.accounts.get("ann").isClosed = true;
  assert.deepEqual((await user.sync({ variables: { LICHESS_TOKEN: `${TOKEN}\r\n` } })).faults, []);
  assert.equal(user.stored().length, 2);
  assert(user.lichess.requests.every(({ headers }) => headers.authorization === `Bearer ${TOKEN}`));
  assert(!(JSON.stringify(user.chesscom.requests) + readDataFolder(user)).includes("s3cret"));
});

Deno.test("a token that is malformed or has expired is left out, with one warning that hides it", async () => {
  for (const LICHESS_TOKEN of [TOKEN, `${TOKEN}\nx`, `“${TOKEN}”`, TOKEN.repeat(99)]) {
    await using user = await openUser("lichess:ann");
    user.lichess.addGames("ann", makeGames(1));
    const { faults, added } = await user.sync({ variables: { LICHESS_TOKEN } });
    assert.equal(added.length, 1);
    assert.match(faults.join("\n"), /^warning: .*LICHESS_TOKEN.*, so it is not used$/);
    assert(!faults[0].includes("s3cret"));
  }
});

Deno.test("a redirect is followed only on the same host, and not for ever", async () => {
  await using user = await openUser("lichess:ann");
  user.lichess.addGames("ann", makeGames(1));
  user.lichess.tokens.set(TOKEN, "ann");
  const variables = { LICHESS_TOKEN: TOKEN };
  user.lichess.trouble(/games/, redirect(`${user.chesscom.url}/pub/player/ann`));
  assert.match((await user.sync({ variables })).error, /redirects to another host/);
  assert.deepEqual(user.chesscom.requests, []);
  user.lichess.trouble(/games/, redirect("/api/games/user/ann"), Infinity);
  assert.match((await user.sync({ variables })).error, /redirects in a circle/);
});

Deno.test("a body is refused past its limit, however small it was packed", async () => {
  await using user = await openUser("chesscom:ann");
  const pieces = [gzipSync(new Uint8Array(129 << 20), { level: 1 })];
  user.chesscom.trouble(/archives/, {
    status: 200,
    headers: { "Content-Encoding": "gzip" },
    pieces,
  });
  assert.match((await user.sync()).error, /larger than the limit of 128 MiB$/);
});

Deno.test(
  "an engine does not inherit the token",
  { ignore: Deno.build.os === "windows" },
  async () => {
    await using user = await openUser();
    const script = 'echo "[$LICHESS_TOKEN] $TABIYA_CONTACT" > seen\n';
    Deno.writeTextFileSync(user.folder.path("engine"), `#!/bin/sh\n${script}`, { mode: 0o755 });
    await user.tabiya("eval e4 --engine ./engine", { LICHESS_TOKEN: TOKEN, TABIYA_CONTACT: "ann" });
    assert.equal(user.folder.read("seen"), "[] ann\n");
  },
);
