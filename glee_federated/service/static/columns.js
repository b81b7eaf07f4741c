// Starts the job with the choices that the page shows.
import { act, go, request } from "./page.js";

const choices = document.getElementById("choices");
const form = document.getElementById("link");

async function link() {
  const chosen = new FormData(choices);
  const name = form.elements.name.value.trim();
  await request("POST", form.dataset.api, { ...Object.fromEntries(chosen), roles: chosen.getAll("roles"), name });
  return go(`/sets/${encodeURIComponent(name)}/progress`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  act(link);
});

// The page is drawn again after each choice, and should stay at the same column.
choices.addEventListener("change", ({ target }) => (choices.action = `#${target.closest("tr")?.id ?? ""}`));

// Another sheet has other columns.
choices.elements.sheet?.addEventListener("change", () => {
  for (const role of choices.querySelectorAll("[name=roles]")) role.disabled = true;
});
