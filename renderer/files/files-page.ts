import type { RequiredTexture } from '../../shared/asset-names.ts';
import type { FolderName } from '../../shared/library.ts';
import type { App } from '../app.ts';
import { problemPlace } from '../state/problems.ts';
import { button, h, setChildren } from '../ui/dom.ts';
import { keepingFocus } from '../ui/focus.ts';
import { Page } from '../ui/page.ts';
import { picture } from '../ui/picture.ts';
import { say, t } from '../ui/words.ts';

export function musicAdvice(app: App): string {
  const count = app.library.value.tracks.length;
  if (count === 0) return t('Make it yours: drop MP3s, pictures or levels on this window.');
  return t('{count, plural, one {# track} other {# tracks}} of your music, shuffled. {key} plays the next.', {
    count,
    key: app.keyFor('nextTrack'),
  });
}

/** Where the three folders are, and what is in them. */
export class FilesPage extends Page {
  constructor(app: App) {
    super(app, t('Your files'), 'files');
    const [levels, textures, music] = [h('small'), h('small'), h('small')];
    const problems = button('', () => app.screens.open(new ProblemsPage(app)));
    const folder = (name: FolderName, icon: RequiredTexture, text: string, detail: HTMLElement): HTMLElement =>
      h(
        'div',
        { class: 'card folder' },
        picture(app, icon, this.lifetime),
        h('div', {}, h('h2', {}, name), h('p', {}, text), detail),
        button(t('Open folder'), () => app.openFolder(name), {
          'aria-label': t('Open folder {name}', { name }),
          'data-single-click': true,
        }),
      );
    this.body.append(
      folder('levels', 'Exit', t('Every level file is a pack.'), levels),
      folder('textures', 'Player', t('Replace a PNG to change a block. A subfolder is a theme.'), textures),
      folder('sounds', 'Balloon', t('MP3s are your music; WAVs replace the effects.'), music),
      h(
        'div',
        { class: 'where' },
        h(
          'p',
          { class: 'muted' },
          t('Drop files, folders or ZIPs on this window, or into the folders here:'),
          h('span', { class: 'path' }, app.start.home),
        ),
        button(t('Put back'), () => void this.openOnce(async () => new (await import('./kept-page.ts')).KeptPage(app))),
        problems,
      ),
    );
    app.library.follow(({ packs, themes, tracks }) => {
      levels.textContent = t(
        '{levels, plural, one {# level} other {# levels}} in {packs, plural, one {# pack} other {# packs}}.',
        {
          levels: packs.reduce((sum, pack) => sum + pack.levels.length, 0),
          packs: packs.length,
        },
      );
      textures.textContent = t('{count, plural, one {# theme} other {# themes}}.', { count: themes.length });
      music.textContent = t('{count, plural, =0 {No music of yours yet.} one {# track.} other {# tracks.}}', {
        count: tracks.length,
      });
    }, this.lifetime);
    app.problems.all.follow(
      ({ length }) => setChildren(problems, t('Problems'), length > 0 && h('span', { class: 'badge' }, String(length))),
      this.lifetime,
    );
    this.tools.append(h('small', {}, `Heartbreaker ${app.start.version}`));
  }
}

class ProblemsPage extends Page {
  constructor(app: App) {
    super(app, t('Problems'));
    // They would cover the list, and say the same.
    app.notices.clear();
    const list = h('ul', { class: 'problems' });
    this.body.append(list);
    app.problems.all.follow((problems) => {
      // Each takes the focus, so that the arrows and the gamepad scroll the list.
      const items = problems.flatMap((problem) => [
        h(
          'li',
          { class: 'card', tabindex: 0 },
          h('strong', {}, problemPlace(problem)),
          h('p', {}, say(problem.cause)),
          h('small', {}, say(problem.instead)),
        ),
        ...(problem.details ?? []).map(({ line, message }) =>
          h('li', { class: 'detail', tabindex: 0 }, h('small', {}, t('Line {line}', { line })), say(message)),
        ),
      ]);
      if (items.length === 0) items.push(h('li', { class: 'card' }, t('None. Every file is in order.')));
      keepingFocus(list, () => list.replaceChildren(...items));
    }, this.lifetime);
  }
}
