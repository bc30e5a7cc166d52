import assert from 'node:assert/strict';
import http from 'node:http';
import { request } from './client.js';
import { times } from './floors.js';
import { serve, until } from './program.js';
import { emptyFloor } from './samples.js';

// Each client asks again and again on one connection, until a reply tells it to close.
export async function stopUnderLoad(round) {
  const server = await serve();
  const answers = times(16, () => 0);
  const clients = answers.map(async (_, index) => {
    const client = { port: server.port, agent: new http.Agent({ keepAlive: true }) };
    const side = index % 4 === 0 ? 300 : 5;
    for (let open = true; open; answers[index]++) {
      const { json, headers } = await request(client, 'POST', '/v1/simulate', emptyFloor(side));
      assert.equal(json.trail.length, side);
      open = headers.connection !== 'close';
    }
  });
  await until('all are busy', () => Math.min(...answers) > round % 7);
  const [code] = await Promise.all([server.stop(), ...clients]);
  assert.equal(code, 0, server.stderr);
}
