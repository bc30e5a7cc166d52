import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../support/client.js';
import { times } from '../support/floors.js';
import { memoryMiB, until } from '../support/program.js';
import { emptyFloor, factory, heavyBatch, line, winding } from '../support/samples.js';
import { connect, posting } from '../support/socket.js';
import { wrk } from '../support/wrk.js';

const MiB = 1 << 20;
const round = (size) => `${size.toFixed(1)} MiB`;

async function connectMany(port, count) {
  const sockets = [];
  while (sockets.length < count)
    sockets.push(...(await Promise.all(times(100, () => connect(port)))));
  return sockets;
}

it('holds 10,000 keep-alive connections in under 200 MiB, having idled in under 8', async (t) => {
  const api = await new Client().start();
  const idle = memoryMiB(api.server.pid);
  const sockets = await connectMany(api.port, 10_000);
  for (const pattern of [/AAA/, /AAA.*AAA/s]) {
    await Promise.all(sockets.map((socket) => socket.send(posting('trace', { grid: line.grid }))));
    await Promise.all(sockets.map((socket) => socket.waitFor(pattern)));
  }
  const peak = memoryMiB(api.server.pid, 'VmHWM');
  t.diagnostic(`idle ${round(idle)}, with 10,000 connections ${round(peak)}`);
  assert.ok(idle < 8 && peak < 200);
  sockets.forEach((socket) => socket.destroy());
  await api.stop();
});

const bytes = (...request) => Buffer.from(posting(...request));
const full = times(25, () => '#'.repeat(25));
const floods = {
  'the most values': [bytes('route', `{"grid":[0${',0'.repeat(1_249_990)}]}`)],
  'the most keys': [bytes('route', `{${'"":"",'.repeat(1_249_990)}"":0}`)],
  '8 MiB of [0,0,...]': [bytes('route', `{"grid":[0${',0'.repeat(4 * MiB - 8)}]}`)],
  'slow uploads': [8, 1.9, 0.1].map((size) =>
    bytes('walk', ' '.repeat(size * MiB)).subarray(0, -1),
  ),
  'slow readers of huge replies': [63, 1].map((count) =>
    bytes('simulate/batch', { ...emptyFloor(1024), cases: times(count, () => ({})) }),
  ),
  'errors with many cells': [bytes('trace/batch', { cases: times(5000, () => ({ grid: full })) })],
  'a large tree and a large reply together': [
    bytes('simulate/batch', {
      ...emptyFloor(1024),
      end: times(1_249_000, () => ''),
      cases: times(63, () => ({})),
    }),
  ],
};
floods['all of those at once'] = [
  ...Object.values(floods).flat(),
  bytes('route/batch', heavyBatch()),
];

it('stays under 512 MiB whatever 1,000 connections send, and falls back', async (t) => {
  const api = await new Client().start();
  const { pid } = api.server;
  for (const [name, requests] of Object.entries(floods)) {
    const sockets = await connectMany(api.port, 1000);
    let peak = 0;
    // Arrivals are spread out, so that some get through and are not all refused together.
    for (const [index, socket] of sockets.entries()) {
      socket.pause().write(requests[index % requests.length]);
      if (index % 2 === 0) await sleep(index < 200 ? 20 : 2);
      peak = Math.max(peak, memoryMiB(pid));
    }
    await sleep(2000);
    assert.equal((await api.get('/healthz')).status, 200);
    sockets.forEach((socket) => socket.destroy());
    await until('memory falls back', () => memoryMiB(pid) < 8);
    t.diagnostic(`${name}: ${round(peak)}, then ${round(memoryMiB(pid))}`);
  }
  t.diagnostic(`peak of all ${round(memoryMiB(pid, 'VmHWM'))}`);
  assert.ok(memoryMiB(pid, 'VmHWM') < 512);
  await api.stop();
});

it('is no larger after two million mixed requests', async (t) => {
  const api = await new Client().start();
  const mix = [
    { path: '/v1/trace', body: { grid: winding.grid, poses: true } },
    { path: '/v1/trace', body: '{"grid":' },
    { path: '/v1/trace/verify', body: { grid: line.grid, answer: '1 1\n>\nA' } },
    { path: '/v1/route', body: factory },
    { path: '/v1/simulate', body: emptyFloor(200) },
    { path: '/v1/walk/batch', body: { size: 5, cases: [{ moves: 'RD' }, {}] } },
    { path: '/v1/shuffle/generate' },
    { path: '/healthz' },
    { path: '/nowhere' },
  ];
  async function sizeAfter(count) {
    for (let sent = 0, rounds = 0; sent < count; rounds++) {
      const load = await wrk(api.port, mix, { seconds: 3 });
      assert.ok(load.broken === 0 && rounds < 100);
      sent += load.requests;
    }
    await sleep(5000);
    return memoryMiB(api.server.pid);
  }
  const [warm, after] = [await sizeAfter(100_000), await sizeAfter(2_000_000)];
  t.diagnostic(`warm ${round(warm)}, after ${round(after)}`);
  assert.ok(after < 8 && after < warm + 0.25); // a leak of one byte a request would be 2 MiB
  await api.stop();
});
