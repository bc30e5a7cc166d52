import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertHas, withService } from '../support/client.js';
import { times } from '../support/floors.js';
import { launch, program, until } from '../support/program.js';
import { emptyFloor, heavyBatch, line } from '../support/samples.js';
import { connect, head, posting } from '../support/socket.js';

const connectMany = (port, count) => Promise.all(times(count, () => connect(port)));
const health = head('GET /healthz');
const metricIs = (api, name, value) =>
  until(`${name} is ${value}`, async () => (await api.metric(name)) === value);

withService('one loop and one worker', ['--threads', '1', '--timeout', '60'], (api) => {
  // libmicrohttpd's own epoll loop stalls on exactly these.
  for (const count of [128, 256]) {
    it(`answers ${count} connections that are ready at once`, async () => {
      const sockets = await connectMany(api.port, count);
      await metricIs(api, 'connections', count + 1);
      process.kill(api.server.pid, 'SIGSTOP');
      await Promise.all(sockets.map((socket) => socket.send(health)));
      process.kill(api.server.pid, 'SIGCONT');
      for (const socket of sockets) assert.match(await socket.waitFor(/\}/), /"ok"/);
      sockets.forEach((socket) => socket.destroy());
    });
  }

  it('refuses when the queue is full, serves small requests, and drops abandoned work', async () => {
    const slow = { size: 9, moves: 'RD'.repeat(13_000), cases: times(10_000, () => ({})) };
    const sockets = await connectMany(api.port, 150);
    await Promise.all(sockets.map((socket) => socket.send(posting('walk/batch', slow))));
    await until('one is refused', () =>
      sockets.some(({ received }) => /^\S+ 503.*\}/s.test(received)),
    );
    const refusal = sockets.find(({ received }) => /^\S+ 503.*\}/s.test(received)).received;
    assert.match(refusal, /Retry-After: 1\r.*"overloaded"/s);
    assert.deepEqual(await api.answer('trace', { grid: line.grid }), line.answer);
    assert.ok((await api.metric('queue_depth')) > 100);

    sockets.forEach((socket) => socket.destroy());
    await metricIs(api, 'connections', 1);
    assert.ok((await api.metric('abandoned_jobs_total')) > 100);
    assert.equal(await api.metric('held_bytes'), 0);
  });

  it('stops between cases for a client that has gone', async () => {
    const before = await api.metric('abandoned_jobs_total');
    const socket = await connect(api.port);
    await socket.send(posting('route/batch', heavyBatch()));
    await until('results are piling up', async () => (await api.metric('held_bytes')) > 1_200_000);
    socket.destroy();
    await metricIs(api, 'abandoned_jobs_total', before + 1);
  });

  it('still answers a client that has only finished sending', async () => {
    const socket = await connect(api.port, { allowHalfOpen: true });
    socket.end(
      posting('walk/batch', { size: 9, moves: 'R'.repeat(50_000), cases: times(2000, () => ({})) }),
    );
    assert.match(await socket.ended, /HTTP\/1.1 200.*\]\}\n$/s);
  });
});

withService('many clients at once', [], (api) => {
  it('never see each other in replies of the same size', async () => {
    const sockets = await connectMany(api.port, 8);
    const many = (index) => posting('walk', { size: 9, moves: 'R'.repeat(index) }).repeat(3000);
    const last = head('GET /healthz', 'Connection: close');
    sockets.forEach((socket, index) => socket.pause().write(many(index) + last));
    await sleep(300);
    for (const [index, socket] of sockets.entries()) {
      const columns = (await socket.resume().ended).match(/"col":\d/g);
      assert.deepEqual(
        columns,
        times(3000, () => `"col":${index + 1}`),
      );
    }
  });

  it('each get their own answer', async () => {
    const ask = async (side) => {
      for (let round = 0; round < 5; round++) {
        assert.equal((await api.answer('simulate', emptyFloor(side))).trail.length, side);
        assert.ok((await api.metric('connections')) > 0);
      }
    };
    await Promise.all(times(40, (i) => ask(1 + i * 10)));
  });
});

