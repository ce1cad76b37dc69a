// SPDX-License-Identifier: GPL-3.0-or-later
async function copy(control) {
  const source = control.matches("button") ? control.previousElementSibling : control;
  getSelection().selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent);
  } catch {
    if (!document.execCommand("copy")) return; // it stays selected, to be copied by hand
  }
  control.classList.add("copied");
  setTimeout(() => control.classList.remove("copied"), 1500);
}

addEventListener("click", (event) => {
  const control = event.target.closest(".command button, code.copy");
  if (control) copy(control);
  const link = event.target.closest("a");
  document.getElementById(link?.hash.slice(1))?.querySelector(":scope > .card")?.setAttribute("open", "");
});
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("code.copy")) copy(event.target);
});
