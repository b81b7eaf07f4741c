// Sending verdicts, and this tab's stack of those that it can undo.
import { Refused, act, go, request, rows } from "./page.js";

export const { api } = document.getElementById("set").dataset;
const reviewer = document.getElementById("reviewer");
const undoBar = document.getElementById("undo");
const TRIES = 3;
const SECONDS_A_TRY = 60;
const STEPS_KEPT = 500;

const steps = () => JSON.parse(sessionStorage.getItem(api) ?? "[]");
const keep = (list) => sessionStorage.setItem(api, JSON.stringify(list.slice(-STEPS_KEPT)));

export const signature = () => ({
  reviewer: reviewer.value.trim(),
  key: crypto.getRandomValues(new BigUint64Array(2)).join("-"),
});
export const signed = (values) => new URLSearchParams({ reviewer: signature().reviewer, ...values });

// A request is safe to repeat, thanks to its key or version. So a lost reply is asked for again.
export async function send(method, path, body) {
  for (let tries = 1; ; tries++) {
    try {
      return await (await request(method, api + path, body, AbortSignal.timeout(SECONDS_A_TRY * 1000))).json();
    } catch (error) {
      if (error instanceof Refused) {
        const text = `Nothing was saved: ${error.message}`;
        if (error.status === 409) return go(location.href, text);
        throw new Error(text);
      }
      if (tries === TRIES) {
        throw new Error("The service does not answer, so this may or may not be saved. Reload the page to see.");
      }
      await new Promise((resume) => setTimeout(resume, 500 * tries));
    }
  }
}

export function remember(key, words) {
  keep([...steps(), { key, words, address: location.pathname + location.search }]);
}

export function report({ refused = [], warnings }, what) {
  const lines = [...refused.map((each) => each.reason), ...warnings];
  const more = lines.length > 10 ? [`And ${lines.length - 10} more.`] : [];
  const lead = refused.length ? [`${rows(refused.length)} could not be ${what}.`] : [];
  return [...lead, ...lines.slice(0, 10), ...more].join("\n");
}

async function undo() {
  const { key, address } = steps().at(-1);
  const outcome = await send("DELETE", `/verdicts/${key}?${signed()}`);
  keep(steps().slice(0, -1));
  return go(address, report(outcome, "undone"));
}

reviewer.value = localStorage.getItem("reviewer") ?? reviewer.value;
reviewer.addEventListener("input", () => localStorage.setItem("reviewer", reviewer.value));
undoBar.hidden = !steps().length;
undoBar.firstChild.textContent = steps().at(-1)?.words;
undoBar.lastChild.addEventListener("click", () => act(undo));
