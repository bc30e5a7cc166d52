import { ORIENTATIONS, Refusal, call } from '../api.js';
import { brush } from '../board.js';
import { byId, clamp, counted, numberField, onClick, placeOf } from '../dom.js';
import { Grid } from '../grid.js';
import { LARGEST_LINKED, readCount, readPose, writePose } from '../link.js';
import { replay } from '../replay.js';
import { checkpoint, chooseTool, loadMap, refresh } from '../stage.js';

/** @typedef {import('../api.js').Pose} Pose */

const LARGEST_FILE = 8 << 20;

let grid = Grid.fromRows([
  '......#.............',
  '......#.............',
  '..##..#..########...',
  '..##..#.........#...',
  '..##............#...',
  '..##..######....#...',
  '...........#....#...',
  '...........#....####',
  '#######....#........',
  '...........#..###...',
  '...#########..###...',
  '....................',
]);
let maxStep = 3;

/** @type {Record<string, Pose>} */
const ends = {
  start: { row: 1, col: 1, orientation: 'east' },
  goal: { row: 6, col: 19, orientation: 'west' },
};

/** @param {Grid} next */
function setGrid(next) {
  grid = next;
  for (const end of Object.values(ends)) {
    [end.row, end.col] = [clamp(end.row, 1, grid.height), clamp(end.col, 1, grid.width)];
  }
}

const isLinked = () => Math.max(grid.height, grid.width) <= LARGEST_LINKED;

// ---- Controls ----

/** @param {Grid} next */
function edit(next) {
  checkpoint();
  setGrid(next);
  refresh();
}

const height = numberField(
  'floor-height',
  (side) => edit(grid.resized(side, grid.width)),
  'change',
);
const width = numberField('floor-width', (side) => edit(grid.resized(grid.height, side)), 'change');
const step = numberField('max-step', (value) => {
  maxStep = value;
  refresh();
});

for (const name of Object.keys(ends)) {
  const select = byId(`${name}-faces`, HTMLSelectElement);
  select.append(new Option('any way', ''), ...ORIENTATIONS.map((way) => new Option(way)));
  select.addEventListener('change', () => {
    ends[name].orientation = ORIENTATIONS[select.selectedIndex - 1];
    refresh();
  });
}

/**
 * Moves the start or the goal, or turns it if it is already there.
 * @param {string} name
 * @returns {import('../board.js').Tool}
 */
const placer = (name) => (cell, gesture) => {
  const end = ends[name];
  if (gesture === 'tap' && end.row === cell.row && end.col === cell.col) {
    end.orientation =
      ORIENTATIONS[(ORIENTATIONS.findIndex((way) => way === end.orientation) + 1) % 4];
  }
  Object.assign(end, cell);
  refresh();
};

/** @type {Record<string, import('../board.js').Tool | undefined>} */
const tools = { walls: brush(() => grid, refresh), start: placer('start'), goal: placer('goal') };
const toolbox = byId('tools', HTMLElement);
toolbox.addEventListener('change', chooseTool);

onClick('floor-clear', () => edit(new Grid(grid.height, grid.width)));

onClick('floor-random', () =>
  loadMap(async (signal) => {
    const path = `route/generate?height=${grid.height}&width=${grid.width}&walls=28`;
    const { request } = await call(path, undefined, signal);
    checkpoint();
    Object.assign(ends, { start: request.start, goal: request.goal });
    setGrid(Grid.fromRows(request.grid));
  }, 'No random floor'),
);

/**
 * @param {File} file
 * @param {AbortSignal} signal
 */
async function openFile(file, signal) {
  if (file.size > LARGEST_FILE) {
    throw new Refusal({ code: '', title: 'It is too large', detail: 'The limit is 8 MiB.' });
  }
  const text = await file.text();
  await call('route/batch', { grid: text, cases: [] }, signal); // no cases: only reads the map
  checkpoint();
  setGrid(Grid.fromText(text));
  const free = { start: grid.cells.indexOf(0), goal: grid.cells.lastIndexOf(0) };
  for (const [name, found] of Object.entries(free)) {
    const index = Math.max(found, 0);
    ends[name] = { row: Math.floor(index / grid.width) + 1, col: (index % grid.width) + 1 };
  }
  return `Opened ${file.name}, ${grid.height} by ${grid.width}.`;
}

const chooser = byId('floor-file', HTMLInputElement);
onClick('floor-open', () => chooser.click());
chooser.addEventListener('change', () => {
  const file = chooser.files?.[0];
  if (file) void loadMap((signal) => openFile(file, signal), `${file.name} was not opened`);
  chooser.value = '';
});

/** @type {import('../stage.js').View} */
export const route = {
  name: 'route',

  load(link) {
    maxStep = readCount(link.get('max_step'), 1024, maxStep);
    const packed = link.get('floor');
    if (packed === 'large')
      return isLinked() ? 'The floor was too large to be kept in this link.' : '';
    if (packed !== null) setGrid(Grid.unpack(packed, 1, LARGEST_LINKED));
    for (const name of Object.keys(ends)) ends[name] = readPose(link.get(name), grid, ends[name]);
  },

  save() {
    const settings = { max_step: String(maxStep) };
    if (!isLinked()) return { ...settings, floor: 'large' };
    return {
      ...settings,
      start: writePose(ends.start),
      goal: writePose(ends.goal),
      floor: grid.pack(),
    };
  },

  note: () =>
    isLinked() ? '' : `A floor over ${LARGEST_LINKED} cells a side is not kept in the link.`,

  scene() {
    [height.valueAsNumber, width.valueAsNumber, step.valueAsNumber] = [
      grid.height,
      grid.width,
      maxStep,
    ];
    const markers = Object.entries(ends).map(([name, pose]) => {
      byId(`${name}-faces`, HTMLSelectElement).value = pose.orientation ?? '';
      return { name, pose };
    });
    return { grid, fill: 'wall', markers };
  },

  tool: () => tools[toolbox.querySelector(':checked')?.getAttribute('value') ?? ''],
  path: 'route',
  request: () => ({ ...structuredClone(ends), max_step: maxStep, grid: grid.toRows() }),

  async solve(request, signal) {
    const reply = await call('route', request, signal);
    if (!reply.reachable) {
      return {
        headline: 'No route',
        detail: 'Walls cut the start off from the goal.',
        tone: 'bad',
      };
    }
    const commands = reply.commands.split(' ').filter(Boolean);
    return {
      headline: counted(reply.count, 'command'),
      detail: `From ${placeOf(reply.start)}, to ${placeOf(reply.end)}.`,
      script: { path: await replay(grid, reply.start, commands, signal), commands, separator: ' ' },
    };
  },
};
