import { expect, test } from 'vitest';
import { formatWire, parseWire } from '../../shared/wire.ts';

test('bytes cross the wire at any depth, Node buffers too', () => {
  const sent = { list: [Buffer.from([0, 255]), null], file: { name: '$bytes', bytes: new Uint8Array() } };
  const text = formatWire(sent, (bytes) => Buffer.from(bytes).toString('base64'));
  expect(parseWire(text, (base64) => new Uint8Array(Buffer.from(base64, 'base64')))).toEqual({
    ...sent,
    list: [Uint8Array.of(0, 255), null],
  });
});
