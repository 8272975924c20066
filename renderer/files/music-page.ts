import '../styles/music-page.css';
import pMap from 'p-map';
import { baseName, inNaturalOrder, stemOf } from '../../shared/file-names.ts';
import type { Track, TrackTags } from '../../shared/library.ts';
import type { App } from '../app.ts';
import type { Press } from '../input/press.ts';
import { toggle } from '../ui/controls.ts';
import { button, h, setChildren } from '../ui/dom.ts';
import { LongList } from '../ui/long-list.ts';
import { Page } from '../ui/page.ts';
import { searchable } from '../ui/searchable.ts';
import { textField } from '../ui/text-field.ts';
import { t } from '../ui/words.ts';

const ROW_REMS = 2.5;
/** While tags are being read, a search takes in the new ones this often. */
const SEARCH_AGAIN_MS = 500;

/** Every track, or every folder, to search and choose from. */
export class MusicPage extends Page {
  readonly #list = new LongList(ROW_REMS);
  readonly #search = textField('input', t('Search'), () => this.#onSearch()).element;
  readonly #count = h('small', { role: 'status' });
  readonly #folderButton = button('', () => this.#showFolders(!this.#choosingFolder), { class: 'folder-choice' });
  /** By track id: what a search looks through. */
  readonly #texts = new Map<string, string>();
  #tracks: Track[] = [];
  #shown: Track[] = [];
  #choosingFolder = false;
  #reading?: AbortController;

  constructor(app: App) {
    super(app, t('Music'), 'music-page');
    const setting = (name: 'trackFileNames' | 'letSongsFinish', label: string): HTMLElement => {
      const control = toggle(label, (on) => app.saves.change('settings', { [name]: on }));
      app.settings.follow((settings) => control.show(settings[name]), this.lifetime);
      return control.element;
    };
    this.#search.placeholder = t('Search');
    this.body.append(
      h('div', { class: 'finder' }, this.#search, this.#folderButton, this.#count),
      this.#list.element,
      h(
        'div',
        { class: 'options' },
        setting('trackFileNames', t('File names, not tags')),
        setting('letSongsFinish', t('Let songs finish')),
      ),
    );
    app.library.onChange(() => this.#reload(), this.lifetime);
    app.settings.follow(() => this.#reload(), this.lifetime);
    app.music.current.onChange(() => this.#refresh(), this.lifetime);
    this.lifetime.addEventListener('abort', () => this.#reading?.abort());
  }

  override onPress(press: Press): boolean {
    if (press.command !== 'down' || document.activeElement !== this.#search) return this.#list.onPress(press);
    this.#list.focus(0);
    return true;
  }

  override onBack(): void {
    if (this.#choosingFolder) this.#showFolders(false);
    else this.close();
  }

  #reload(): void {
    this.#reading?.abort();
    this.#reading = undefined;
    this.#texts.clear();
    this.#tracks = inNaturalOrder(this.app.music.playlist.map((track) => ({ ...track, name: track.file })));
    const musicFolder = this.app.music.folder;
    this.#folderButton.textContent = musicFolder ? t('Folder: {name}', { name: musicFolder }) : t('All folders');
    this.#folderButton.disabled = !musicFolder && !this.app.library.value.tracks.some(({ folder }) => folder);
    this.#refresh();
  }

  #showFolders(choosing: boolean): void {
    this.#choosingFolder = choosing;
    this.#search.value = '';
    this.#refresh();
    this.#list.focus(0);
  }

  #onSearch(): void {
    this.#list.element.scrollTop = 0;
    this.#refresh();
  }

  #matches(text: string): boolean {
    return searchable(this.#search.value)
      .split(' ')
      .every((word) => text.includes(word));
  }

  #refresh(): void {
    if (this.#choosingFolder) {
      this.#listFolders();
      return;
    }
    if (this.#search.value && !this.#reading) void this.#readTags();
    this.#shown = this.#found();
    const shown = this.#shown;
    this.#count.textContent = t('{count, plural, one {# track} other {# tracks}}', { count: shown.length });
    this.#list.show(shown.length, (index) => this.#row(shown[index]));
  }

  #found(): Track[] {
    const words = searchable(this.#search.value).split(' ').filter(Boolean);
    if (words.length === 0) return this.#tracks;
    return this.#tracks.filter((track) => {
      const text = this.#texts.get(track.id) ?? this.#note(track);
      return words.every((word) => text.includes(word));
    });
  }

  #note({ id, folder, file }: Track, tags?: TrackTags): string {
    const text = searchable([folder, stemOf(baseName(file)), tags?.title, tags?.artist].join(' '));
    this.#texts.set(id, text);
    return text;
  }

  /** A search finds file names at once, and titles and artists as they are read. */
  async #readTags(): Promise<void> {
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const searchAgain = (): void => {
      if (!signal.aborted && this.#found().length !== this.#shown.length) this.#refresh();
    };
    const timer = setInterval(searchAgain, SEARCH_AGAIN_MS);
    const read = async (track: Track): Promise<void> => {
      if (!signal.aborted) this.#note(track, await this.app.music.tagsOf(track));
    };
    await pMap(this.#tracks, read, { concurrency: 2 });
    clearInterval(timer);
    searchAgain();
  }

  #row(track: Track): HTMLElement {
    const { app } = this;
    const play = (): void => {
      app.saves.change('settings', { musicOn: true });
      app.music.play(track);
    };
    const isPlaying = track.url === app.music.current.value?.url;
    const row = button('', app.settings.value.musicOn ? () => app.music.play(track) : play, {
      class: 'row',
      'aria-current': isPlaying && 'true',
    });
    const label = ({ title, artist }: TrackTags): void =>
      setChildren(row, h('span', {}, title), h('small', {}, artist ?? track.folder));
    label({ title: stemOf(baseName(track.file)) });
    void app.music.tagsOf(track).then(label);
    return row;
  }

  #listFolders(): void {
    const counts = new Map<string, number>([['', 0]]);
    for (const { folder } of this.app.library.value.tracks) {
      const parts = folder.split('/').filter(Boolean);
      for (let depth = 0; depth <= parts.length; depth++) {
        const name = parts.slice(0, depth).join('/');
        counts.set(name, (counts.get(name) ?? 0) + 1);
      }
    }
    const folders = inNaturalOrder([...counts].map(([name, count]) => ({ name, count }))).filter(({ name }) =>
      this.#matches(searchable(name)),
    );
    const choose = (name: string): void => {
      this.app.saves.change('settings', { musicFolder: name });
      this.#showFolders(false);
    };
    this.#count.textContent = t('Choose a folder');
    this.#list.show(folders.length, (index) => {
      const { name, count } = folders[index];
      const tracks = t('{count, plural, one {# track} other {# tracks}}', { count });
      return button([h('span', {}, name || t('All folders')), h('small', {}, tracks)], () => choose(name), {
        class: 'row',
      });
    });
  }
}
