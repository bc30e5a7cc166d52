// The canvas: what part of the scene it shows, and which cell a pointer or the keyboard means.
import { byId, clamp, onClick, placeOf } from './dom.js';
import { watchGestures } from './gestures.js';
import { Grid } from './grid.js';
import { MARGIN, Painter } from './painter.js';

/**
 * @typedef {import('./api.js').Cell} Cell
 * @typedef {import('./painter.js').Scene} Scene
 * @typedef {import('./gestures.js').Point} Point
 * @typedef {(cell: Cell, gesture: 'tap' | 'begin' | 'continue') => void} Tool
 */

const MAX_CELL = 64;

/** @type {Record<string, number[]>} */
const KEYS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-20, 0],
  PageDown: [20, 0],
  Home: [0, -20],
  End: [0, 20],
};

export class Board {
  #canvas = byId('board', HTMLCanvasElement);
  #painter = new Painter(/** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d')));
  /** @type {Scene} */
  #scene = { grid: new Grid(1, 1), fill: 'wall' };
  #camera = { scale: 1, left: 0, top: 0 };
  #fitted = 1;
  #cursor = { row: 1, col: 1 };
  #showsCursor = false;
  #frame = 0;

  /** @type {'none' | 'pressed' | 'drawing'} */
  #stroke = 'none';
  /** @type {Tool | undefined} */
  #tool;

  constructor() {
    const canvas = this.#canvas;
    watchGestures(canvas, {
      press: (at) => this.#press(at),
      drag: (to, from) => this.#drag(to, from),
      release: () => this.#release(),
      pinch: (factor, to, from) => {
        this.#pan(to.x - from.x, to.y - from.y);
        this.#zoom(factor, to.x, to.y);
      },
    });
    canvas.addEventListener('keydown', (event) => this.#key(event));
    canvas.addEventListener('focus', () => this.#showCursor(canvas.matches(':focus-visible')));
    canvas.addEventListener('blur', () => {
      this.#stroke = 'none';
      this.#showCursor(false);
    });
    canvas.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    onClick('zoom-in', () => this.#zoom(2));
    onClick('zoom-out', () => this.#zoom(0.5));
    onClick('zoom-fit', () => this.#fit());
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.#redraw());
    let width = innerWidth;
    addEventListener('resize', () => {
      if (width !== innerWidth) this.#fit(); // a phone's height changes with every scroll
      width = innerWidth;
    });
  }

  /** @param {Tool | undefined} tool with none, dragging pans */
  use(tool) {
    this.#tool = tool;
    this.#redraw();
  }

  /** @param {Partial<Scene>} changes */
  update(changes) {
    const before = this.#scene.grid;
    const { grid } = Object.assign(this.#scene, changes);
    if (grid.height !== before.height || grid.width !== before.width) this.#fit();
    this.#redraw();
  }

  #redraw() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      // A map with nothing to paint or to pan lets a finger scroll the page.
      this.#canvas.classList.toggle('inert', !this.#tool && this.#camera.scale === this.#fitted);
      this.#painter.draw(this.#scene, this.#camera, this.#showsCursor ? this.#cursor : undefined);
    });
  }

  #fit() {
    const canvas = this.#canvas;
    const { height, width } = this.#scene.grid;
    const room = (canvas.parentElement?.clientWidth ?? 0) - 2 * MARGIN;
    const scale = Math.min(room / width, Math.max(innerHeight * 0.6, 280) / height, MAX_CELL);
    const sides = [width, height].map((side) => Math.round(side * scale) + 2 * MARGIN);
    [canvas.width, canvas.height] = sides.map((side) => Math.round(side * devicePixelRatio));
    [canvas.style.width, canvas.style.height] = sides.map((side) => `${side}px`);
    canvas.setAttribute('aria-label', `Map of ${height} rows and ${width} columns`);
    this.#cursor = this.#nearest(this.#cursor);
    this.#camera.scale = this.#fitted = scale;
    this.#pan(0, 0);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #pan(right, down) {
    const camera = this.#camera;
    const { height, width } = this.#scene.grid;
    const { clientWidth, clientHeight } = this.#canvas;
    camera.left = clamp(camera.left + right, clientWidth - MARGIN - width * camera.scale, MARGIN);
    camera.top = clamp(camera.top + down, clientHeight - MARGIN - height * camera.scale, MARGIN);
    this.#redraw();
  }

  /** @param {number} factor */
  #zoom(factor, x = this.#canvas.clientWidth / 2, y = this.#canvas.clientHeight / 2) {
    const { scale, left, top } = this.#camera;
    this.#camera.scale = clamp(scale * factor, this.#fitted, MAX_CELL);
    const growth = this.#camera.scale / scale - 1;
    this.#pan((left - x) * growth, (top - y) * growth);
  }

  /**
   * A pinch on a touchpad arrives as the wheel with Ctrl.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    if (event.ctrlKey) this.#zoom(2 ** (-event.deltaY / 150), event.offsetX, event.offsetY);
    else if (this.#camera.scale > this.#fitted) this.#pan(-event.deltaX, -event.deltaY);
    else return;
    event.preventDefault();
  }

  /** @param {Cell} cell */
  #nearest({ row, col }) {
    const { height, width } = this.#scene.grid;
    return { row: clamp(row, 1, height), col: clamp(col, 1, width) };
  }

