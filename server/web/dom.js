/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is not a ${type.name}`);
  return element;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener('click', action);
}

/**
 * Calls back with each whole number that is typed, once it is within the field's range.
 * @param {string} id
 * @param {(value: number) => void} action
 * @param {'input' | 'change'} when
 */
export function numberField(id, action, when = 'input') {
  const input = byId(id, HTMLInputElement);
  input.addEventListener(when, () => input.validity.valid && action(input.valueAsNumber));
  input.addEventListener('change', () => input.reportValidity());
  return input;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** @param {import('./api.js').Pose} pose */
export const placeOf = ({ row, col, orientation }) =>
  `row ${row}, column ${col}${orientation ? `, facing ${orientation}` : ''}`;

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