withService('--max-memory', ['--max-memory', '1M', '--timeout', '60'], (api) => {
  it('refuses large bodies and replies while it is full, but not small requests', async () => {
    const large = '5\nR'.padEnd(500_000);
    const holder = await connect(api.port);
    await holder.send(posting('walk', ' '.repeat(900_000)).slice(0, -1));
    await until('it is held', async () => (await api.metric('held_bytes')) >= 900_000);
    const refusal = await api.post('walk', large);
    assertHas({ ...refusal.json, ...refusal.headers }, { code: 'overloaded', 'retry-after': '1' });
    await api.refuses('simulate', emptyFloor(700), 'overloaded');
    assert.deepEqual(await api.answer('trace', { grid: line.grid }), line.answer);

    holder.resetAndDestroy();
    await metricIs(api, 'held_bytes', 0);
    assert.equal(await api.answer('walk', large), '1 2\n');
  });
});

withService('--timeout', ['--timeout', '1'], (api) => {
  async function drip(socket, text) {
    for (let i = 0; i < text.length && !socket.destroyed; i++) {
      socket.write(text[i]);
      await sleep(200);
    }
    assert.ok(socket.destroyed);
  }

  it('cuts silent and dripping clients, but not idle ones', async () => {
    const [silent, inLine, inHeaders, inBody, second, idle] = await connectMany(api.port, 6);
    await inHeaders.send('GET /healthz HTTP/1.1\r\n');
    await inBody.send(head('POST /v1/walk', 'Content-Length: 100'));
    await Promise.all([second.send(health), idle.send(health)]);
    await second.waitFor(/"ok"/);
    const endless = 'G'.repeat(40);
    await Promise.all([inLine, inHeaders, inBody, second].map((socket) => drip(socket, endless)));
    assert.equal(await silent.ended, '');
    assert.equal(await api.metric('timeouts_total'), 5);
    await idle.send(health);
    await idle.waitFor(/"ok".*"ok"/s);
    idle.destroy();
  });

  it('cuts a request begun at once after another, and no connection that is only idle', async () => {
    const chunked = `${head('POST /v1/walk', 'Transfer-Encoding: chunked')}1\r\n5\r\n0\r\n\r\n`;
    const [begun, ...idle] = await connectMany(api.port, 4);
    const earlier = [
      chunked,
      chunked + health,
      posting('walk', '5'.padEnd(50_000), 'X:  y ', 'Cookie: a=b'),
    ];
    await Promise.all(idle.map((socket, index) => socket.send(earlier[index])));
    await begun.send(`${health}POST /v1/wa`);
    await until('it is cut', () => begun.destroyed, 30);
    await sleep(1500);
    for (const socket of idle) {
      await socket.send(posting('walk', '5\nRRR'));
      await socket.waitFor(/1 4\n/);
      socket.destroy();
    }
  });

  it('cuts a client that does not take its reply', async () => {
    const socket = (await connect(api.port)).pause();
    await socket.send(
      posting('simulate/batch', { ...emptyFloor(1024), cases: times(30, () => ({})) }),
    );
    await until('the reply is held', async () => (await api.metric('held_bytes')) > 30e6);
    await metricIs(api, 'held_bytes', 0);
    assert.ok((await socket.resume().ended).length < 30e6);
  });

  it('keeps nothing of clients that vanish in mid-upload', async () => {
    for (const [index, socket] of (await connectMany(api.port, 20)).entries()) {
      await socket.send(posting('walk', ' '.repeat(200_000)).slice(0, index * 9_000 + 5));
      if (index % 2 === 0) socket.destroy();
      else socket.resetAndDestroy();
    }
    await metricIs(api, 'connections', 1);
    assert.equal(await api.metric('held_bytes'), 0);
  });
});

// More clients than there is room for: each is answered as an earlier one leaves.
for (const [name, command] of Object.entries({
  'at --max-connections': [program, 'serve', '--port', '0', '--max-connections', '20'],
  'out of descriptors': [
    'prlimit',
    '--nofile=32',
    program,
    'serve',
    '--port',
    '0',
    '--threads',
    '1',
  ],
})) {
  it(`makes new clients wait ${name}`, async () => {
    const server = await launch(command);
    const sockets = await connectMany(server.port, 60);
    await Promise.all(sockets.map((socket) => socket.send(health)));
    const answered = () => sockets.filter(({ received }) => received).length;
    await until('the first are answered', () => answered() >= 20);
    await sleep(300);
    assert.ok(answered() < 32);
    await Promise.all(sockets.map((socket) => socket.waitFor(/"ok"/).then(() => socket.destroy())));
    assert.equal(await server.stop(), 0, server.stderr);
  });
}
