// What the pages of sets and uploads share: requests, messages and keys. The server draws the pages.
const problem = document.getElementById("problem");
let busy = false;

// The service answered, and said no.
export class Refused extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

// Any other error leaves it open whether the request was carried out.
export async function request(method, path, body, signal) {
  const isJson = body !== undefined && !(body instanceof FormData);
  // Unlike the page's address, its origin holds no password, which fetch would refuse.
  const reply = await fetch(new URL(path, location.origin), {
    method,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : body,
    signal,
  });
  if (reply.ok) return reply;
  // An error that is not JSON comes from a proxy, which cannot know what the service did.
  throw new Refused(reply.status, (await reply.json()).detail);
}

export function say(text, kind = "failure") {
  problem.textContent = text;
  problem.className = `note ${kind}`;
  problem.hidden = !text;
  if (text) problem.scrollIntoView({ block: "nearest" });
}

// Goes to a page, and says `text` there.
export function go(address, text = "") {
  sessionStorage.setItem("message", text);
  const target = new URL(address, location);
  if (target.href === location.href) location.reload();
  else location.assign(target);
  // Nothing more may be done on a page that is being left.
  return new Promise(() => {});
}

// One action at a time, so that a second key press cannot judge a row that nobody has seen.
export async function act(action, slowly = "") {
  if (busy) return;
  busy = document.body.ariaBusy = true;
  const waiting = slowly && setTimeout(say, 700, slowly, "waiting");
  try {
    say((await action()) ?? "", "");
  } catch (error) {
    say(error instanceof TypeError ? "The service does not answer. Is it still running?" : error.message);
  }
  clearTimeout(waiting);
  busy = document.body.ariaBusy = false;
}

export const number = (count) => count.toLocaleString("en");
export const rows = (count) => `${number(count)} row${count === 1 ? "" : "s"}`;

export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

if (sessionStorage.getItem("message")) say(sessionStorage.getItem("message"), "");
sessionStorage.removeItem("message");

// The Back button may bring a page from memory, with rows as they no longer are.
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.addEventListener("change", ({ target }) => "submits" in target.dataset && target.form.submit());

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input:not([type=checkbox]), select, textarea")) return;
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]:not([hidden] *)`);
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else control.click();
});
