// The part of wasm-bindgen's unpack.js that the page uses. web/unpack is its source.

export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
export function unpack(xz: Uint8Array, size: number): Uint8Array<ArrayBuffer>;
