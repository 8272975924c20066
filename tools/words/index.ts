// Lists what each catalogue lacks, no longer needs or has wrong.
import { LANGUAGES, loadLanguage } from '../../shared/words/languages.ts';
import { layOutBuiltIn } from '../support/built-in.ts';
import { allEnglish, faultsIn } from './faults.ts';

layOutBuiltIn();
const english = allEnglish();
for (const tag of Object.keys(LANGUAGES).filter((tag) => LANGUAGES[tag].load)) {
  const faults = faultsIn(await loadLanguage(tag), english);
  console.log(`shared/words/catalogues/${tag}.json: ${faults.length > 0 ? 'to mend' : 'complete'}`);
  for (const fault of faults) console.log(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
