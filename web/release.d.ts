// What scripts/web writes into release.js. Addresses are relative to the page.

/** The size of game.wasm.xz, and of what it holds. */
export const game: { bytes: number; unpacked: number };
/** The zip of the default pack's files that crates/packs/tables.txt names. */
export const tables: { address: string; bytes: number };
/** The zips that follow that one. */
export const later: [pack: string, address: string][];
/** By its code, each language's zip and the messages of its page.ftl. English has no zip. */
export const languages: Record<string, { address: string; words: Record<string, string> }>;
