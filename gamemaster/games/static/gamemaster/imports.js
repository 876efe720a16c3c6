// The page works without this. It reads pages as soon as they are dropped or pasted, and copies slips.

const imports = document.querySelector(".imports");
const reading = document.getElementById("reading");
imports.classList.add("scripted");

async function copy(button) {
  const text = button.form.querySelector("textarea");
  try {
    await navigator.clipboard.writeText(text.value);
  } catch {
    // Browsers keep the clipboard from pages that came over plain HTTP.
    const details = text.closest("details");
    details.open = true;
    text.select();
    if (!document.execCommand("copy")) return;
    details.open = false;
  }
  button.form.classList.add("copied");
  const body = new FormData(button.form);
  body.set("do", `copied ${button.dataset.copy}`);
  await fetch(location.href, { method: "POST", body, redirect: "manual" });
}

for (const button of imports.querySelectorAll("[data-copy]")) button.addEventListener("click", () => copy(button));

if (reading) {
  reading.pages.addEventListener("change", () => reading.submit());
  document.addEventListener("dragleave", () => imports.classList.remove("dragging"));
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    imports.classList.add("dragging");
  });
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    reading.pages.files = event.dataTransfer.files;
    reading.submit();
  });
  document.addEventListener("paste", (event) => {
    if (event.target.closest?.("input:not([type=file]), textarea")) return;
    reading.pasted.value = event.clipboardData.getData("text/plain");
    if (reading.pasted.value) reading.submit();
  });
}
