// Turns a replay into pages, and checks its seeds. It only ever writes text into the document, never markup.
"use strict";

const SWIPE_PIXELS = 60;
const words = document.getElementById("words");

function turnIntoPages() {
  const pages = [...document.querySelectorAll(".page")];
  const nav = document.querySelector("nav");
  const [back, next] = nav.querySelectorAll("button");
  const list = nav.querySelector("select");
  const progress = nav.querySelector("progress");
  const numberOf = (anchor) => pages.findIndex((page) => page.id === anchor);
  let current = 0;

  function show(number) {
    if (!pages[number]) return;
    // Somebody who follows the dice wants them open in the next round too.
    const [left, entered] = [current, number].map((each) => pages[each].querySelector(".rolls"));
    if (left && entered) entered.open = left.open;
    pages[current].classList.remove("current");
    pages[number].classList.add("current");
    current = number;
    list.value = pages[number].id;
    progress.value = (number + 1) / pages.length;
    back.disabled = number === 0;
    next.disabled = number === pages.length - 1;
    if (document.activeElement !== list) {
      // So that a screen reader starts at the page's top.
      pages[number].tabIndex = -1;
      pages[number].focus({ preventScroll: true });
    }
    scrollTo(0, 0);
    try {
      history.replaceState(null, "", "#" + pages[number].id);
    } catch {
      // A previewer may forbid it. Then a reload only forgets the page.
    }
  }

  back.addEventListener("click", () => show(current - 1));
  next.addEventListener("click", () => show(current + 1));
  list.addEventListener("change", () => show(numberOf(list.value)));
  addEventListener("hashchange", () => show(numberOf(location.hash.slice(1))));
  addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link) return;
    event.preventDefault();
    show(numberOf(link.hash.slice(1)));
  });
  addEventListener("keydown", (event) => {
    const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: pages.length - 1 }[event.key];
    if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    show(wanted);
  });
  onSwipe((step) => show(current + step));

  document.body.classList.add("paged");
  nav.hidden = false;
  show(Math.max(numberOf(location.hash.slice(1)), 0));
}

function onSwipe(turn) {
  let start = null;
  addEventListener("touchstart", (event) => {
    // A reader who has zoomed in is moving about the page.
    const isZoomed = window.visualViewport && visualViewport.scale > 1.05;
    start = event.touches.length === 1 && !isZoomed ? event.touches[0] : null;
  });
  addEventListener("touchend", (event) => {
    if (!start || String(getSelection())) return;
    const across = event.changedTouches[0].clientX - start.clientX;
    const down = event.changedTouches[0].clientY - start.clientY;
    if (Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down))) turn(across < 0 ? 1 : -1);
  });
}

// FIPS 180-4, for a browser that keeps crypto.subtle from a page that it did not get over HTTPS.
function ownSha256(bytes) {
  const primes = [];
  for (let number = 2; primes.length < 64; number++) {
    if (primes.every((prime) => number % prime)) primes.push(number);
  }
  const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
  const constants = primes.map((prime) => fraction(Math.cbrt(prime)));
  const rotated = (word, bits) => (word >>> bits) | (word << (32 - bits));
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set([...bytes, 0x80]);
  view.setUint32(padded.length - 4, bytes.length * 8);

  let state = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  for (let block = 0; block < padded.length; block += 64) {
    const schedule = Array.from({ length: 16 }, (_, step) => view.getInt32(block + 4 * step));
    for (let step = 16; step < 64; step++) {
      const [far, near] = [schedule[step - 15], schedule[step - 2]];
      const sigma0 = rotated(far, 7) ^ rotated(far, 18) ^ (far >>> 3);
      const sigma1 = rotated(near, 17) ^ rotated(near, 19) ^ (near >>> 10);
      schedule[step] = (schedule[step - 16] + sigma0 + schedule[step - 7] + sigma1) | 0;
    }
    let [a, b, c, d, e, f, g, h] = state;
    for (let step = 0; step < 64; step++) {
      const choice = (e & f) ^ (~e & g);
      const first = h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) + choice + constants[step] + schedule[step];
      const second = (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    state = [a, b, c, d, e, f, g, h].map((word, place) => (word + state[place]) | 0);
  }
  return state.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255));
}

const hasSubtle = Boolean(window.crypto && crypto.subtle);

async function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const digest = hasSubtle ? new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)) : ownSha256(bytes);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function offerComparison(seal, computed) {
  const field = words.content.firstElementChild.cloneNode(true);
  field.addEventListener("input", (event) => {
    // The whole line of the board may be pasted.
    const pasted = event.target.value.trim().toLowerCase();
    const verdict = pasted.includes(computed) ? words.dataset.same : words.dataset.other;
    field.querySelector("output").textContent = pasted && verdict;
  });
  seal.append(field);
}

function raiseAlarm(seal, computed) {
  seal.open = true;
  seal.querySelectorAll(".computed").forEach((each) => (each.hidden = false));
  seal.querySelector("dd.computed").textContent = computed;
  const page = seal.closest(".page");
  const link = Object.assign(document.createElement("a"), { href: "#" + page.id, textContent: page.dataset.label });
  const alarm = document.getElementById("alarm");
  alarm.append(link);
  alarm.hidden = false;
}

async function checkSeal(seal) {
  const seed = seal.querySelector(".seed");
  if (!seed) return "withheld";
  const computed = await sha256(seed.textContent);
  const verdict = computed === seal.querySelector(".commitment").textContent ? "matching" : "failing";
  seal.classList.add(verdict);
  seal.querySelector("summary").textContent = words.dataset[verdict];
  if (verdict === "failing") raiseAlarm(seal, computed);
  if (seal.querySelector(".published")) offerComparison(seal, computed);
  return verdict;
}

async function checkSeals() {
  const counts = { matching: 0, failing: 0, withheld: 0 };
  for (const seal of document.querySelectorAll(".seal")) counts[await checkSeal(seal)]++;
  const tally = document.getElementById("tally");
  const said = Object.keys(counts).filter((each) => counts[each]).map((each) => `${tally.dataset[each]} ${counts[each]}.`);
  if (!hasSubtle && counts.matching + counts.failing) said.push(tally.dataset.own);
  tally.textContent = said.join(" ");
  tally.classList.add("checked");
}

turnIntoPages();
checkSeals();
