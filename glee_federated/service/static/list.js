// Choosing rows of the list, and giving them all one verdict.
import { act, go, rows } from "./page.js";
import { remember, report, send, signature } from "./verdicts.js";

const bulk = document.getElementById("bulk");
const [wholePage, ...boxes] = document.querySelectorAll(".rows input");
const chooseAll = document.getElementById("choose-all");
const ticked = () => boxes.filter((box) => box.checked);
// Whether the rows of the other pages are chosen too.
let everyPage = false;
let lastClicked;

function update() {
  const total = Number(bulk.dataset.total);
  wholePage.checked = ticked().length === boxes.length;
  wholePage.indeterminate = !wholePage.checked && ticked().length > 0;
  everyPage &&= wholePage.checked;
  const count = everyPage ? total : ticked().length;
  document.getElementById("chosen").textContent = count ? `${rows(count)} selected` : "Tick the rows to judge.";
  chooseAll.hidden = !wholePage.checked || count === total;
  for (const button of bulk.querySelectorAll("[data-decision]")) button.disabled = !count;
}

function tick({ target, shiftKey }) {
  const ends = [boxes.indexOf(target), boxes.indexOf(shiftKey && lastClicked ? lastClicked : target)];
  const span = target === wholePage ? boxes : boxes.slice(Math.min(...ends), Math.max(...ends) + 1);
  for (const box of span) box.checked = target.checked;
  lastClicked = target === wholePage ? undefined : target;
  update();
}

async function judge(decision) {
  const { selection, version } = bulk.dataset;
  const chosen = everyPage ? { selection: JSON.parse(selection) } : { rows: ticked().map((box) => box.value) };
  const outcome = await send("POST", "/verdicts", { decision, version, ...chosen, ...signature() });
  const words = `${decision === "accepted" ? "Accepted" : "Rejected"}: ${rows(outcome.saved.length)}`;
  if (outcome.saved.length) remember(outcome.key, words);
  return go(location.href, report(outcome, decision));
}

if (bulk) {
  for (const box of [wholePage, ...boxes]) {
    box.addEventListener("click", tick);
  }
  chooseAll.addEventListener("click", () => ((everyPage = true), update()));
  bulk.addEventListener("click", ({ target }) => {
    if (target.dataset.decision) act(() => judge(target.dataset.decision), "Saving…");
  });
}
