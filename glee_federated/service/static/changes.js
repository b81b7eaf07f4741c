// Starts a refresh.
import { act, go, request } from "./page.js";

async function refresh() {
  const options = { background: true, full: document.getElementById("full").checked };
  await request("POST", `${document.getElementById("set").dataset.api}/refresh`, options);
  return go("progress");
}

document.getElementById("refresh")?.addEventListener("click", () => act(refresh));
