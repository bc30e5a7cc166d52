// The textbook trace behind Fastify, with compiled reply schemas and no validation.
import Fastify from 'fastify';

const names = ['north', 'east', 'south', 'west'];
const down = [-1, 0, 1, 0];
const right = [0, 1, 0, -1];
const letters = Buffer.alloc(336);

function marked(grid, row, col) {
  if (row < 0 || row >= grid.length || col < 0 || col >= grid[row].length) return 0;
  return grid[row].charCodeAt(col) === 35 ? 1 : 0;
}

const leads = (grid, row, col, way) => marked(grid, row + down[way], col + right[way]);

function findStart(grid) {
  for (let row = 0; row < grid.length; row++) {
    const line = grid[row];
    for (let col = 0; col < line.length; col++) {
      if (line.charCodeAt(col) !== 35) continue;
      const north = marked(grid, row - 1, col);
      const east = marked(grid, row, col + 1);
      const south = marked(grid, row + 1, col);
      const west = marked(grid, row, col - 1);
      if (north + east + south + west === 1) return [row, col, east + 2 * south + 3 * west];
    }
  }
  throw new Error('the trail has no end');
}

function trace({ grid }) {
  let [row, col, way] = findStart(grid);
  const start = { row: row + 1, col: col + 1, orientation: names[way] };
  let count = 0;
  for (;;) {
    letters[count++] = 65;
    row += 2 * down[way];
    col += 2 * right[way];
    if (leads(grid, row, col, way)) continue;
    const turn = leads(grid, row, col, (way + 1) & 3) ? 1 : 3;
    if (turn === 3 && !leads(grid, row, col, (way + 3) & 3)) break;
    letters[count++] = turn === 1 ? 82 : 76;
    way = (way + turn) & 3;
  }
  const end = { row: row + 1, col: col + 1, orientation: names[way] };
  return { start, commands: letters.latin1Slice(0, count), count, end };
}

const object = (properties) => ({ type: 'object', properties });
const [integer, string] = [{ type: 'integer' }, { type: 'string' }];
const pose = object({ row: integer, col: integer, orientation: string });
const answer = object({ start: pose, commands: string, count: integer, end: pose });

const app = Fastify({
  bodyLimit: 8 << 20,
  onProtoPoisoning: 'ignore',
  onConstructorPoisoning: 'ignore',
});
app.post('/v1/trace', { schema: { response: { 200: answer } } }, (request, reply) => {
  reply.send(trace(request.body));
});
app.post(
  '/v1/trace/batch',
  { schema: { response: { 200: object({ results: { type: 'array', items: answer } }) } } },
  (request, reply) => {
    reply.send({ results: request.body.cases.map(trace) });
  },
);
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
