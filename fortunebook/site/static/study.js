// Plays a `.study` by looking each move up in what study.py has stored. It needs table.js.
"use strict";

class Study {
  // In milliseconds
  static #BEFORE_THE_REST = 320; // of a move that stands: its fills and banking
  static #BETWEEN_STEPS = 750; // of a move that is taken back
  static #TO_SEE_A_LOSS = 2600;
  static #TO_SEE_A_MOVE = 1200;

  #history; // each state so far: {node, piles, fortune}. A game that is won has no node
  #held = null; // the card that was tapped first: {card, button}
  #timers = [];
  #atRest = null; // draws the table as it will be when those have run

  constructor(element) {
    const part = (selector) => element.querySelector(selector);
    this.play = JSON.parse(part("script").textContent);
    this.table = new Table(part(".table"));
    this.reply = part(".reply");
    this.count = part(".count");
    this.undo = part(".undo");
    this.restart = part(".restart");
    this.runName = part(".tapping").dataset.run;
    this.words = (name) => [part(`template.${name}`).innerHTML];
    this.buttons = this.table.piles.map((pile, at) => this.#buttonOver(at));
    this.runButtons = [];
    this.#history = [{ node: 0, piles: this.table.start, fortune: [] }];

    this.table.piles.forEach((pile) => pile.setAttribute("aria-hidden", true));
    this.table.element.append(...this.buttons);
    this.undo.addEventListener("click", () => this.#goBack(this.#history.length - 1, "undone"));
    this.restart.addEventListener("click", () => this.#goBack(1, "how"));
    element.addEventListener("keydown", (event) => event.key === "Escape" && this.#hold(null));
    part(".tapping").hidden = false;
    this.#rest();
  }

  get #now() {
    return this.#history.at(-1);
  }

  get #node() {
    const lastCount = this.play.counts.length - 1;
    const [made, feetOfRuns, moves] = this.play.nodes[this.#now.node] ?? [lastCount, [], null];
    return { made, feetOfRuns, moves };
  }

  // Taps

  #buttonOver(at, card = null) {
    const button = document.createElement("button");
    button.type = "button";
    button.className = card ? "tap run" : "tap";
    button.style.cssText = this.table.piles[at].style.cssText;
    button.addEventListener("click", () => this.#tap(at, card, button));
    return button;
  }

  // On a pile, or on a covered `card` of it.
  #tap(at, card, button) {
    this.#settle();
    if (!this.#node.moves) return;
    const { piles } = this.#now;
    const { keeps, sendsTo } = this.play.piles[at];
    const held = this.#held;
    this.#hold(null);
    if (held) {
      if (!piles[at].includes(held.card)) this.#move(held.card, at);
    } else if (keeps || !piles[at].length) {
      this.#say(this.words("how"));
    } else if (sendsTo) {
      this.#move(piles[at].at(-1), this.#pileOf(sendsTo, piles));
    } else {
      if (this.reply.dataset.ruling === "refused") this.#say(this.words("how"));
      this.#hold({ card: card ?? piles[at].at(-1), button });
    }
  }

  // While a card is held, only whole piles can be tapped.
  #hold(held) {
    this.#held?.button.removeAttribute("aria-pressed");
    this.#held = held;
    held?.button.setAttribute("aria-pressed", true);
    this.runButtons.forEach((button) => (button.hidden = held && button !== held.button));
    this.#flag("held", held ? [held.card] : []);
  }

  // Moves

  #targetOf(at, piles) {
    return this.play.piles[at].target ?? piles[at].at(-1) ?? this.play.space;
  }

  // Of several piles that are this target, an empty one; and of those, the one that was tapped.
  #pileOf(target, piles, tapped) {
    if (typeof target === "number") return target;
    const all = [...piles.keys()].filter((at) => this.#targetOf(at, piles) === target);
    const empty = all.filter((at) => !piles[at].length);
    return empty.includes(tapped) ? tapped : (empty[0] ?? all[0]);
  }

  #move(card, tapped) {
    const { moves } = this.#node;
    const { piles } = this.#now;
    const found =
      moves[`${card} #${this.table.piles[tapped].dataset.place}`] ??
      moves[`${card} ${this.#targetOf(tapped, piles)}`];
    if (!found) return this.#say(this.words("refused"), "refused");

    const [index, node] = found;
    const [ruling, text, steps, marked, ownFortune] = this.play.replies[index];
    const shifts = this.#shiftsOf(steps, piles, tapped);
    const isWon = ruling === "wins";
    const fortune = ownFortune.length ? ownFortune : this.#now.fortune;
    const html = (indices) => indices.map((at) => this.play.pieces[at]).join("");
    this.#say([text, ...(isWon ? fortune : [])].map(html), ruling, marked);
    if (node !== null || isWon) {
      this.#history.push({ node, fortune, piles: Table.shifted(piles, shifts).piles });
      this.#showStanding(piles, shifts);
    } else {
      const stay = ruling === "loses" ? Study.#TO_SEE_A_LOSS : Study.#TO_SEE_A_MOVE;
      this.#showAndTakeBack(piles, shifts, stay);
    }
  }

