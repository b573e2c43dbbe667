/** As in deno.json, which a packed tarball does not hold. A test keeps the two equal. */
export const VERSION = "0.1.0";
