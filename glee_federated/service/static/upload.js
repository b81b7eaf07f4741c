// Sends the file, and goes on to its columns.
import { act, go, request } from "./page.js";

const form = document.getElementById("upload");

async function upload() {
  const { file, target } = form.elements;
  const { mostBytes } = form.dataset;
  if (file.files[0].size > mostBytes) throw new Error(`The file is over ${mostBytes / 2 ** 20} MB; split it.`);
  const query = new URLSearchParams({ target: target.value });
  const { id } = await (await request("POST", `/api/uploads?${query}`, new FormData(form))).json();
  return go(`/upload/${id}?${query}`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  act(upload, "Reading the file…");
});

document.addEventListener("click", ({ target }) => {
  const { discard } = target.dataset;
  if (discard) act(() => request("DELETE", `/api/uploads/${discard}`).then(() => go(location.href)));
});
