// Lets the game go on after a pack's file has crashed a decoder. crates/packs/src/guard.rs is the other side.

/** @param {() => void} work */
export function survivePanic(work) {
  try {
    work();
  } catch (error) {
    // A panic is a trap. Anything else is not the decoder's doing.
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  }
}
