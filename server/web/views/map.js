// The map that Trace and Check my answer share, and its controls.
import { Refusal, call } from '../api.js';
import { brush } from '../board.js';
import { byId, numberField, onClick } from '../dom.js';
import { Grid } from '../grid.js';
import { checkpoint, loadMap, refresh } from '../stage.js';

// The second published sample of Softeer 6275.
let grid = Grid.fromRows([
  '.......###....',
  '.........#....',
  '.#####...###..',
  '.#.........#..',
  '.#.#####...###',
  '.#.#...#.....#',
  '.###.###.....#',
  '.....#.......#',
  '.....#########',
]);

/** @param {Grid} next */
function replace(next) {
  checkpoint();
  grid = next;
}

/** @param {Grid} next */
function edit(next) {
  replace(next);
  refresh();
}

const height = numberField('map-height', (side) => edit(grid.resized(side, grid.width)), 'change');
const width = numberField('map-width', (side) => edit(grid.resized(grid.height, side)), 'change');
const paint = brush(() => grid, refresh);

onClick('map-clear', () => edit(new Grid(grid.height, grid.width)));

onClick('map-random', () =>
  loadMap(async (signal) => {
    const fullest = Math.ceil(grid.height / 2) * Math.ceil(grid.width / 2) - 1;
    const length = Math.ceil(fullest * (0.5 + Math.random() / 2));
    const path = `trace/generate?height=${grid.height}&width=${grid.width}&length=${length}`;
    replace(Grid.fromRows((await call(path, undefined, signal)).request.grid));
  }, 'No random map'),
);

onClick('map-load', () =>
  loadMap(async (signal) => {
    const text = byId('map-text', HTMLTextAreaElement).value;
    if (/^\s*(\{|$)/.test(text)) {
      const detail = 'Paste the height and the width, then rows of # and dots.';
      throw new Refusal({ code: '', title: 'This is not judge text', detail });
    }
    // An impossible trail is still a map, and one worth looking at.
    await call('trace', text, signal).catch((error) => {
      if (!(error instanceof Refusal && error.problem.code.startsWith('trail_'))) throw error;
    });
    replace(Grid.fromText(text));
    byId('map-paste', HTMLDetailsElement).open = false;
    document.querySelector('summary')?.focus();
  }, 'The text was not loaded'),
);

export const map = {
  /** @param {URLSearchParams} link */
  load(link) {
    const packed = link.get('map');
    if (packed !== null) grid = Grid.unpack(packed, 5, 25);
  },
  save: () => ({ map: grid.pack() }),
  /** @returns {import('../painter.js').Scene} */
  scene() {
    [height.valueAsNumber, width.valueAsNumber] = [grid.height, grid.width];
    return { grid, fill: 'marked' };
  },
  tool: () => paint,
  rows: () => grid.toRows(),
};
