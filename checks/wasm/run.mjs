// Runs check-wasm: node run.mjs FILE.wasm
import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
const status = main(0, 0);
console.log(status === 0 ? "wasm32: the golden games match" : `wasm32: golden game ${status} differs`);
process.exitCode = status;
