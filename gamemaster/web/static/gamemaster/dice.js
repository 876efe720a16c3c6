// Rolls every battle's dice again in the reader's own browser, by the method of docs/dice.md.
"use strict";

const utf8 = (text) => new TextEncoder().encode(text);

async function* bytes(seed, key) {
  const secret = await crypto.subtle.importKey("raw", utf8(seed), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  for (let block = 0; ; block++) yield* new Uint8Array(await crypto.subtle.sign("HMAC", secret, utf8(`${key}|${block}`)));
}

async function roll(stream, faces) {
  for (;;) {
    const { value } = await stream.next();
    if (value < 256 - (256 % faces)) return (value % faces) + 1;
  }
}

function judge(part, isRight, right, wrong) {
  const verdict = part.querySelector(".verdict");
  verdict.textContent = isRight ? `✓ ${right}` : `✗ ${wrong}`;
  verdict.classList.toggle("wrong", !isRight);
}

async function checkSeed(proof) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", utf8(proof.dataset.seed)));
  const hash = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  judge(proof, hash === proof.dataset.hash, "Your browser gets the same.", `Your browser gets ${hash}.`);
}

async function checkBattle(battle) {
  const stream = bytes(battle.dataset.seed, battle.dataset.key), dice = [...battle.querySelectorAll(".die")];
  let wrong = 0;
  for (const die of dice) wrong += (await roll(stream, Number(die.dataset.faces))) !== Number(die.textContent);
  judge(battle, !wrong, `Your browser rolls the same ${dice.length} dice.`, `The seed does not give ${wrong} of these dice.`);
}

// Browsers offer the hash only on HTTPS and on this machine. Elsewhere the page's Python does the same.
if (crypto.subtle) {
  document.querySelectorAll(".proof").forEach(checkSeed);
  document.querySelectorAll(".battle").forEach(checkBattle);
}
