// The part of wasm-bindgen's game.js that the page and its worker use.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function initSync(options: { module: WebAssembly.Module }): unknown;

export function largeEndgame(): Uint8Array<ArrayBuffer> | undefined;
export function restoreLargeEndgame(file: Uint8Array): boolean;

export class WorkerTask {
  constructor(request: string);
  slice(): boolean;
  report(): string | undefined;
  free(): void;
}
