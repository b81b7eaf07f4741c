// Watches a job. When it has ended, the server says where to go.
import { Refused, act, element, go, number, request, rows, say } from "./page.js";

const { api, set, running } = document.getElementById("job").dataset;
const reload = () => go(location.href);

function show({ step, done, total, started, notes }) {
  const seconds = Math.max(0, Math.round((Date.now() - Date.parse(started)) / 1000));
  const share = done ? `: ${number(done)} of ${rows(total)}` : total ? `: ${rows(total)}` : "";
  document.getElementById("step").textContent = `${step}${share} (${seconds} s so far)`;
  document.getElementById("notes").replaceChildren(...notes.map((line) => element("li", line)));
  if (done) Object.assign(document.querySelector("progress"), { max: total, value: done });
}

async function watch() {
  try {
    const job = await (await request("GET", api)).json();
    if (!["waiting", "running"].includes(job.state)) return reload();
    show(job);
    say("");
  } catch (error) {
    if (error instanceof Refused && error.status === 404) return reload();
    say("The service does not answer. This page keeps trying.");
  }
  setTimeout(watch, 500);
}

const bind = (id, ...asked) =>
  document.getElementById(id)?.addEventListener("click", () => act(() => request(...asked).then(reload)));

bind("cancel", "DELETE", api);
bind("force", "POST", `${set}/refresh`, { background: true, force: true });
if (running !== undefined) watch();
