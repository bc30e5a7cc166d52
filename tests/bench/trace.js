import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { times } from '../support/floors.js';
import { program } from '../support/program.js';
import * as bench from './measure.js';

function timeCommand([command, ...args], cases) {
  const start = performance.now();
  for (const { input, output } of cases) {
    assert.equal(spawnSync(command, args, { input, encoding: 'utf8' }).stdout, output);
  }
  return (performance.now() - start) / 1000 / cases.length;
}

export async function benchTrace() {
  const gridbot = await bench.startGridbot();
  const cases = await bench.generated(gridbot, 'trace', 'height=25&width=25', 1000);
  const fastifyFile = fileURLToPath(new URL('fastify_server.js', import.meta.url));
  const fastify = await bench.startPinned(process.execPath, fastifyFile);
  const typical = [...cases].sort((a, b) => a.answer.count - b.answer.count)[500].answer;
  const bare = await bench.startPinned(bench.baseline('bare_server'), JSON.stringify(typical));

  const singles = cases.map(({ request }) => ({ path: '/v1/trace', body: request }));
  const batch = { path: '/v1/trace/batch', body: { cases: cases.map(({ request }) => request) } };
  for (const server of [gridbot, fastify]) {
    const { results } = await bench.fetchJson(server, batch.path, batch.body);
    for (const [index, { request, answer }] of cases.entries()) {
      assert.deepEqual(results[index], answer);
      assert.deepEqual(await bench.fetchJson(server, '/v1/trace', request), answer);
    }
  }

  const rows = [];
  async function race(name, rival, requests, options, casesEach = 1) {
    const rounds = [];
    for (let round = 0; round <= bench.ROUNDS; round++) {
      const theirs = await bench.underLoad(rival, requests, options);
      const ours = await bench.underLoad(gridbot, requests, options);
      rounds.push([theirs / casesEach, ours / casesEach]);
    }
    rows.push([...name, ...bench.compare(rounds.slice(1)).cells]); // the first warms them up
  }
  await race(['one map a request', 'bare libmicrohttpd'], bare, singles, {});
  await race(['one map a request', 'Fastify'], fastify, singles, {});
  await race(['batches of 1,000', 'Fastify'], fastify, [batch], { connections: 2 }, 1000);

  const core = bench.runPinned(bench.baseline('core_trace')).split('\n');
  const coreRounds = core.map((line) => line.split(' ').map(Number));
  rows.push(['`gridbot_trace`', 'textbook C walk', ...bench.compare(coreRounds).cells]);

  const texts = cases.slice(0, 200).map(({ request, answer: { start, commands } }) => ({
    input: `25 25\n${request.grid.join('\n')}\n`,
    output: `${start.row} ${start.col}\n${'^>v<'['nesw'.indexOf(start.orientation[0])]}\n${commands}\n`,
  }));
  const commandRounds = times(bench.ROUNDS, () => [
    timeCommand([bench.baseline('contest_trace')], texts),
    timeCommand([program, 'trace'], texts),
  ]);
  rows.push([
    'one process a map (wall time)',
    'contest C program',
    ...bench.compare(commandRounds).cells,
  ]);

  await Promise.all([gridbot, fastify, bare].map((server) => server.stop()));
  const header = ['work', 'baseline', 'its time', "gridbot's", 'ratio'];
  bench.printTable('Trace: CPU time a 25x25 map, over 1,000 maps', header, rows);
}
