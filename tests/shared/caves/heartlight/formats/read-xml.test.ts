import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readXml } from '../../../../../shared/caves/heartlight/formats/read-xml.ts';

const SIZE = 100_000;
/** One pass, the allowance for going back over damage, and some slack. Quadratic cases take fifty times this. */
const MOST_READS = 4_000_000 + 10 * SIZE;

/** The tokenizer looks at every character through `charCodeAt`, so this measures its work without a clock. */
function readsFor(unit: string, ending = '') {
  const text = `<levelInfo>${unit.repeat(SIZE / unit.length)}${ending}`;
  const real = String.prototype.charCodeAt;
  let reads = 0;
  String.prototype.charCodeAt = function (index) {
    if (++reads > MOST_READS) throw new Error('The reader keeps going over the same text.');
    return real.call(this, index);
  };
  try {
    readXml(text);
  } finally {
    String.prototype.charCodeAt = real;
  }
  return reads;
}

test.for(['<$ </levelinfo', '<level </a b', '<level><![CDATA[', '<level><![CDATA[<level>', '<a b=</levelinfo'])(
  '%j over and over takes bounded work',
  (unit) => {
    for (const ending of ['', ']]>']) expect(readsFor(unit, ending)).toBeGreaterThan(SIZE / 100);
  },
);

test('so does any other repeated debris', () => {
  const piece = fc.constantFrom(
    ...'<level>|<level |</levelinfo|<row |<$ |</a|<!|<?|<![CDATA[|a=|"|\'|&#0| |>'.split('|'),
  );
  const unit = fc.array(piece, { minLength: 2, maxLength: 5 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(unit, fc.constantFrom('', '>', '"<$>'), (text, ending) => readsFor(text, ending) <= MOST_READS),
    { seed: 3, numRuns: 60 },
  );
});

test('what the reader gives up on is kept whole', () => {
  const body = '<level><![CDATA['.repeat(5000);
  const { levels } = readXml(`<levelInfo>${body}`);
  expect(levels.length).toBeLessThan(5000);
  expect(levels.map(({ source }) => source).join('')).toBe(body);
});
