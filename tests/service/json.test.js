import assert from 'node:assert/strict';
import { it } from 'node:test';
import { withService } from '../support/client.js';

withService('JSON', [], (api) => {
  it('refuses what cJSON would silently misread', async () => {
    for (const body of [
      '{"size":5,"moves":"R"}garbage',
      '{"size":5,"moves":"R"}{}',
      '{"size":5,"moves":"R"}\0',
      '{"size":5,"moves":"R\\u0000D"}',
      '{"size":5,"moves\\u0000x":"R"}',
      '{"size":5,"moves":"R\\uZZZZD"}',
      '{"size":5,"moves":"R\0D"}',
      '{"size":5,"moves":"R\nD"}',
      '{"size":5,\x01"moves":"R"}',
      '{"size":012,"moves":"R"}',
      '{"size":5.,"moves":"R"}',
      '{"size":-.5,"moves":"R"}',
    ]) {
      await api.refuses('walk', body, 'malformed_json');
    }
  });

  it('refuses bytes that are not UTF-8, and never repeats them', async () => {
    for (const bytes of [
      '\xff',
      '\xc0\x80',
      '\xed\xa0\x80',
      '\xf4\x90\x80\x80',
      '\xe2\x82',
      '\x80',
    ]) {
      const body = Buffer.from(`{"size":5,"moves${bytes}":"R"}`, 'latin1');
      await api.refuses('walk', body, 'malformed_json', { detail: /UTF-8/ });
    }
  });

  it('refuses broken syntax with its line', async () => {
    for (const rest of [
      '}',
      "'moves':''}",
      '"moves":"R',
      '"moves":"\\',
      '"moves":"\\ud800"}',
      '\u00a0}',
    ]) {
      await api.refuses('walk', `{"size":5,\r\n${rest}`, 'malformed_json', { line: 2 });
    }
  });

  it('takes a byte order mark, blank space, escapes and exponents', async () => {
    const body = '\ufeff\r\n\t {"size":0.5e1,"mo\\u0076es":"R\\tD\\n"} \r\n';
    assert.deepEqual((await api.answer('walk', body)).end, { row: 2, col: 2 });
  });

  it('refuses a field by name', async () => {
    for (const [body, pointer, detail] of [
      ['{"size":5,"size":6,"moves":""}', '/size', /twice/],
      ['{"size":null,"size":6,"moves":""}', '/size', /twice/],
      ['{"Size":5,"moves":""}', '/Size', /"Size".*size/],
      ['{"a/b~":5}', '/a~1b~0', /a\/b~/],
      [`{"${'é'.repeat(5000)}":5}`, undefined, /^.{0,150}$/],
      ['{"moves":""}', '/size', /missing/],
      ['{"size":"5","moves":""}', '/size', /"5".*whole number/],
      ['{"size":2.5,"moves":""}', '/size', /2\.5/],
      ['{"size":3.0000000000000004,"moves":""}', '/size', /3\.0+4/],
      ['{"size":1e999,"moves":""}', '/size', /whole number/],
      ['{"size":5,"moves":["R"]}', '/moves', /an array/],
    ]) {
      await api.refuses('walk', body, 'invalid_field', { pointer, detail });
    }
    await api.refuses('walk', '{"size":4294967301,"moves":""}', 'size_out_of_range', {
      detail: /4294967301/,
    });
    await api.refuses('walk?size=5', { size: 5, moves: '' }, 'invalid_field', { detail: /"size"/ });
  });

  it('limits nesting and values, to the value', async () => {
    const nested = (depth) => `{"x":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
    await api.refuses('walk', nested(16), 'invalid_field');
    await api.refuses('walk', nested(17), 'limit_exceeded');
    const values = (count) => `{"x":[true,false,null,""${',0'.repeat(count - 6)}]}`;
    await api.refuses('walk', values(1_250_000), 'invalid_field');
    await api.refuses('walk', values(1_250_001), 'limit_exceeded');
    await api.refuses('walk', `${values(1_250_001)}::::`, 'limit_exceeded');
  });

  it('speaks only JSON where there is no judge text', async () => {
    for (const operation of ['simulate', 'trace/verify', 'walk/batch']) {
      for (const body of ['', '5\nR\n', '[]']) await api.refuses(operation, body, 'malformed_json');
    }
  });
});
