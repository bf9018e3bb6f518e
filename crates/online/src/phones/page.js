// A phone's part in Party Skunk. It sends all that it wants every two seconds, and shows the host's latest answer.

/**
 * @typedef {object} View As in messages.rs.
 * @property {string} status
 * @property {string} name
 * @property {number} score
 * @property {number} pot
 * @property {number | null} ballot
 * @property {number | null} heard
 * @property {boolean} was_late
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
try {
  const kept = JSON.parse(localStorage.getItem("pips-phone") ?? "{}");
  nameField.value = kept.name ?? "";
  if (kept.room === room) Object.assign(own, kept);
} catch {
  // A browser that forbids storage can still play, until the page is reloaded.
}

/** @type {View | undefined} */
let view;
/** @type {WebSocket | undefined} */
let socket;
let openedAt = 0;
let heardAt = 0;

function show() {
  const isConnected = Date.now() < heardAt + SILENCE_MS && socket?.readyState === WebSocket.OPEN;
  const isUnheard = own.sit !== null && own.sit !== view?.heard;
  const asksName = !own.name || view?.status === "name-taken";
  const canSit = isConnected && !isUnheard && typeof view?.ballot === "number";
  const isLate = isConnected && !isUnheard && Boolean(view?.was_late);
  element("join").hidden = !asksName;
  element("play").hidden = asksName;
  element("title").textContent = asksName ? words.title : (view?.name ?? own.name);
  element("score").textContent = String(view?.score ?? 0);
  element("pot").textContent = String(view?.pot ?? 0);
  sit.disabled = !canSit;
  sit.textContent = canSit && view?.countdown ? `${words.sit} ${view.countdown}` : words.sit;

  let status = canSit ? "may-sit" : (view?.status ?? "");
  if (isLate) status = "too-late";
  if (isUnheard) status = "sending";
  if (!isConnected) status = "connecting";
  if (!own.name) status = "";
  if (!/^[0-9a-f]{24}$/.test(room)) status = "bad-link";
  element("status").classList.toggle("late", isLate);
  // Setting the same text again would make a screen reader repeat it.
  if (element("status").textContent !== (words[status] ?? "")) element("status").textContent = words[status] ?? "";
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
document.title = words.title;
for (const label of document.querySelectorAll("[data-word]")) {
  label.textContent = words[label.getAttribute("data-word") ?? ""];
}
element("join").addEventListener("submit", (event) => {
  event.preventDefault();
  want({ name: nameField.value.trim() });
});
sit.addEventListener("click", () => want({ sit: view?.ballot ?? own.sit }));
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", send);
setInterval(send, BEAT_MS);
send();
