/**
 * The parts of Tabiya that need the machine, and so permissions.
 *
 * @module
 */

export { readFile } from "./read_file.ts";
export { type Content, writeFile } from "./write_file.ts";
