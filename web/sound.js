// Starts the game's sound at the first gesture, and suspends it while the tab is hidden or the game is muted.

/** @type {AudioContext | undefined} */
let context;
let silenced = false;
let muted = false;

// As in other games, an iPhone's silent switch silences it, and the player's own music plays on beside it.
if ("audioSession" in navigator) Object.assign(/** @type {object} */ (navigator.audioSession), { type: "ambient" });

// The mixer creates its AudioContext and does not expose it, so the constructor is wrapped to capture it.
if ("AudioContext" in window) {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      context = this;
      // WebKit may report no channels while it plays two, and the mixer would then give up.
      if (this.destination.maxChannelCount === 0) {
        const channelCount = { value: 2, writable: true };
        Object.defineProperties(this.destination, { maxChannelCount: { value: 2 }, channelCount });
      }
    }
  };
}

function follow() {
  const change = document.hidden || silenced || muted ? context?.suspend() : context?.resume();
  // Without a sound device the game plays on in silence.
  change?.catch(() => {});
}

for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, follow, { capture: true });
}
document.addEventListener("visibilitychange", follow);

export const isAudible = () => context?.state === "running" && !document.hidden;

/** @param {boolean} wanted */
export function setMuted(wanted) {
  if (muted === wanted) return;
  muted = wanted;
  follow();
}

export function silence() {
  silenced = true;
  follow();
}

/**
 * Decodes on one of the browser's own threads, into a left and a right channel.
 * @param {Uint8Array} file
 * @param {number} rate
 */
export async function decodeSound(file, rate) {
  const sound = await new OfflineAudioContext(2, 1, rate).decodeAudioData(file.slice().buffer);
  return [sound.getChannelData(0), sound.getChannelData(sound.numberOfChannels - 1)];
}
