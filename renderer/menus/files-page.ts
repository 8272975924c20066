import type { FolderName } from '../../shared/library.ts';
import type { App } from '../app.ts';
import { problemPlace } from '../state/problems.ts';
import { button, h, setChildren } from '../ui/dom.ts';
import { Page } from '../ui/page.ts';
import { picture } from '../ui/picture.ts';
import { plural, say } from '../ui/words.ts';

export function musicAdvice(app: App): string {
  const tracks = app.tracks.value.length;
  if (tracks === 0) return 'No music yet: drop MP3s on this window, or put them in the sounds folder under Your files.';
  return `${plural(tracks, 'track')} of your music, shuffled. ${app.keyFor('nextTrack')} plays the next.`;
}

/** Where the three folders are, and what is in them. */
export class FilesPage extends Page {
  constructor(app: App) {
    super(app, 'Your files', 'files');
    const levels = h('small');
    const music = h('small');
    const problems = button('', () => app.screens.open(new ProblemsPage(app)));
    const folder = (
      name: FolderName,
      icon: 'Exit' | 'Player' | 'Balloon',
      text: string,
      detail: HTMLElement,
    ): HTMLElement =>
      h(
        'div',
        { class: 'card folder' },
        picture(app, icon, this.lifetime),
        h('div', {}, h('h2', {}, name), h('p', {}, text), detail),
        button('Open folder', () => void this.#openFolder(name), { 'aria-label': `Open the ${name} folder` }),
      );
    this.body.append(
      folder('levels', 'Exit', 'Every .xml and .hl file is a pack.', levels),
      folder(
        'textures',
        'Player',
        'Replace a PNG, at any size, to change a block.',
        h('small', {}, 'Heart0.png, Heart1.png and so on make an animation.'),
      ),
      folder('sounds', 'Balloon', 'MP3s are your music; WAVs replace the effects.', music),
      h(
        'div',
        { class: 'where' },
        h(
          'p',
          { class: 'muted' },
          'Changes show at once. Drop files on this window, or into the folders in ',
          h('span', { class: 'path' }, app.start.home),
        ),
        problems,
      ),
    );
    app.packs.follow((packs) => {
      levels.textContent = `${plural(
        packs.reduce((sum, pack) => sum + pack.levels.length, 0),
        'level',
      )} in ${plural(packs.length, 'pack')}.`;
    }, this.lifetime);
    app.tracks.follow(({ length }) => {
      music.textContent = length === 0 ? 'No music yet.' : `${plural(length, 'track')}.`;
    }, this.lifetime);
    app.problems.all.follow(
      ({ length }) => setChildren(problems, 'Problems', length > 0 && h('span', { class: 'badge' }, String(length))),
      this.lifetime,
    );
    this.tools.append(h('small', {}, `Heartbreaker ${app.start.version}`));
  }

  async #openFolder(name: FolderName): Promise<void> {
    const problem = await this.app.host.call('openFolder', name);
    if (problem) this.app.notices.warn([problem]);
  }
}

class ProblemsPage extends Page {
  constructor(app: App) {
    super(app, 'Problems');
    // They would cover the list, and say the same.
    app.notices.clear();
    const list = h('ul', { class: 'problems' });
    this.body.append(list);
    app.problems.all.follow((problems) => {
      // Each takes the focus, so that the arrows and the gamepad scroll the list.
      const items = problems.map((problem) =>
        h(
          'li',
          { class: 'card', tabindex: 0 },
          h('strong', {}, problemPlace(problem)),
          h('p', {}, say(problem.cause)),
          h('small', {}, say(problem.instead)),
        ),
      );
      list.replaceChildren(
        ...(items.length > 0 ? items : [h('li', { class: 'card' }, 'None. Every file is in order.')]),
      );
    }, this.lifetime);
  }
}
