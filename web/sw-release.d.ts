// What scripts/web writes at the top of sw.js.

declare const RELEASE: string;
/** Every file of the release, relative to the page. */
declare const FILES: string[];
