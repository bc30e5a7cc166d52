// Nothing is pinned here: with two cores, the second thread has to share one with wrk.
import assert from 'node:assert/strict';
import { randomTrips, rooms } from '../support/floors.js';
import { serve } from '../support/program.js';
import { wrk } from '../support/wrk.js';
import * as bench from './measure.js';

export async function benchThreads() {
  const servers = [await serve(['--threads', '1']), await serve(['--threads', '2'])];
  const cases = await bench.generated(servers[0], 'trace', 'height=25&width=25', 1000);
  const traces = cases.map(({ request }) => ({ path: '/v1/trace', body: request }));
  const grid = rooms(256, 16);
  const routes = [{ path: '/v1/route/batch', body: { grid, cases: randomTrips(grid, 100) } }];
  const rows = [];
  for (const [name, requests, connections] of [
    ['traces, 1 connection', traces, 1],
    ['traces, 64 connections', traces, 64],
    ['batches of 100 routes, 4 connections', routes, 4],
  ]) {
    const runs = [[], []];
    for (let turn = 0; turn < 2 * bench.ROUNDS; turn++) {
      const load = await wrk(servers[turn % 2].port, requests, { connections });
      assert.equal(load.refused + load.broken, 0);
      runs[turn % 2].push(load);
    }
    for (const [index, loads] of runs.entries()) {
      const middle = (key) => bench.median(loads.map((load) => load[key]));
      const latencies = ['p50', 'p99'].map((key) => bench.micros(middle(key) / 1e6));
      const rate = bench.median(loads.map((load) => load.requests / load.seconds));
      rows.push([name, index + 1, Number(rate.toPrecision(3)).toLocaleString('en'), ...latencies]);
    }
  }
  await Promise.all(servers.map((server) => server.stop()));
  bench.printTable(
    'Threads and latency',
    ['load', 'threads', 'requests a second', 'p50', 'p99'],
    rows,
  );
}