  /** @param {Point} point */
  #cellAt({ x, y }) {
    const { scale, left, top } = this.#camera;
    return { row: Math.ceil((y - top) / scale), col: Math.ceil((x - left) / scale) };
  }

  /** @param {Point} at */
  #press(at) {
    const onMap = this.#scene.grid.contains(this.#cellAt(at)) && Math.min(at.x, at.y) >= MARGIN;
    this.#stroke = onMap ? 'pressed' : 'none';
    this.#cursor = this.#nearest(this.#cellAt(at));
    this.#showCursor(false);
  }

  /**
   * @param {Point} to
   * @param {Point} from
   */
  #drag(to, from) {
    if (!this.#tool) this.#pan(to.x - from.x, to.y - from.y);
    else if (this.#stroke !== 'none') this.#drawTo(this.#nearest(this.#cellAt(to)));
  }

  #release() {
    if (this.#stroke === 'pressed') this.#tool?.(this.#cursor, 'tap');
    this.#stroke = 'none';
  }

  /**
   * Visits every cell on the way, so that a quick stroke leaves no gaps.
   * @param {Cell} to
   */
  #drawTo(to) {
    while (this.#cursor.row !== to.row || this.#cursor.col !== to.col) {
      const { row, col } = this.#cursor;
      if (this.#stroke !== 'drawing') this.#tool?.(this.#cursor, 'begin');
      this.#stroke = 'drawing';
      this.#cursor =
        Math.abs(to.row - row) > Math.abs(to.col - col)
          ? { row: row + Math.sign(to.row - row), col }
          : { row, col: col + Math.sign(to.col - col) };
      this.#tool?.(this.#cursor, 'continue');
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = KEYS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const to = this.#nearest({
        row: this.#cursor.row + step[0],
        col: this.#cursor.col + step[1],
      });
      if (event.shiftKey) this.#drawTo(to);
      else [this.#cursor, this.#stroke] = [to, 'none'];
    } else if (event.key === ' ' || event.key === 'Enter') {
      this.#tool?.(this.#cursor, 'tap');
      this.#stroke = 'drawing';
    } else {
      return;
    }
    event.preventDefault();
    this.#showCursor(true);
  }

  /** @param {Cell} cell */
  #describe(cell) {
    const { grid, fill, markers = [], faults = [] } = this.#scene;
    /** @param {Cell} other */
    const isHere = ({ row, col }) => row === cell.row && col === cell.col;
    const names = markers.filter(({ pose }) => isHere(pose)).map(({ name }) => name);
    return [
      grid.isSet(cell) ? fill : 'empty',
      ...names,
      ...(faults.some(isHere) ? ['at fault'] : []),
    ].join(', ');
  }

  /** @param {boolean} shown */
  #showCursor(shown) {
    const cursor = this.#cursor;
    const { scale, left, top } = this.#camera;
    byId('cursor', HTMLElement).textContent = shown
      ? `At ${placeOf(cursor)}: ${this.#describe(cursor)}`
      : '';
    this.#showsCursor = shown;
    const [x, y] = [left + cursor.col * scale, top + cursor.row * scale];
    const { clientWidth, clientHeight } = this.#canvas;
    const least = scale + MARGIN;
    if (shown) this.#pan(clamp(x, least, clientWidth) - x, clamp(y, least, clientHeight) - y);
    this.#redraw();
  }
}

/**
 * A tool that sets cells, or clears them if the stroke began on a set one.
 * @param {() => Grid} gridOf
 * @param {() => void} changed
 * @returns {Tool}
 */
export function brush(gridOf, changed) {
  let value = true;
  return (cell, gesture) => {
    if (gesture !== 'continue') value = !gridOf().isSet(cell);
    if (gridOf().isSet(cell) === value) return;
    gridOf().set(cell, value);
    changed();
  };
}
