// The part of wasm-bindgen's game.js that the page uses.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
