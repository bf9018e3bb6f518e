// What scripts/web writes into release.js.

/** The size of game.wasm.gz. */
export const gameBytes: number;
/** The zips that follow the game: each one's pack, and its address relative to the page. */
export const later: [pack: string, address: string][];
