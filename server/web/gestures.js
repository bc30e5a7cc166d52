// Turns pointers into taps, strokes and pinches. A press does nothing until it is known which.

/**
 * @typedef {{ x: number, y: number }} Point
 *
 * @typedef {object} Gestures
 * @property {(at: Point) => void} press
 * @property {(to: Point, from: Point) => void} drag
 * @property {() => void} release after a press that did not turn into a pinch
 * @property {(factor: number, to: Point, from: Point) => void} pinch
 */

/** @param {Point[]} fingers */
const spanOf = ([a, b]) => ({
  x: (a.x + b.x) / 2,
  y: (a.y + b.y) / 2,
  length: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)),
});

/**
 * @param {HTMLElement} element
 * @param {Gestures} on
 */
export function watchGestures(element, on) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  let pinching = false;

  element.addEventListener('pointerdown', ({ pointerId, button, offsetX: x, offsetY: y }) => {
    if (button !== 0) return;
    element.setPointerCapture(pointerId);
    pinching = down.set(pointerId, { x, y }).size > 1;
    if (!pinching) on.press({ x, y });
  });

  element.addEventListener('pointermove', ({ pointerId, offsetX: x, offsetY: y }) => {
    const from = down.get(pointerId);
    if (!from) return;
    const before = [...down.values()];
    down.set(pointerId, { x, y });
    if (!pinching) return on.drag({ x, y }, from);
    if (down.size !== 2) return;
    const [old, now] = [before, [...down.values()]].map(spanOf);
    on.pinch(now.length / old.length, now, old);
  });

  element.addEventListener('pointerup', ({ pointerId }) => {
    if (down.delete(pointerId) && !pinching) on.release();
  });
  element.addEventListener('pointercancel', ({ pointerId }) => down.delete(pointerId));
}
