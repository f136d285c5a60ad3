// Keeps a page in step with the table. The server draws everything: this sends forms, and asks for the page again when it is stale.
//
//   form[data-redraws]       its values go with each request for the page, and changing one asks again
//   form[data-sends-itself]  is sent when one of its fields changes
//   form[data-repeats]       takes quick taps as so many taps, and not as a slip
//   [data-for], [data-fills] put an idea in one field, or in several
//   [data-more], [data-step] ask for the next round of ideas, and step a number

import { patch } from "./patch.js";
import { forgetDrafts, keepDraft, restoreDrafts } from "./drafts.js";
import { markNews } from "./news.js";

const doubleTap = 500, longestSilence = 40000, longestWait = 15000, retryEvery = 1500;
const byId = (id) => document.getElementById(id);
const say = (id, text) => { if (byId(id).textContent !== text) byId(id).textContent = text; };

function dress(ownDoing) {
  for (const inked of document.querySelectorAll("[data-ink]")) inked.style.setProperty("--own", inked.dataset.ink);
  restoreDrafts();
  markNews(ownDoing);
  const calls = document.querySelector("[data-speaks]") ?? document.querySelector("#to-conflict .calls");
  say("spoken", calls?.textContent ?? "");
  listen();
}

function show(html, ownDoing) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  if (!fresh.getElementById("page")) return;
  document.title = fresh.title;
  if (ownDoing) say("refusal", fresh.getElementById("refusal").textContent);
  patch(byId("page"), fresh.getElementById("page"));
  dress(ownDoing);
}

// Requests go one at a time, so that an older page never lands on a newer one.
let queue = Promise.resolve(), redrawQueued = false, picks = 0;
const ask = (address, options) => fetch(address, { ...options, signal: AbortSignal.timeout?.(longestWait) });

function redraw() {
  if (redrawQueued) return;
  redrawQueued = true;
  queue = queue.then(async () => {
    redrawQueued = false;
    const address = new URL(location), form = document.querySelector("form[data-redraws]"), picksThen = picks;
    for (const [name, value] of form ? new FormData(form) : []) if (name !== "once") address.searchParams.set(name, value);
    const reply = await ask(address), html = await reply.text();
    if (reply.status === 429) setTimeout(redraw, retryEvery);
    else if (picks === picksThen) show(html, false); // otherwise another request is on its way, with the newer pick
  }).catch(lostContact);
}

let lastSent = { id: "", until: 0 };

function send(form, button) {
  if (!("repeats" in form.dataset) && lastSent.id === form.getAttribute("id") && Date.now() < lastSent.until) return;
  const sending = lastSent = { id: form.getAttribute("id"), until: Infinity };
  const body = new URLSearchParams(new FormData(form)), action = form.action;
  if (button?.name) body.set(button.name, button.value);
  queue = queue.then(async () => {
    if (form.elements.once) body.set("once", form.elements.once.value); // a form sent just before has used up the earlier mark
    const reply = await ask(action, { method: "POST", body }), html = await reply.text();
    if (reply.status === 429) return say("refusal", "Not so fast. Wait a moment, and try again.");
    if (reply.redirected) forgetDrafts(form, body);
    if (reply.redirected && new URL(reply.url).pathname !== location.pathname) {
      sessionStorage.ownDoing = "yes";
      return location.replace(reply.url);
    }
    if (reply.redirected) history.replaceState(null, "", reply.url);
    show(html, true);
  }).catch(() => {
    say("refusal", "That did not reach the table. Try again in a moment: it will not count twice.");
    lostContact();
  }).finally(() => { sending.until = Date.now() + doubleTap; });
}

// The stream of events is open only while the page is in view, and its first event brings the page up to date.
let events = null, timer = 0;

function listen() {
  const wanted = "live" in byId("page").dataset && !document.hidden;
  if (wanted === (events !== null)) return;
  hangUp();
  if (!wanted) return say("contact", "");
  events = new EventSource("/events");
  timer = setTimeout(lostContact, longestWait);
  events.onerror = () => { lostContact(); redraw(); }; // if the seat has been taken away, the page will say so
  events.onmessage = (event) => {
    say("contact", "");
    clearTimeout(timer);
    timer = setTimeout(lostContact, longestSilence);
    if (event.data === "changed") redraw();
  };
}

function hangUp() {
  events?.close();
  clearTimeout(timer);
  events = null;
}

function lostContact() {
  hangUp();
  if (!("live" in byId("page").dataset)) return;
  say("contact", "Out of touch with the table. Trying again…");
  timer = setTimeout(listen, retryEvery);
}

// Out of touch, a link would end at the browser's own error page, which does not come back by itself.
async function follow(address) {
  try {
    if (byId("contact").textContent) await ask(address);
    location.assign(address);
  } catch {
    say("refusal", "That page cannot open until the table is back.");
  }
}

function changed(field) {
  keepDraft(field);
  if (!("redraws" in field.form.dataset)) return;
  picks++;
  redraw();
}

function fill(field, text) {
  field.value = text;
  changed(field);
  if ("sendsItself" in field.form.dataset) send(field.form);
}

document.addEventListener("input", (event) => changed(event.target));
document.addEventListener("change", (event) => { if ("sendsItself" in event.target.form.dataset) send(event.target.form); });
document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.method === "post") send(event.target, event.submitter);
  else document.activeElement.blur(); // a search has been made as it was typed, so Enter only puts the keyboard away
});
document.addEventListener("click", (event) => {
  say("refusal", "");
  const link = event.target.closest("a[href]:not([download])"), button = event.target.closest("button[type=button]");
  if (link) { // whatever is being sent goes first
    event.preventDefault();
    Promise.race([queue, new Promise((done) => setTimeout(done, retryEvery))]).then(() => follow(link.href));
  }
  if (!button?.form) return;
  if (button.dataset.for) fill(byId(button.dataset.for), button.textContent);
  for (const [id, text] of Object.entries(JSON.parse(button.dataset.fills ?? "{}"))) fill(byId(id), text);
  if (button.dataset.step) {
    const number = button.parentElement.querySelector("input");
    number.stepUp(Number(button.dataset.step));
    changed(number);
  }
  if ("more" in button.dataset) {
    button.form.elements.round.value++;
    changed(button.form.elements.round);
  }
});
document.addEventListener("visibilitychange", listen);
addEventListener("pagehide", hangUp);
addEventListener("pageshow", listen);

document.documentElement.classList.add("scripted");
dress(sessionStorage.ownDoing === "yes");
delete sessionStorage.ownDoing;
document.querySelector("[data-sought]")?.scrollIntoView({ block: "center" });
document.querySelector(".scrolls :checked")?.parentElement.scrollIntoView({ block: "nearest", inline: "center" });
