// Fetches the file before saving it, so that the page can say what failed or was left out.
import { act, element, request } from "./page.js";

const form = document.getElementById("download");

async function download() {
  const query = new URLSearchParams(new FormData(form));
  const added = (query.get("add") ?? "").split("\n").map((line) => line.trim());
  query.delete("add");
  for (const property of added.filter(Boolean)) query.append("add", property);
  const reply = await request("GET", `${document.getElementById("set").dataset.api}/export?${query}`);
  const link = element("a");
  link.href = URL.createObjectURL(await reply.blob());
  link.download = decodeURIComponent(reply.headers.get("Content-Disposition").split("''")[1]);
  link.click();
  return JSON.parse(reply.headers.get("Glee-Notes")).join("\n");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  act(download, "Writing the file…");
});