  #shiftsOf(steps, before, tapped) {
    let piles = before;
    return steps.map(([card, target], nth) => {
      const source = piles.findIndex((pile) => pile.includes(card));
      const count = piles[source].length - piles[source].indexOf(card);
      const shift = [source, this.#pileOf(target, piles, nth ? null : tapped), count, ""];
      piles = Table.shifted(piles, [shift]).piles;
      return shift;
    });
  }

  #goBack(length, words) {
    this.#settle();
    this.#hold(null);
    if (length < 1) return;
    this.#history.length = length;
    this.#say(this.words(words));
    this.#rest();
  }

  // What is shown

  #showStanding(before, [own, ...others]) {
    const first = Table.shifted(before, [own]);
    const last = others.length ? Table.shifted(first.piles, others) : first;
    this.#draw(first.piles, first.moved);
    this.#updateControls();
    if (others.length) this.#restAfter(Study.#BEFORE_THE_REST, last.moved);
    else this.#offerRuns();
  }

  #showAndTakeBack(before, shifts, stay) {
    let piles = before;
    shifts.forEach((shift, nth) => {
      const frame = Table.shifted(piles, [shift]);
      const draw = () => this.#draw(frame.piles, frame.moved);
      if (nth) this.#timers.push(setTimeout(draw, nth * Study.#BETWEEN_STEPS));
      else draw();
      piles = frame.piles;
    });
    this.#restAfter((shifts.length - 1) * Study.#BETWEEN_STEPS + stay);
  }

  #restAfter(delay, moved = []) {
    this.#atRest = () => this.#rest(moved);
    this.#timers.push(setTimeout(() => this.#settle(), delay));
  }

  // Cut short whatever is being shown.
  #settle() {
    this.#timers.splice(0).forEach(clearTimeout);
    this.#atRest?.();
    this.#atRest = null;
  }

  #rest(moved = []) {
    this.#draw(this.#now.piles, moved);
    this.#offerRuns();
    this.#updateControls();
  }

  #draw(piles, moved) {
    this.runButtons.splice(0).forEach((button) => button.remove());
    this.table.show(piles, moved);
    this.table.piles.forEach((pile, at) => {
      const covered = pile.classList.contains("fan") ? Math.max(piles[at].length - 1, 0) : 0;
      this.buttons[at].style.setProperty("--covered", covered);
      this.buttons[at].setAttribute("aria-label", pile.getAttribute("aria-label"));
    });
  }

  #offerRuns() {
    const { piles } = this.#now;
    this.runButtons = this.#node.feetOfRuns.map((card) => {
      const at = piles.findIndex((pile) => pile.includes(card));
      const button = this.#buttonOver(at, card);
      button.setAttribute("aria-label", this.runName.split("{card}").join(Table.inWords(card)));
      button.style.setProperty("--depth", piles[at].indexOf(card));
      this.buttons[at].after(button);
      return button;
    });
  }

  // A button that has nothing to do is not disabled, since it would lose the focus.
  #updateControls() {
    this.count.textContent = this.play.counts[this.#node.made];
    this.undo.setAttribute("aria-disabled", this.#history.length === 1);
    this.restart.setAttribute("aria-disabled", this.#history.length === 1);
  }

  // Give a class to these cards, and to no others.
  #flag(name, cards) {
    for (const card of this.table.piles.flatMap((pile) => [...pile.children])) {
      card.classList.toggle(name, cards.includes(Table.nameOf(card)));
    }
  }

  // They are Python's HTML, in which all text is escaped. The `barrier` is the cards they blame.
  #say(paragraphs, ruling = "", barrier = []) {
    this.#flag("barrier", barrier);
    this.reply.dataset.ruling = ruling;
    this.reply.innerHTML = paragraphs.map((html) => `<p>${html}</p>`).join("");
    this.reply.scrollIntoView({ block: "nearest" });
  }
}

document.querySelectorAll(".study").forEach((element) => new Study(element));
