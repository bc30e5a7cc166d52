// Every operation through every interface, to show what stands out from its neighbours.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { times } from '../support/floors.js';
import { program, temporaryFolder } from '../support/program.js';
import * as bench from './measure.js';

const sizes = {
  typical: {
    trace: 'height=9&width=9',
    route: 'height=100&width=100&walls=20',
    walk: 'size=100&length=100',
    shuffle: 'length=100',
  },
  large: {
    trace: 'height=25&width=25',
    route: 'height=1024&width=1024&walls=20',
    walk: 'size=1024&length=100000',
    shuffle: 'length=100000',
  },
};

const sideOf = ({ grid }) => ({ height: grid.length, width: grid[0].length });
const operations = [
  { name: 'trace', from: 'trace' },
  {
    name: 'verify',
    from: 'trace',
    path: 'trace/verify',
    toBody: ({ request, answer }) => ({ ...request, answer }),
  },
  {
    name: 'simulate',
    from: 'trace',
    toBody: ({ request, answer }) => ({ ...sideOf(request), ...answer }),
  },
  ...['route', 'walk', 'shuffle'].map((name) => ({ name, from: name })),
];

const asArrays = (body) => ({
  ...body,
  grid: body.grid.map((row) => [...row].map((cell) => Number(cell === '#'))),
});

// The mistake comes last, so that all the reading is done before it is found.
function spoiled(body) {
  if (body.grid && !body.goal)
    return {
      ...body,
      grid: [...body.grid.slice(0, -1), '#'.repeat(body.grid[0].length - 1) + '.'].map((row, i) =>
        i % 2 ? row : row.replace(/^../, '##'),
      ),
    };
  if (body.grid) return { ...body, grid: [...body.grid.slice(0, -1), '?'] };
  return body.moves
    ? { ...body, moves: `${body.moves}?` }
    : { ...body, commands: `${body.commands}F1024` };
}

function timeCommand(args, input) {
  const once = () => {
    const start = performance.now();
    assert.equal(
      spawnSync(program, args, { input, stdio: ['pipe', 'ignore', 'ignore'] }).status,
      0,
    );
    return (performance.now() - start) / 1000;
  };
  return bench.micros(bench.median(times(21, once)));
}

function timeVerifyCommand(input) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'input'), input);
  return timeCommand(
    ['verify', join(folder, 'input'), '-'],
    spawnSync(program, ['trace'], { input }).stdout,
  );
}

async function timeOperation(server, { name, from, path = name, toBody }, query) {
  const cases = await bench.generated(server, from, query, 8);
  const bodies = cases.map(toBody ?? (({ request }) => request));
  const texts = await Promise.all(
    times(8, (seed) =>
      bench.fetchText(server, `/v1/${from}/generate?seed=${seed}&${query}`, undefined, {
        accept: 'text/plain',
      }),
    ),
  );
  const length = JSON.stringify(bodies[0]).length;
  const connections = length > 16384 ? 2 : 64;
  const send = async (list, options, suffix = '', casesEach = 1) => {
    const requests = list.map((body) => ({ path: `/v1/${path}${suffix}`, body }));
    return bench.micros(
      (await bench.underLoad(server, requests, { connections, ...options })) / casesEach,
    );
  };
  const batchSize = Math.min(1000, Math.ceil(2 ** 21 / length));
  return [
    await send(bodies),
    bodies[0].grid
      ? await send(bodies.map(asArrays), {
          connections: Math.min(connections, length > 4096 ? 2 : 64),
        })
      : '',
    toBody ? '' : await send(texts, { connections: Math.min(connections, length > 4096 ? 2 : 64) }),
    await send(
      [{ cases: times(batchSize, (i) => bodies[i % 8]) }],
      { connections: 2 },
      '/batch',
      batchSize,
    ),
    await send(bodies.map(spoiled), { refusals: true }),
    name === 'verify'
      ? timeVerifyCommand(texts[0])
      : timeCommand([name], toBody ? JSON.stringify(bodies[0]) : texts[0]),
  ];
}

async function timeGenerator(server, problem, query) {
  const requests = times(100, (seed) => ({
    path: `/v1/${problem}/generate?seed=${seed}&${query}`,
  }));
  const flags = query.split('&').map((parameter) => `--${parameter}`);
  const overHttp = bench.micros(await bench.underLoad(server, requests, { connections: 2 }));
  return [overHttp, '', '', '', '', timeCommand(['generate', problem, ...flags])];
}

export async function benchInterfaces() {
  const library = bench
    .runPinned(bench.baseline('library'))
    .split('\n')
    .map((line) => line.split(','));
  const server = await bench.startGridbot();
  const rows = [];
  const addRow = (name, size, cells) => {
    const [, , seconds] = library.find((entry) => entry[0] === name && entry[1] === size);
    rows.push([`${name}, ${size}`, ...cells, bench.micros(seconds)]);
  };
  for (const operation of operations) {
    for (const [size, queries] of Object.entries(sizes)) {
      addRow(operation.name, size, await timeOperation(server, operation, queries[operation.from]));
    }
  }
  for (const problem of Object.keys(sizes.large)) {
    addRow(
      `generate ${problem}`,
      'large',
      await timeGenerator(server, problem, sizes.large[problem]),
    );
  }
  await server.stop();
  bench.printTable(
    'Every interface: CPU time a case (wall time for the command line)',
    ['work', 'JSON', 'JSON arrays', 'judge text', 'batch', 'an error', 'command line', 'C library'],
    rows,
  );
}
