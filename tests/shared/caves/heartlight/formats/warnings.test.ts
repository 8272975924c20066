import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parsePack } from '../../../../../shared/caves/heartlight/formats/pack.ts';
import { levelFixture, worded } from '../../../../support/levels.ts';

const parse = (name, content = readFileSync(levelFixture(name))) => worded(parsePack(name, Buffer.from(content)));
const saying = (line, words) => [{ line, message: expect.stringContaining(words) }];
const ROW = '<row data="*!"/>';

test.for([
  ['stray-byte.xml', 6, 'save the file as UTF-8'],
  ['windows-1250.hl', 1, 'save the file as UTF-8'],
  ['misspelt-attribute.xml', 2, 'Level 1 "One": the attribute "Rule" is ignored: it should probably be "Rules".'],
])('%s plays, with a warning', ([name, line, words]) => {
  expect(parse(name)).toMatchObject({ levels: [{}], problems: [], warnings: saying(line, words) });
});

test.for([
  [`<level Autor="Me">${ROW}</level>`, '"Author"'],
  [`<level Nmae="One">${ROW}</level>`, '"Name"'],
  [`<level Mode="Classic">${ROW}</level>`, '"Rules"'],
  [`<levelInfo Rules="classic"><level>${ROW}</level></levelInfo>`, 'on each <level>'],
  [`<levelInfo Them="ice"><level>${ROW}</level></levelInfo>`, '"Theme"'],
  [`<levelInfo><level>${ROW}</levelInfo>`, 'no "</level>" closes it'],
  [`<level>${ROW}<level>${ROW}</level>`, 'Level 1: no "</level>" closes it'],
  ['level-rule: dash\n{\n*!\n}', '"level-rules:"'],
  ['rules: dash\n{\n*!\n}', '"level-rules:"'],
  ['level name: One\n{\n*!\n}', '"level-name:"'],
])('%j is warned of', ([text, words]) => {
  expect(parse('a', text)).toMatchObject({ problems: [], warnings: saying(1, words) });
});

test.for([
  `<levelInfo xmlns="urn:x"><level Name="One" Game="Mine" Time="9" Music="a.mp3">${ROW}</level></levelInfo>`,
  'Rules: collect every heart\nNote: my first\n{\n*!\n}',
])('%j is not', (text) => {
  expect(parse('a', text)).toMatchObject({ levels: [{}], problems: [], warnings: [] });
});

test('<level> for </level> is named, and makes no level of its own', () => {
  const mistake = 'Level 1 "One": the "<level>" at its end should be "</level>".';
  expect(parse('missing-slash.xml')).toMatchObject({ levels: [{}], problems: saying(4, mistake), warnings: [] });
  for (const after of [`\n<level>${ROW}</level>`, `<!-- next --><level>${ROW}<level>`]) {
    const { levels, problems } = parse('a', `<level Name="One">${ROW}<level>${after}`);
    expect([levels.map(({ number }) => number), problems[0].message]).toEqual([[1, 2], mistake]);
  }
});
