import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { it } from 'node:test';
import { withService } from '../support/client.js';
import { codeBlocks, consoleExamples } from '../support/manual.js';
import { environment, program, root, run, temporaryFolder } from '../support/program.js';
import { judgeText, line } from '../support/samples.js';

const pages = [
  'README.md',
  ...readdirSync(`${root}/docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

withService('the manual', [], (api) => {
  const local = (text) => text.replaceAll('localhost:8080', `127.0.0.1:${api.port}`);
  const env = { ...environment, PATH: `${dirname(program)}:${process.env.PATH}` };
  const shell = (script, cwd) =>
    spawnSync('sh', ['-c', `exec 2>&1\n${local(script)}`], { cwd, env, encoding: 'utf8' }).stdout;

  for (const page of [
    'README.md',
    'docs/api.md',
    'docs/command-line.md',
    'docs/testing-your-solution.md',
  ]) {
    it(`prints what ${page} shows`, () => {
      const cwd = temporaryFolder();
      const examples = consoleExamples(page);
      assert.ok(examples.length > 0);
      for (const { script, output } of examples) assert.equal(shell(script, cwd), output, script);
    });
  }

  it('has a fetch example that works', async () => {
    const code = `${local(codeBlocks('docs/api.md', 'js')[0])}\nexport default reply;`;
    assert.deepEqual(
      (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default,
      line.answer,
    );
  });

  const [hunt, grade] = codeBlocks('docs/testing-your-solution.md', 'sh');

  it('has a loop that finds a small failing map, and passes a right program', () => {
    const cwd = temporaryFolder();
    const submit = (body) =>
      writeFileSync(`${cwd}/solution`, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    submit('gridbot trace | tr LR RL');
    assert.match(shell(hunt, cwd), /out_of_bounds|off_trail/);
    assert.match(run(['trace', `${cwd}/map.txt`]).stdout, /\nA[LR]A\n$/);
    submit(`tee input | gridbot trace; head -n 1 input | awk '$1 != $2 { print "not square" }'`);
    assert.match(shell(hunt, cwd), /not square/);
    submit('gridbot trace');
    assert.equal(shell(hunt, cwd), 'No failing map found.\n');
  });

  it('has a recipe that grades a folder in one call', () => {
    const cwd = temporaryFolder();
    mkdirSync(`${cwd}/answers`);
    writeFileSync(
      `${cwd}/map.txt`,
      judgeText(line.grid).replaceAll('#', '1 ').replaceAll('\n', '\r\n'),
    );
    const answers = {
      'a b': '1 7\r\n<\r\nAAA',
      c: '1 1\n>\nAA\n',
      d: '',
      e: Buffer.from(line.printed, 'utf16le'),
    };
    for (const [name, text] of Object.entries(answers))
      writeFileSync(`${cwd}/answers/${name}.txt`, text);
    const grades = shell(grade, cwd)
      .trim()
      .split('\n')
      .map((row) => row.split('\t').slice(0, 2).join(': '));
    assert.deepEqual(grades, [
      'answers/a b.txt: accepted',
      'answers/c.txt: incomplete',
      'answers/d.txt: malformed',
      'answers/e.txt: malformed',
    ]);
  });

  it('links only to files that exist', () => {
    for (const page of pages) {
      for (const [, target] of readFileSync(`${root}/${page}`, 'utf8').matchAll(
        /\]\(([^)#:]+)[)#]/g,
      )) {
        assert.ok(existsSync(resolve(root, dirname(page), target)), `${page}: ${target}`);
      }
    }
  });

  it('describes every flag of serve', () => {
    for (const page of ['docs/operations.md', 'docs/gridbot.1']) {
      const text = readFileSync(`${root}/${page}`, 'utf8').replaceAll('\\-', '-');
      for (const flag of run(['serve', '--help']).stdout.match(/--[a-z-]+/g)) {
        assert.ok(text.includes(flag), `${page}: ${flag}`);
      }
    }
  });
});
