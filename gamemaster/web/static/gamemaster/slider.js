// Turns the pages of a game's history in place. Without it, the slider is a form with a button.
"use strict";

const slider = document.getElementById("slider");
const SETTLE_MS = 120;
let timer, asked = 0;

async function show(turn) {
  const mine = ++asked, address = `${slider.action}?turn=${turn}`;
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(answer.statusText);
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (mine !== asked) return;
  // The old picture stays until the new one is there, so the page does not jump.
  for (const [part, name] of [["#map img", "src"], ["#map img", "alt"], ["#map a", "href"]]) {
    document.querySelector(part).setAttribute(name, fresh.querySelector(part).getAttribute(name));
  }
  document.getElementById("report").replaceWith(fresh.getElementById("report"));
  history.replaceState(null, "", address);
  showTimes();
}

function slide() {
  const turn = slider.elements.turn.valueAsNumber;
  slider.querySelector("output").textContent = turn ? `Turn ${turn}` : "Sign-ups";
  clearTimeout(timer);
  timer = setTimeout(() => show(turn).catch(() => (slider.querySelector(".go").hidden = false)), SETTLE_MS);
}

if (slider) {
  slider.querySelector(".go").hidden = true;
  slider.addEventListener("input", slide);
  for (const button of slider.querySelectorAll("[data-step]")) {
    button.hidden = false;
    button.addEventListener("click", () => {
      slider.elements.turn.stepUp(Number(button.dataset.step));
      slide();
    });
  }
}
