// Walk and shuffle: a string of moves, and where it leads.
import { call } from '../api.js';
import { byId, counted, numberField, placeOf } from '../dom.js';
import { Grid } from '../grid.js';
import { readCount, readPose, writePose } from '../link.js';
import { refresh } from '../stage.js';

/** Asking for every prefix grows with the square of the moves, so beyond this only the end shows. */
const MOST_ANIMATED = 500;

/**
 * @param {string} id
 * @param {string} example
 */
function movesField(id, example) {
  const input = byId(id, HTMLInputElement);
  input.value = example;
  input.addEventListener('input', () => refresh({ autoplay: true }));
  return input;
}

/**
 * These operations give only the end, so the way there is a batch of every prefix.
 * @param {string} operation
 * @param {{ moves: string }} request that the service has accepted
 * @param {import('../api.js').Cell} end
 * @param {AbortSignal} signal
 * @returns {Promise<import('../player.js').Script>}
 */
async function scriptOf(operation, request, end, signal) {
  const commands = request.moves.toUpperCase().match(/[A-Z]/g) ?? [];
  if (commands.length > MOST_ANIMATED) return { path: [end], commands, separator: ' ' };
  const cases = [...commands, ''].map((_, count) => ({ moves: commands.slice(0, count).join('') }));
  /** @type {{ results: { end: import('../api.js').Cell }[] }} */
  const { results } = await call(`${operation}/batch`, { ...request, cases }, signal);
  return { path: results.map((result) => result.end), commands, separator: ' ' };
}

let side = 5;
const steps = movesField('walk-moves', 'R R R U D D');
const size = numberField('walk-size', (value) => {
  side = value;
  refresh();
});

/** @type {import('../stage.js').View} */
export const walk = {
  name: 'walk',
  load(link) {
    steps.value = link.get('moves') ?? steps.value;
    side = readCount(link.get('size'), 1024, side);
  },
  save: () => ({ size: String(side), moves: steps.value }),
  scene() {
    size.valueAsNumber = side;
    return {
      grid: new Grid(side, side),
      fill: 'wall',
      markers: [{ name: 'start', pose: { row: 1, col: 1 } }],
    };
  },
  tool: () => undefined,
  path: 'walk',
  request: () => ({ size: side, moves: steps.value }),

  async solve(request, signal) {
    const { end, ignored } = await call('walk', request, signal);
    return {
      headline: `Ends at ${placeOf(end)}`,
      detail: `${counted(ignored, 'step')} would have left the board.`,
      script: await scriptOf('walk', request, end, signal),
    };
  },
};

const bowls = new Grid(4, 2);
const swaps = movesField('shuffle-moves', 'A D D B');
let start = { row: 1, col: 1 };

/** @type {import('../stage.js').View} */
export const shuffle = {
  name: 'shuffle',
  load(link) {
    swaps.value = link.get('moves') ?? swaps.value;
    const { row, col } = readPose(link.get('start'), bowls, start);
    start = { row, col };
  },
  save: () => ({ start: writePose(start), moves: swaps.value }),
  scene: () => ({
    grid: bowls,
    fill: 'wall',
    bowls: true,
    markers: [{ name: 'start', pose: start }],
  }),
  tool: () => (cell) => {
    start = cell;
    refresh({ autoplay: true });
  },
  path: 'shuffle',
  request: () => ({ start, moves: swaps.value }),

  async solve(request, signal) {
    const { end } = await call('shuffle', request, signal);
    return {
      headline: `Ends at ${placeOf(end)}`,
      detail: `The burger started at ${placeOf(request.start)}.`,
      script: await scriptOf('shuffle', request, end, signal),
    };
  },
};
