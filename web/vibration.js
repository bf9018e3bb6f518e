// Vibrates the phone, or the pad that is in use. Safari can do neither for a phone.

/**
 * @param {number} strength From 0 to 1.
 * @param {number} duration In milliseconds.
 * @param {boolean} byPad
 */
export function vibrate(strength, duration, byPad) {
  const effect = { duration, strongMagnitude: strength ** 2, weakMagnitude: strength };
  if (byPad) for (const pad of navigator.getGamepads()) pad?.vibrationActuator?.playEffect("dual-rumble", effect);
  // Before the first touch, a browser refuses and logs an error.
  else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(duration);
}
