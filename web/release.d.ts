// What scripts/web writes into release.js. Addresses are relative to the page.

type SiteFile = import("./download.js").SiteFile;

/** The size of game.wasm.xz, of what it holds, and of unpack_bg.wasm. */
export const game: { bytes: number; unpacked: number; unpacker: number };
/** The zip of the default pack's files that crates/packs/tables.txt names. */
export const tables: SiteFile;
/** The zips that follow that one. */
export const later: (SiteFile & { pack: string })[];
/** By its code, each language's zip and the messages of its page.ftl. English has no zip. */
export const languages: Record<string, SiteFile & { words: Record<string, string> }>;
/** The fonts of web/fonts, compressed. */
export const fonts: (SiteFile & { unpacked: number })[];
