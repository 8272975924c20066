import { indexFile } from '../../../electron/library/pack-summary.ts';
import { OpenPacks } from '../../../renderer/caves/levels/open-packs.ts';

/** The index and the opener that the page would have for these whole packs. */
export async function libraryOf(...packs) {
  const entryOf = async ({ levels, ...rest }) => {
    const { summary } = await indexFile('a.xml', new Uint8Array(), { ...rest, levels });
    return { ...summary, ...rest, revision: '1' };
  };
  const calls = [];
  const call = async (_, id) => calls.push(id) && { levels: packs.find((pack) => pack.id === id).levels };
  return {
    packs: { value: await Promise.all(packs.map(entryOf)) },
    openPacks: new OpenPacks({ call }, () => {}),
    calls,
  };
}
