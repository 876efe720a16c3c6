// Every page works without this. It shows what a preset chooses, and keeps a game's page up to date.

function showPreset(form, presets) {
  const chosen = [...form.querySelectorAll("[type=radio]:checked")].find((radio) => radio.value in presets);
  for (const [name, value] of Object.entries(presets[chosen.value])) {
    const inputs = [...form.querySelectorAll(`[name="${name}"]`)];
    const field = inputs[0].closest(".field");
    if (inputs[0].type === "number") inputs[0].placeholder = value;
    else if (inputs[0].type === "radio") inputs[0].nextSibling.textContent = `As the preset has it: ${value}`;
    else if (!field.dataset.touched) for (const box of inputs) box.checked = value.includes(box.value);
  }
}

function followPresets(form, presets) {
  if ("fresh" in form.dataset) {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if ([...form.time_zone.options].some((option) => option.value === zone)) form.time_zone.value = zone;
  } else {
    for (const box of form.querySelectorAll("[type=checkbox]:checked")) box.closest(".field").dataset.touched = "yes";
  }
  form.addEventListener("change", (event) => {
    event.target.closest(".field").dataset.touched = "yes";
    showPreset(form, presets);
  });
  showPreset(form, presets);
}

async function refresh() {
  const desk = document.getElementById("desk");
  if (document.hidden) return;
  const { pulse } = await (await fetch(desk.dataset.address)).json();
  if (pulse === desk.dataset.pulse) return;
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const fresh = page.getElementById("desk");
  if (!fresh) return;
  for (const open of desk.querySelectorAll("details[open]")) page.getElementById(open.id)?.setAttribute("open", "");
  const focused = document.activeElement.getAttribute("href");
  desk.replaceWith(fresh);
  [...fresh.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
}

const presets = document.getElementById("presets");
if (presets) followPresets(document.querySelector("#content form"), JSON.parse(presets.textContent));
// A failed request is made again at the next beat.
if (document.getElementById("desk")) setInterval(() => refresh().catch(() => {}), 3000);
