import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyCheckout, shell } from '../support/checkout.ts';
import { startCommand } from '../support/command.ts';
import { freshFolders, writeFiles } from '../support/folders.ts';
import { post } from './fixtures.ts';

test('a build in which only a parser has changed serves no parse of the build before', async (context) => {
  const { root, assets, userData } = freshFolders(context);
  const checkout = join(root, 'checkout');
  await copyCheckout(checkout);
  writeFiles(assets, { 'levels/a.bd': '[BDCFF]\n[game]\n[cave]\nSize=4 3\n[map]\nPdX\n[/map]\n[/cave]\n[/game]' });
  async function themeOfSet() {
    const args = [join(checkout, 'dist/cli.cjs'), '--browser', '--assets', assets, '--user-data', userData];
    const host = startCommand(context, args, { executable: process.execPath });
    const { library } = await post(await host.url(), 'start', null);
    await post(await host.url(), 'quit', null);
    await host.status;
    return library.packs[0].theme;
  }
  expect(await themeOfSet()).toBe('Geode');
  const parser = join(checkout, 'shared/caves/delve/set.ts');
  writeFileSync(parser, readFileSync(parser, 'utf8').replace("'Geode'", "'Abyss'"));
  await shell('npm run build', checkout);
  expect(await themeOfSet()).toBe('Abyss');
});
