// Shows cards on a table that Python has laid out. It knows no rules, and has no words of its own.
// This is a plain script, since a browser loads no module from a disk.
"use strict";

class Table {
  static #FLIGHT = 260; // milliseconds, for one card
  static #BETWEEN_CARDS = 110; // at most
  static #ALL_LEAVE_WITHIN = 900;

  #flights = [];

  constructor(element) {
    this.element = element;
    this.piles = [...element.querySelectorAll(".pile")];
    for (const pile of this.piles) {
      const listed = pile.dataset.start?.split(" ") ?? [];
      const cards = listed.map((name) => `<svg><use href="#card-${name}"/></svg>`);
      pile.insertAdjacentHTML("beforeend", cards.join(""));
      this.#describe(pile);
    }
    // The names of each pile's cards as the page loads, buried card first.
    this.start = this.piles.map((pile) => [...pile.children].map(Table.nameOf));
  }

  static nameOf(card) {
    return card.firstElementChild.getAttribute("href").slice("#card-".length);
  }

  static inWords(name) {
    return document.getElementById(`card-${name}`).getAttribute("aria-label");
  }

  // The piles after some of Python's shifts, and where the cards that moved now lie: each as
  // [pile, depth], in the order of their moving.
  static shifted(before, shifts) {
    const piles = before.map((pile) => [...pile]);
    let moved = [];
    for (const [source, target, count, face] of shifts) {
      const cards = piles[source].splice(-count);
      moved = moved.filter(([pile, depth]) => pile !== source || depth < piles[source].length);
      for (const card of cards) {
        moved.push([target, piles[target].length]);
        piles[target].push(face || card);
      }
    }
    return { piles, moved };
  }

  // Lay out these piles, which hold the same cards as ever. The `marked` ones are outlined, and
  // set off in that order.
  show(piles, marked = []) {
    this.#flights.forEach((flight) => flight.finish());
    const origins = this.#rearrange(piles);
    this.piles.forEach((pile) => this.#describe(pile));
    this.element.querySelectorAll(".moved").forEach((card) => card.classList.remove("moved"));
    const inOrder = marked.map(([pile, depth]) => this.piles[pile].children[depth]);
    inOrder.forEach((card) => card.classList.add("moved"));
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#fly(origins, inOrder);
  }

  // Gives each card that it moves, with where that was on the screen.
  #rearrange(piles) {
    const kept = this.piles.map((pile, at) => {
      const cards = [...pile.children];
      const differs = cards.findIndex((card, depth) => Table.nameOf(card) !== piles[at][depth]);
      return differs < 0 ? cards.length : differs;
    });
    const lifted = this.piles.flatMap((pile, at) => [...pile.children].slice(kept[at]));
    const origins = new Map(lifted.map((card) => [card, card.getBoundingClientRect()]));
    const wanted = piles.flatMap((names, at) => names.slice(kept[at]).map((name) => [at, name]));
    const cards = wanted.map(([, name]) => {
      const at = lifted.findIndex((card) => Table.nameOf(card) === name);
      return at < 0 ? null : lifted.splice(at, 1)[0];
    });
    wanted.forEach(([at, name], nth) => {
      const card = cards[nth] ?? lifted.pop(); // which is turned over
      card.firstElementChild.setAttribute("href", `#card-${name}`);
      this.piles[at].append(card);
    });
    return origins;
  }

  #describe(pile) {
    if (!pile.dataset.name) return;
    const cards = [...pile.children].slice(pile.classList.contains("squared") ? -1 : 0);
    const names = cards.map((card) => Table.inWords(Table.nameOf(card))).join(", ");
    const words = cards.length ? this.element.dataset.cards : this.element.dataset.empty;
    const parts = { "{label}": pile.dataset.name, "{cards}": names };
    pile.setAttribute("aria-label", words.replace(/\{(label|cards)\}/g, (part) => parts[part]));
  }

  #fly(origins, inOrder) {
    const pause = Math.min(Table.#BETWEEN_CARDS, Table.#ALL_LEAVE_WITHIN / origins.size);
    const ways = [...origins].map(([card, from]) => [card, from, card.getBoundingClientRect()]);
    this.#flights = ways.map(([card, from, to]) => {
      // From middle to middle, since a card may lie sideways at either end.
      const across = (from.left + from.right - to.left - to.right) / 2;
      const down = (from.top + from.bottom - to.top - to.bottom) / 2;
      const turn = Math.max(inOrder.indexOf(card), 0);
      // While it waits, it lies over those that leave after it. Then it lies over all that wait.
      const frames = [
        { translate: `${across}px ${down}px`, zIndex: origins.size - turn },
        { zIndex: origins.size + turn, offset: 0.01 },
        { translate: "0px 0px", zIndex: origins.size + turn },
      ];
      const timing = { duration: Table.#FLIGHT, delay: turn * pause, easing: "ease-out" };
      return card.animate(frames, { ...timing, fill: "backwards" });
    });
  }
}
