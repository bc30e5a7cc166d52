import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../support/client.js';
import { times } from '../support/floors.js';
import { cpuSeconds, launch, program, serve, temporaryFolder, until } from '../support/program.js';
import { heavyBatch, winding } from '../support/samples.js';
import { connect, head, posting } from '../support/socket.js';
import { stopUnderLoad } from '../support/stopping.js';
import { wrk } from '../support/wrk.js';

async function secondsFor(promise) {
  const start = performance.now();
  await promise;
  return (performance.now() - start) / 1000;
}

it('answers small requests within 10 ms at p99 while large ones fill every worker', async (t) => {
  const api = await new Client().start();
  const { cases, ...route } = JSON.parse(heavyBatch());
  const large = [
    { path: '/v1/route/batch', body: { ...route, cases: cases.slice(0, 32) } },
    { path: '/v1/route', body: route },
  ];
  const background = wrk(api.port, large, { seconds: 14, connections: 16 });
  await until('the workers are full', async () => (await api.metric('queue_depth')) > 0);
  for (const request of [
    { path: '/healthz' },
    { path: '/v1/trace', body: { grid: winding.grid } },
  ]) {
    const { p50, p99, refused, broken } = await wrk(api.port, [request], {
      seconds: 5,
      connections: 8,
    });
    t.diagnostic(`${request.path}: p50 ${p50} µs, p99 ${p99} µs`);
    assert.ok(p99 < 10_000 && refused + broken === 0);
    assert.ok((await api.metric('queue_depth')) > 0);
  }
  assert.equal((await background).refused, 0);
  await api.stop();
});

it('spends little on a batch whose client has gone', async (t) => {
  const api = await new Client().start();
  const body = { ...JSON.parse(heavyBatch()), max_step: 1024 };
  await api.answer('route/batch', body);
  const whole = cpuSeconds(api.server.pid);
  (await connect(api.port)).end(posting('route/batch', body)).destroySoon();
  await until('it is dropped', async () => (await api.metric('abandoned_jobs_total')) === 1);
  const part = cpuSeconds(api.server.pid) - whole;
  t.diagnostic(`${part.toFixed(2)} s of ${whole.toFixed(2)} s`);
  assert.ok(part < 0.7 && part < whole);
  await api.stop();
});

it('does not spin when it is out of descriptors', async () => {
  const server = await launch(['prlimit', '--nofile=64', program, 'serve', '--port', '0']);
  const sockets = await Promise.all(times(200, () => connect(server.port)));
  const before = cpuSeconds(server.pid);
  await sleep(2000);
  assert.ok(cpuSeconds(server.pid) - before < 0.1);
  sockets.forEach((socket) => socket.destroy());
  assert.equal(await server.stop(), 0);
});

it('does not spin on a chunk header that overflows the buffer', async () => {
  const server = await serve();
  const socket = await connect(server.port);
  await socket.send(
    `${head('POST /v1/walk', 'Transfer-Encoding: chunked')}1;${'e'.repeat(30_000)}`,
  );
  const before = cpuSeconds(server.pid);
  await sleep(2000);
  assert.ok(cpuSeconds(server.pid) - before < 0.2);
  socket.destroy();
  assert.equal(await server.stop(), 0);
});

it('stops even when nothing reads its log', async () => {
  const script = 'mkfifo "$1/log"; exec "$0" serve --port 0 --access-log 1<>"$1/log"';
  const server = await launch(['sh', '-c', script, program, temporaryFolder()]);
  await (await connect(server.port)).send(head('GET /healthz').repeat(2000));
  await sleep(1000);
  assert.equal(await server.stop(), 0);
});

it('keeps its deadlines: 10 s for a request, 75 s idle and 20 s to stop', async () => {
  const [server, patient] = [await serve(), await serve(['--timeout', '600'])];
  const [silent, idle] = [await connect(server.port), await connect(server.port)];
  await idle.send(head('GET /healthz'));
  await (await connect(patient.port)).send(head('POST /v1/walk', 'Content-Length: 9'));
  const waits = await Promise.all([silent.ended, idle.ended, patient.stop()].map(secondsFor));
  assert.deepEqual(waits.map(Math.round), [10, 75, 20]);
  assert.deepEqual([await patient.exited, await server.stop()], [0, 0]);
});

it('stops 200 times under load, with no abort and no request cut short', async () => {
  for (let round = 0; round < 200; round++) await stopUnderLoad(round);
});
