import type { VNode } from 'preact';
import { LANGUAGES } from '../../shared/words/languages.ts';
import { useApp, useSettings } from '../app.ts';
import { Button, Choice, Slider, Toggle } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { t } from '../ui/words.ts';
import { KeysPage } from './keys-page.tsx';

const VOLUME = { min: 0, max: 1, step: 0.05 };
const SPEED = { min: 0.5, max: 2, step: 0.25 };

export function SettingsPage(): VNode {
  const { screens, effects, keyFor, toggleFullScreen } = useApp();
  const setting = useSettings();
  const languages = Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name, tag] as const);
  const movements = [
    [true, t('Gliding')],
    [false, t('Cell by cell')],
  ] as const;
  const motions = [
    ['system', t('System')],
    ['on', t('On')],
    ['off', t('Off')],
  ] as const;

  function tryEffectsVolume(volume: number): void {
    setting('effectsVolume').onChange(volume);
    effects.play('Heart');
  }

  return (
    <Page title={t('Settings')} class="settings">
      <div class="card">
        <h2>{t('Sound')}</h2>
        <Toggle label={t('Music')} {...setting('musicOn')} />
        <Slider label={t('Music volume')} {...VOLUME} {...setting('musicVolume')} />
        <Toggle label={t('Effects')} {...setting('effectsOn')} />
        <Slider label={t('Effects volume')} {...VOLUME} {...setting('effectsVolume')} onChange={tryEffectsVolume} />
      </div>
      <div class="card">
        <h2>{t('Play // a heading in Settings')}</h2>
        <Slider label={t('Cave speed')} {...SPEED} {...setting('speed')} />
        <Choice label={t('Movement')} options={movements} {...setting('glide')} />
        <Choice label={t('Reduced motion')} options={motions} {...setting('reducedMotion')} />
        <Toggle label={t('Each cave in its own colours')} {...setting('caveColours')} />
        <Toggle label={t('Always show the author’s hint')} {...setting('alwaysShowLine')} />
      </div>
      <div class="card">
        <h2>{t('Language, window and keys')}</h2>
        <Choice label={t('Language')} options={[['system', t('System')], ...languages]} {...setting('language')} />
        <div class="buttons">
          <Button onClick={toggleFullScreen}>
            {t('Full screen')}
            <kbd>{keyFor('fullScreen')}</kbd>
          </Button>
          <Button label={t('Change keys')} onClick={() => screens.open(<KeysPage />)} />
        </div>
      </div>
      <div class="card">
        <h2>{t('Bubble Breaker')}</h2>
        <Toggle label={t('Pop with one click')} {...setting('popWithOneClick')} />
        <Toggle label={t('A shape on each colour')} {...setting('bubbleShapes')} />
      </div>
    </Page>
  );
}
