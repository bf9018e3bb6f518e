// A phone's part in Party Skunk. It sends all that it wants every two seconds, and shows the host's latest answer.

/**
 * @typedef {object} View As in messages.rs.
 * @property {string} status
 * @property {string} name
 * @property {number} score
 * @property {number} pot
 * @property {number | null} ballot
 * @property {number | null} heard
 * @property {string | null} note
 * @property {number | null} countdown
 */

const BEAT_MS = 2000;
const SILENCE_MS = 7000;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @returns {T}
 */
const element = (id) => /** @type {T} */ (document.getElementById(id));

/** @type {HTMLButtonElement} */
const sit = element("sit");
/** @type {HTMLInputElement} */
const nameField = element("name");

/** @type {Record<string, Record<string, string>>} */
const catalogues = JSON.parse(element("words").textContent ?? "");
const codeOf = (/** @type {string} */ tag) =>
  Object.keys(catalogues).find((code) => code.split("-")[0] === tag.toLowerCase().split("-")[0]);
const language = navigator.languages.map(codeOf).find(Boolean) ?? "en";
const words = { ...catalogues.en, ...catalogues[language] };

const room = location.hash.slice(1);
const randomToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** What survives a reload. Each party gets a new token, so that one host cannot use it at another's. */
const own = { room, token: randomToken(), name: "", sit: /** @type {number | null} */ (null) };

function recall() {
  try {
    const kept = JSON.parse(localStorage.getItem("pips-phone") ?? "{}");
    nameField.value ||= kept.name ?? "";
    if (kept.room === room) Object.assign(own, kept);
  } catch {
    // A browser that forbids storage can still play, until the page is reloaded.
  }
}

/** @type {View | undefined} */
let view;
/** @type {WebSocket | undefined} */
let socket;
let openedAt = 0;
let heardAt = 0;

/**
 * Setting the same text again would make a screen reader repeat it.
 * @param {string} id
 * @param {string | number} text
 */
function write(id, text) {
  if (element(id).textContent !== String(text)) element(id).textContent = String(text);
}

function show() {
  const isConnected = Date.now() < heardAt + SILENCE_MS && socket?.readyState === WebSocket.OPEN;
  const isUnheard = own.sit !== null && own.sit !== view?.heard;
  const asksName = !own.name || view?.status === "phone-name-taken" || view?.status === "phone-waiting";
  const canSit = isConnected && !isUnheard && typeof view?.ballot === "number";
  element("join").hidden = !asksName;
  element("play").hidden = asksName;
  sit.disabled = !canSit;
  write("title", asksName ? words["phone-title"] : (view?.name ?? own.name));
  write("score", view?.score ?? 0);
  write("pot", view?.pot ?? 0);
  write("sit", canSit && view?.countdown ? `${words["phone-sit"]} ${view.countdown}` : words["phone-sit"]);

  let status = canSit ? "phone-may-sit" : (view?.status ?? "");
  if (isUnheard) status = "phone-sending";
  if (!isConnected) status = "phone-connecting";
  if (!own.name) status = "";
  if (!/^[0-9a-f]{24}$/.test(room)) status = "phone-bad-link";
  write("status", words[status] ?? "");
  write("note", (!isUnheard && words[view?.note ?? ""]) || "");
}

function connect() {
  socket?.close();
  const opened = new WebSocket(new URL("phone/line", location.href).href.replace(/^http/, "ws"));
  [socket, openedAt] = [opened, Date.now()];
  opened.addEventListener("open", () => {
    opened.send(JSON.stringify({ phone: { room, token: own.token } }));
    send();
  });
  opened.addEventListener("message", ({ data }) => {
    [view, heardAt] = [JSON.parse(data), Date.now()];
    show();
  });
  opened.addEventListener("close", show);
}

function send() {
  // A second scan of the code opens a second tab, and only one of them can hold the seat.
  if (document.hidden) return;
  const isStale = Date.now() > Math.max(heardAt, openedAt) + SILENCE_MS;
  if (own.name && (!socket || isStale || socket.readyState > WebSocket.OPEN)) connect();
  else if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ name: own.name, sit: own.sit }));
  show();
}

/** @param {Partial<typeof own>} change */
function want(change) {
  Object.assign(own, change);
  try {
    localStorage.setItem("pips-phone", JSON.stringify(own));
  } catch {
    // As above.
  }
  send();
}

document.documentElement.lang = language;
document.title = words["phone-title"];
write("name-label", words["phone-name"]);
write("submit", words["phone-join"]);
write("score-label", words["phone-score"]);
write("pot-label", words["phone-pot"]);
element("join").addEventListener("submit", (event) => {
  event.preventDefault();
  want({ name: nameField.value.trim() });
});
sit.addEventListener("click", () => want({ sit: view?.ballot ?? own.sit }));
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => {
  recall();
  send();
});
setInterval(send, BEAT_MS);
recall();
send();
