// Plays back poses that the service worked out.
import { byId, clamp, onClick } from './dom.js';

/**
 * @typedef {object} Script
 * @property {import('./api.js').Pose[]} path the start, then the pose after each command run
 * @property {string[]} commands
 * @property {string} separator
 * @property {boolean} [failed] the command after the last one run went wrong
 */

/** Commands shown on each side of the current one. */
const WINDOW = 400;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export class Player {
  #scrub = byId('scrub', HTMLInputElement);
  #speed = byId('speed', HTMLSelectElement);
  /** @type {Script} */
  #script = { path: [], commands: [], separator: '' };
  #position = 0;
  #frame = 0;
  #board;

  /** @param {import('./board.js').Board} board */
  constructor(board) {
    this.#board = board;
    onClick('play', () => (this.#frame ? this.#stopAt(Math.ceil(this.#position)) : this.#play()));
    onClick('step-back', () => this.#stopAt(Math.ceil(this.#position) - 1));
    onClick('step-on', () => this.#stopAt(Math.floor(this.#position) + 1));
    this.#scrub.addEventListener('input', () => this.#stopAt(this.#scrub.valueAsNumber));
  }

  get #length() {
    return Math.max(0, this.#script.path.length - 1);
  }

  /**
   * @param {Script | undefined} script
   * @param {boolean} autoplay
   */
  load(script, autoplay) {
    this.#script = script ?? { path: [], commands: [], separator: '' };
    byId('commands', HTMLElement).hidden = this.#script.commands.length === 0;
    byId('player', HTMLFieldSetElement).disabled = this.#length === 0;
    this.#scrub.max = String(this.#length);
    this.#board.update({ path: this.#script.path });
    this.#stopAt(script?.failed ? this.#length : 0);
    if (autoplay && !reducedMotion.matches && this.#length > 0) this.#play();
  }

  /** Takes the robot off a map that has changed, and leaves the page's layout as it is. */
  retire() {
    this.#script = { ...this.#script, path: [], failed: false };
    this.#board.update({ path: [] });
    this.#stopAt(0);
  }

  /** @param {number} position */
  #stopAt(position) {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    byId('play', HTMLButtonElement).textContent = 'Play';
    this.#seek(clamp(position, 0, this.#length));
  }

  #play() {
    if (this.#position === this.#length) this.#seek(0);
    byId('play', HTMLButtonElement).textContent = 'Pause';
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      const position = this.#position + ((now - last) / 1000) * Number(this.#speed.value);
      last = now;
      if (position >= this.#length) return this.#stopAt(position);
      this.#seek(position);
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** @param {number} position */
  #seek(position) {
    const current = Math.ceil(position);
    this.#position = position;
    this.#board.update({ position: reducedMotion.matches ? current : position });
    this.#scrub.valueAsNumber = current;
    const wrong = Boolean(this.#script.failed) && position === this.#length;
    const total = this.#script.commands.length;
    byId('progress', HTMLElement).textContent = wrong
      ? `Fails at ${current + 1} of ${total}`
      : `${current} of ${total}`;
    this.#light(wrong ? current : current - 1, wrong);
  }

  /**
   * @param {number} index of a command, or -1 for none
   * @param {boolean} wrong
   */
  #light(index, wrong) {
    const { commands, separator } = this.#script;
    const first = Math.max(0, Math.floor(index / WINDOW - 1) * WINDOW);
    const end = first + 3 * WINDOW;
    const before = [...(first > 0 ? ['…'] : []), ...commands.slice(first, Math.max(index, 0))];
    const after = [...commands.slice(index + 1, end), ...(end < commands.length ? ['…'] : [])];
    const mark = document.createElement('mark');
    mark.textContent = commands[index] ?? '';
    mark.classList.toggle('wrong', wrong);
    const box = byId('commands', HTMLElement);
    if (index < 0) box.replaceChildren(after.join(separator));
    else box.replaceChildren([...before, ''].join(separator), mark, ['', ...after].join(separator));
    box.scrollTop = mark.offsetTop - box.clientHeight / 2;
  }
}
