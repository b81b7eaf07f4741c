// The review queue. The server draws each row; this sends verdicts and binds the keys.
const queue = document.getElementById("queue");
const problem = document.getElementById("problem");

async function send(method, row, verdict) {
  // A second key press must not judge a row that nobody has seen yet.
  if (queue.ariaBusy === "true") return;
  queue.ariaBusy = "true";
  try {
    const reply = await fetch(new URL(`${queue.dataset.rows}/${row}/verdict`, location.origin), {
      method,
      headers: { "Content-Type": "application/json" },
      body: verdict && JSON.stringify(verdict),
    });
    if (!reply.ok) throw new Error((await reply.json()).detail);
    const next = new URL(location);
    next.searchParams.set("last", row);
    location.replace(next);
  } catch (error) {
    problem.textContent = `Nothing was saved: ${error.message}`;
    problem.hidden = false;
    queue.ariaBusy = "false";
  }
}

const judge = (decision, target) => send("PUT", queue.dataset.row, { decision, target: target || null });

queue.addEventListener("click", (event) => {
  const { decision, target, undo } = event.target.closest("button")?.dataset ?? {};
  if (decision) judge(decision, target);
  if (undo) send("DELETE", undo);
});

document.getElementById("correction")?.addEventListener("submit", (event) => {
  event.preventDefault();
  judge("corrected", event.target.elements.iri.value);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, select")) return;
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else control.click();
});
