// Contest solutions that are right until they are given a mistake to make.

const [DOWN, RIGHT] = [
  [-1, 0, 1, 0],
  [0, 1, 0, -1],
];

export function solveTrace(input, mistake) {
  const [size, ...grid] = input.trim().split('\n');
  let [height, width] = size.split(' ').map(Number);
  if (mistake === 'swapping height and width') [height, width] = [width, height];
  const lowest = mistake === 'letting a negative index wrap to the far edge' ? -Infinity : 0;
  const marked = (row, col) =>
    row >= lowest && col >= lowest && row < height && col < width && grid.at(row)?.at(col) === '#';
  const looks = (row, col, way, ahead) =>
    way in DOWN && marked(row + ahead * DOWN[way], col + ahead * RIGHT[way]);

  let [row, col, way] = grid
    .flatMap((text, r) =>
      [...text].map((_, c) => [r, c, ...[0, 1, 2, 3].filter((w) => looks(r, c, w, 1))]),
    )
    .find(([r, c, ...ways]) => marked(r, c) && ways.length === 1) ?? [0, 0, 0];
  let output = `${row + 1} ${col + 1}\n${'^>v<'[way]}\n`;
  if (mistake === 'making a needless first turn') {
    output = `${row + 1} ${col + 1}\n^\n${['', 'R', 'RR', 'L'][way]}`;
  }

  const [left, right] = mistake === 'swapping left and right' ? 'RL' : 'LR';
  const wrap = (heading) => (mistake === 'not wrapping the heading' ? heading : (heading + 4) % 4);
  const ahead = mistake === 'looking two cells ahead but not at the one between' ? 2 : 1;
  const seen = new Set();
  const isOpen = (to) =>
    looks(row, col, to, ahead) && !seen.has(`${row + 2 * DOWN[to]} ${col + 2 * RIGHT[to]}`);
  for (;;) {
    seen.add(`${row} ${col}`);
    const turn = [0, -1, 1].find((by) => isOpen(wrap(way + by)));
    if (turn === undefined) return output;
    way = wrap(way + turn);
    output += `${[left, '', right][turn + 1]}A`;
    [row, col] = [row + 2 * DOWN[way], col + 2 * RIGHT[way]];
  }
}

export function solveRoute(input, mistake) {
  const lines = input
    .trim()
    .split('\n')
    .map((text) => text.split(' ').map(Number));
  const grid = lines.slice(1, -2);
  const [start, goal] = lines.slice(-2).map(([r, c, way]) => [r - 1, c - 1, [1, 3, 2, 0][way - 1]]);
  const costs = new Map([[String(start), 0]]);
  const queue = [start];
  for (const [row, col, way] of queue) {
    const cost = costs.get(String([row, col, way]));
    const facesRight = way === goal[2] || mistake === "ignoring the goal's heading";
    if (row === goal[0] && col === goal[1] && facesRight) return cost;
    const visit = (state) => {
      if (costs.has(String(state))) return false;
      costs.set(String(state), cost + 1);
      return queue.push(state);
    };
    for (let step = 1; step <= 3; step++) {
      const to = [row + step * DOWN[way], col + step * RIGHT[way], way];
      if (grid[to[0]]?.[to[1]] !== 0) {
        if (mistake !== 'jumping walls') break;
      } else if (!visit(to) && mistake === 'stopping at a seen cell') {
        break;
      }
    }
    visit([row, col, (way + 1) % 4]);
    visit([row, col, (way + 3) % 4]);
  }
  return -1;
}
