import { Fragment, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { RequiredTexture } from '../../shared/asset-names.ts';
import type { FolderName, Problem } from '../../shared/library.ts';
import { useApp } from '../app.ts';
import { TextureIcon } from '../menus/texture-icon.tsx';
import { problemPlace } from '../state/problems.ts';
import { Button } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { say, t } from '../ui/words.ts';
import { Tab } from './tab.tsx';

/** Where the three folders are, and what is in them. */
export function FoldersTab(): VNode {
  const { library, screens, start, openFolder } = useApp();
  const { packs, themes, tracks } = library.value;
  const counts = { levels: packs.reduce((sum, pack) => sum + pack.count, 0), packs: packs.length };
  const contents = {
    levels: t(
      '{levels, plural, one {# level} other {# levels}} in {packs, plural, one {# pack} other {# packs}}.',
      counts,
    ),
    textures: t('{count, plural, one {# theme} other {# themes}}.', { count: themes.length }),
    sounds: t('{count, plural, =0 {No music of yours yet.} one {# track.} other {# tracks.}}', {
      count: tracks.length,
    }),
  };
  const folder = (name: FolderName, icon: RequiredTexture, text: string): VNode => (
    <div class="card folder">
      <TextureIcon name={icon} />
      <div>
        <h2>{name}</h2>
        <p>{text}</p>
        <small>{contents[name]}</small>
      </div>
      <Button
        label={t('Open folder')}
        aria-label={t('Open folder {name}', { name })}
        data-single-click
        onClick={() => openFolder(name)}
      />
    </div>
  );
  return (
    <Tab class="files">
      {folder('levels', 'Exit', t('Every level file is a pack.'))}
      {folder('textures', 'Player', t('A picture changes the block that it is named after. A subfolder is a theme.'))}
      {folder('sounds', 'Balloon', t('Songs are your music. A short sound changes the effect that it is named after.'))}
      <div class="where">
        <p class="muted">
          {t('Drop files, folders or ZIPs on this window, or into the folders here:')}
          <span class="path">{start.home}</span>
        </p>
        <small>{`Heartbreaker ${start.version}`}</small>
        <Button onClick={() => screens.open(<ProblemsPage />)}>
          {t('Problems')}
          <ProblemCount />
        </Button>
      </div>
    </Tab>
  );
}

export function ProblemCount(): VNode | null {
  const problems = useApp().problems.all.value.length;
  const label = t('{problems, plural, one {# problem} other {# problems}}', { problems });
  return problems > 0 ? (
    <span class="badge" role="img" aria-label={label}>
      {problems}
    </span>
  ) : null;
}

function ProblemsPage(): VNode {
  const { problems, notices } = useApp();
  // They would cover the list, and say the same.
  useLayoutEffect(() => notices.clear(), []);
  // Each item takes the focus, so that the arrows and the gamepad scroll the list.
  return (
    <Page title={t('Problems')}>
      <ul class="problems">
        {problems.all.value.map((problem) => (
          <Fragment key={problemPlace(problem) + problem.cause.code}>
            <ProblemCard problem={problem} />
            {problem.details?.map(({ line, message }) => (
              <li key={line} class="detail" tabIndex={0}>
                <small>{t('Line {line}', { line })}</small>
                {say(message)}
              </li>
            ))}
          </Fragment>
        ))}
        {problems.all.value.length === 0 && <li class="card">{t('None. All your files work.')}</li>}
      </ul>
    </Page>
  );
}

function ProblemCard({ problem }: { problem: Problem }): VNode {
  const remedy = useApp().notices.remedyFor?.(problem);
  return (
    <li class="card" tabIndex={remedy ? undefined : 0}>
      <strong>{problemPlace(problem)}</strong>
      <p>{say(problem.cause)}</p>
      <small>{say(problem.instead)}</small>
      {remedy && <Button label={remedy.label} onClick={remedy.act} />}
    </li>
  );
}
