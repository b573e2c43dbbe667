// Importing this keeps a test, and whatever it starts, away from the real sites and the user's token.
// `deno task test` preloads it, and the helpers that run the command import it.

const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
const closed = `http://127.0.0.1:${listener.addr.port}`;
listener.close();

/** The sites are at a port of this machine where nothing listens. */
export const OFFLINE = {
  TABIYA_LICHESS_URL: closed,
  TABIYA_EXPLORER_URL: closed,
  TABIYA_CHESSCOM_URL: closed,
  TABIYA_CONTACT: "",
  LICHESS_TOKEN: "",
};

for (const [name, value] of Object.entries(OFFLINE)) Deno.env.set(name, value);
// A proxy would be asked for loopback too.
const direct = Deno.env.get("NO_PROXY") ?? Deno.env.get("no_proxy") ?? "";
if (!direct.includes("127.0.0.1")) Deno.env.set("NO_PROXY", `127.0.0.1,${direct}`);
