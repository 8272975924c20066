import type { Host } from '../../shared/contract.ts';
import { type AssetFile, type Problem, trackUrl } from '../../shared/library.ts';
import { createRandom } from '../../shared/random.ts';
import type { Settings } from '../../shared/saves/settings.ts';
import { Shuffle } from '../../shared/shuffle.ts';
import type { Observable } from '../state/observable.ts';
import type { Problems } from '../state/problems.ts';
import { h } from '../ui/dom.ts';
import type { Notices } from '../ui/notices.ts';

/** The gap before the next track starts by itself. It keeps broken or tiny tracks from spinning. */
const GAP_MS = 300;

interface Surroundings {
  host: Host;
  settings: Observable<Settings>;
  tracks: Observable<AssetFile[]>;
  notices: Notices;
  problems: Problems;
}

/** The player's music, streamed and shuffled. */
export class Music {
  readonly element = h('audio');
  readonly #app: Surroundings;
  readonly #shuffle = new Shuffle<string>(createRandom(Math.random() * 2 ** 32));
  /** By track id, so a mended file gets another try. */
  readonly #unplayable = new Map<string, Problem>();
  #current?: AssetFile;
  #announced?: AssetFile;
  #gapTimer?: number;

  constructor(app: Surroundings) {
    this.#app = app;
    this.element.addEventListener('ended', () => this.#nextSoon());
    this.element.addEventListener('error', () => this.#onUnplayable());
    this.element.addEventListener('playing', () => void this.#announce());
    // A browser refuses sound until the player has pressed something.
    for (const gesture of ['keydown', 'pointerup'])
      addEventListener(gesture, () => this.#applySettings(), { once: true });
    app.settings.follow(() => this.#applySettings());
    app.tracks.follow((tracks) => {
      const ids = new Set(tracks.map(({ id }) => id));
      for (const id of this.#unplayable.keys()) if (!ids.has(id)) this.#unplayable.delete(id);
      app.problems.set('music', [...this.#unplayable.values()]);
      if (!this.#current || !ids.has(this.#current.id)) this.next();
    });
  }

  next(): void {
    clearTimeout(this.#gapTimer);
    const { tracks, settings } = this.#app;
    const playable = settings.value.musicOn ? tracks.value.filter(({ id }) => !this.#unplayable.has(id)) : [];
    const file = this.#shuffle.next(playable.map((track) => track.file));
    this.#current = playable.find((track) => track.file === file);
    if (this.#current) {
      this.element.src = trackUrl(this.#current.id);
      this.#play();
    } else if (this.element.src) {
      this.element.removeAttribute('src');
      this.element.load();
    }
  }

  /** The player asked for the next track, so silence needs a reason. */
  skip(): void {
    this.next();
    if (this.#current) return;
    if (this.#app.settings.value.musicOn)
      this.#app.notices.tell('track', 'No music to play', 'Drop MP3 files on this window.');
    else this.#app.notices.tell('track', 'Music is off');
  }

  #applySettings(): void {
    const { musicOn, musicVolume } = this.#app.settings.value;
    // Squared, since loudness is heard on a curve.
    this.element.volume = musicVolume ** 2;
    if (!musicOn) this.element.pause();
    else if (!this.#current) this.next();
    else if (this.element.paused && !this.element.ended) this.#play();
  }

  #play(): void {
    // A bad file also raises `error`; any other refusal is a newer track, or the browser waiting for a gesture.
    this.element.play().catch(() => undefined);
  }

  #nextSoon(): void {
    clearTimeout(this.#gapTimer);
    this.#gapTimer = setTimeout(() => this.next(), GAP_MS);
  }

  #onUnplayable(): void {
    if (!this.#current) return;
    const { id, file } = this.#current;
    this.#unplayable.set(id, {
      file,
      cause: 'It is damaged, or not music that the game can play.',
      instead: 'It is skipped.',
    });
    this.#app.problems.set('music', [...this.#unplayable.values()]);
    this.#nextSoon();
  }

  async #announce(): Promise<void> {
    const track = this.#current;
    if (!track || track === this.#announced) return;
    this.#announced = track;
    const { title, artist } = await this.#app.host.call('readTags', track.id);
    if (track === this.#current) this.#app.notices.tell('track', `♪ ${title}`, artist);
  }
}
