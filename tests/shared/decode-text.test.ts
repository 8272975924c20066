import { expect, test } from 'vitest';
import { decodeText } from '../../shared/decode-text.ts';

const text = '<level Name="Żółw 💎" />';
const declaring = (label) => `<?xml version="1.0" encoding="${label}"?>`;

test.for([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('reads %s', ([, bytes]) => {
  expect(decodeText(bytes)).toEqual({ text });
});

test('reads UTF-16 with no mark if it starts with an XML declaration', () => {
  const xml = declaring('utf-16') + text;
  expect(decodeText(Buffer.from(xml, 'utf16le'))).toEqual({ text: xml });
  expect(decodeText(Buffer.from(xml, 'utf16le').swap16())).toEqual({ text: xml });
});

test.for([
  ['an undeclared code page as UTF-8', '', 'caf\xe9 au lait', 'caf\ufffd au lait'],
  ['Windows-1252', declaring('windows-1252'), '\x80\x96', '€–'],
  ['Latin-1, which Windows extends', declaring('ISO-8859-1'), '\x80\xe9', '€é'],
  ['Windows-1250', declaring('windows-1250'), '\xaf\xf3\xb3w', 'Żółw'],
  ['Windows-1250 that is also valid UTF-8', declaring('windows-1250'), 'P\xd3\xa3', 'PÓŁ'],
  ['Shift JIS', declaring('Shift_JIS'), '\x93\xb4', '洞'],
  ['a false claim of UTF-8', declaring('utf-8'), 'caf\xe9', 'caf\ufffd'],
  ['a false claim of UTF-16', declaring('utf-16'), 'caf\xc3\xa9', 'café'],
  ['an unknown code page', declaring('martian'), 'caf\xc3\xa9', 'café'],
])('reads %s', ([, declaration, bytes, expected]) => {
  expect(decodeText(Buffer.from(declaration + bytes, 'latin1')).text).toBe(declaration + expected);
});

test.for([
  ['a byte that is not UTF-8', '\xc5\xbb caf\xe9', 5],
  ['one after a byte order mark', '\xef\xbb\xbfcaf\xe9', 3],
  ['a replacement character that was saved as such', 'caf\xef\xbf\xbd', 3],
  ['a declared code page', `${declaring('windows-1250')}\xaf`, undefined],
])('where the text is garbled by %s', ([, bytes, garbledAt]) => {
  expect(decodeText(Buffer.from(bytes, 'latin1')).garbledAt).toBe(garbledAt);
});
