// Keeps the thread up to date without disturbing what the reader is typing. The page works without it.
"use strict";

const POLL_MS = 3000;
const state = () => document.getElementById("status").dataset;
const news = document.getElementById("news");

// A part whose id and stamp are unchanged is left in place, with its focus, its input and its open spoilers.
function update(region, fresh) {
  const wanted = [...fresh.childNodes].map((node) => {
    const old = node.id && document.getElementById(node.id);
    return old && old.dataset.stamp === node.dataset.stamp ? old : node;
  });
  for (const node of [...region.childNodes]) if (!wanted.includes(node)) node.remove();
  wanted.forEach((node, place) => {
    if (region.childNodes[place] !== node) region.insertBefore(node, region.childNodes[place] ?? null);
  });
  Object.assign(region.dataset, fresh.dataset);
}

async function refresh() {
  const answer = await fetch(state().pulseUrl);
  if (!answer.ok || (await answer.json()).pulse === state().pulse) return;
  const page = await fetch(news.pathname + location.search);
  if (!page.ok) return;
  const fresh = new DOMParser().parseFromString(await page.text(), "text/html");
  const turn = state().turn;
  for (const region of document.querySelectorAll("[data-live]")) update(region, fresh.getElementById(region.id));
  document.querySelector(".jump").textContent = fresh.querySelector(".jump").textContent;
  showTimes();
  if (state().turn !== turn) {
    news.textContent = "A new report is out";
    news.hidden = false;
  }
}

async function poll() {
  // A lost connection needs no handling: the next poll tries again.
  if (!document.hidden) await refresh().catch(() => {});
  setTimeout(poll, POLL_MS);
}

// A draft outlives turning the page, and a post that never reached the server.
function keepDraft(composer) {
  const key = `draft ${composer.dataset.account} ${composer.action}`, box = composer.elements.text;
  const posted = location.hash.startsWith("#post-") && sessionStorage.getItem("posting") === key;
  if (posted) sessionStorage.removeItem(key);
  sessionStorage.removeItem("posting");
  box.value ||= sessionStorage.getItem(key) ?? "";
  box.addEventListener("input", () => sessionStorage.setItem(key, box.value));
  composer.addEventListener("submit", () => sessionStorage.setItem("posting", key));
}

news.addEventListener("click", (event) => {
  news.hidden = true;
  if (location.search) return;
  event.preventDefault();
  scrollTo(0, 0);
});
new IntersectionObserver(([aside]) => {
  document.querySelector(".jump").hidden = aside.isIntersecting;
}).observe(document.querySelector("aside"));
setTimeout(poll, POLL_MS);
if (document.getElementById("composer")) keepDraft(document.getElementById("composer"));
