// The review of one row.
import { act, element, go, request } from "./page.js";
import { api, remember, send, signature, signed } from "./verdicts.js";

const row = document.getElementById("row");
const source = document.getElementById("source");
const { id, version, next, name } = row.dataset;

async function judge(decision, target, typed) {
  const verdict = { decision, target, version, note: document.getElementById("note").value, ...signature() };
  const saved = await send("PUT", `/rows/${id}/verdict`, verdict);
  const label = saved.candidates.find((each) => each.iri === saved.target)?.label || saved.target;
  const words = { accepted: "Accepted", rejected: "Rejected", corrected: "Corrected" }[saved.verdict.decision];
  remember(verdict.key, `${words}: ${name}${label ? ` → ${label}` : ""}`);
  // A typed id is easily mistyped, so the reviewer stays to see what it stands for. A warning is on the row.
  return typed || saved.warnings.length ? go(location.href) : go(next);
}

const give = (...verdict) => act(() => judge(...verdict), "Waiting for an answer…");

row.addEventListener("click", (event) => {
  const { decision, target } = event.target.closest("button")?.dataset ?? {};
  if (decision) give(decision, target);
});

document.getElementById("correction").addEventListener("submit", (event) => {
  event.preventDefault();
  give("corrected", event.target.elements.iri.value, true);
});

document.getElementById("take-back")?.addEventListener("click", () =>
  act(() => send("DELETE", `/rows/${id}/verdict?${signed({ version })}`).then(() => go(location.href))),
);

async function showSource() {
  source.textContent = "Asking the source graph…";
  try {
    const values = await (await request("GET", `${api}/rows/${id}/source`)).json();
    const entry = (each) => element("div", element("dt", each.name), element("dd", each.value));
    source.replaceChildren(...(values.length ? values.map(entry) : ["The source graph says nothing about it."]));
  } catch (error) {
    source.textContent = `The source graph could not be read: ${error.message}`;
  }
}

if ("pending" in source.dataset) showSource();
