// Steps through the list of a `.replay`, with its table drawn after each step. It needs table.js.
// It also brings into view whatever a reader opens.
"use strict";

class Player {
  #at = 0; // the frame in view

  constructor(replay) {
    const part = (selector) => replay.querySelector(selector);
    this.player = part(".player");
    this.table = new Table(part(".table"));
    this.now = part(".now");
    this.menu = part("select");
    this.back = part(".back");
    this.next = part(".next");
    this.progress = part("progress");
    this.frames = this.#framesOf(replay);

    this.back.addEventListener("click", () => this.show(this.#at - 1));
    this.next.addEventListener("click", () => this.show(this.#at + 1));
    this.menu?.addEventListener("change", () => {
      this.show(this.frames.findIndex((frame) => frame.group === this.menu.selectedIndex));
    });
    const panel = replay.closest("details");
    panel.addEventListener("keydown", (event) => panel.open && this.#press(event));
    panel.addEventListener("toggle", () => {
      if (!panel.open) return;
      this.#makeRoomForWords();
      const isFirstInPanel = replay.previousElementSibling.matches("summary");
      if (isFirstInPanel) this.#bringIntoView();
    });

    part(".listing").open = false;
    this.player.hidden = false;
    this.progress.max = this.frames.length - 1;
    this.#updateControls();
  }

  // The start, each step, and the ending. A frame's group is the index of its entry in the menu.
  #framesOf(replay) {
    const lists = [...replay.querySelectorAll(".steps")];
    const frames = [
      { words: this.now.firstElementChild, group: 0, piles: this.table.start, moved: [] },
    ];
    const add = (words, group) => {
      const shifts = JSON.parse(words.dataset.shifts ?? "[]");
      frames.push({ words, group, ...Table.shifted(frames.at(-1).piles, shifts) });
    };
    lists.forEach((list, nth) => [...list.children].forEach((step) => add(step, nth + 1)));
    add(replay.querySelector(".ending"), lists.length + 1);
    return frames;
  }

  show(at) {
    if (at === this.#at || !this.frames[at]) return;
    this.#at = at;
    const { piles, moved } = this.frames[at];
    this.now.replaceChildren(this.#wordsOf(this.frames[at]));
    this.table.show(piles, moved);
    this.#updateControls();
    this.#bringIntoView();
  }

  #wordsOf({ words }) {
    const copy = document.createElement("div");
    copy.className = words.className;
    copy.append(...words.cloneNode(true).childNodes);
    return copy;
  }

  // The words of every frame lie unseen in one place, so nothing moves from one step to the next.
  // The table gets the height that they leave.
  #makeRoomForWords() {
    const room = this.now.parentElement;
    if (room.children.length > 1) return;
    room.append(...this.frames.map((frame) => this.#wordsOf(frame)));
    const tell = () => this.player.style.setProperty("--words", `${room.offsetHeight}px`);
    tell();
    addEventListener("resize", tell);
  }

  // A button at the end of the line is not disabled, since it would lose the focus.
  #updateControls() {
    this.back.setAttribute("aria-disabled", this.#at === 0);
    this.next.setAttribute("aria-disabled", this.#at === this.frames.length - 1);
    this.progress.value = this.#at;
    if (this.menu) this.menu.selectedIndex = this.frames[this.#at].group;
  }

  // If it is taller than the screen, then at least its words.
  #bringIntoView() {
    this.player.scrollIntoView({ block: "nearest" });
    this.now.scrollIntoView({ block: "nearest" });
  }

  #press(event) {
    const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const targets = {
      ArrowLeft: this.#at - 1,
      ArrowRight: this.#at + 1,
      Home: 0,
      End: this.frames.length - 1,
    };
    if (hasModifier || !(event.key in targets)) return;
    event.preventDefault();
    this.show(targets[event.key]);
  }
}

for (const panel of document.querySelectorAll("details.panel")) {
  panel.addEventListener("toggle", () => panel.open && panel.scrollIntoView({ block: "nearest" }));
}
document.querySelectorAll(".replay").forEach((replay) => new Player(replay));
