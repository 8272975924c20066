import { type ReadonlySignal, signal } from '@preact/signals';
import type { Host } from '../../shared/contract.ts';
import { baseName, stemOf } from '../../shared/file-names.ts';
import type { Library, Problem, Track, TrackTags } from '../../shared/library.ts';
import { createRandom } from '../../shared/random.ts';
import type { Settings } from '../../shared/saves/settings.ts';
import { Shuffle } from '../../shared/shuffle.ts';
import { type Message, message } from '../../shared/words/message.ts';
import { onChange } from '../state/follow.ts';
import type { Problems } from '../state/problems.ts';
import type { Notices } from '../ui/notices.tsx';
import { t } from '../ui/words.ts';
import { shrinkCover } from './cover.ts';
import { SHORTEST_TRACK_SECONDS } from './cut-short.ts';
import { whyUnplayable } from './decoding.ts';
import { MusicOutput } from './music-output.ts';

/** The pause before the next track starts by itself. Without it, broken or tiny tracks would loop at full speed. */
const GAP_MS = 300;
/** A track that began in the menus and has played less than this goes on into the first level. */
const BARELY_BEGUN_SECONDS = 10;
const REMEMBERED_TRACKS = 100;
/** A track that ends sooner than this, and in under half of its stated length, counts as cut short. */
const STUMP_SECONDS = 5;

interface Surroundings {
  host: Pick<Host, 'call'>;
  settings: ReadonlySignal<Settings>;
  library: ReadonlySignal<Library>;
  notices: Notices;
  problems: Problems;
}

export interface NowPlaying {
  title: string;
  artist?: string;
  /** The URL of a small picture. */
  cover?: string;
}

/** The player's music, or else the game's own, streamed and shuffled. */
export class Music {
  readonly element = document.createElement('audio');
  readonly current = signal<Track | undefined>(undefined);
  /** It follows `current` once that track's tags and cover have been read. */
  readonly nowPlaying = signal<NowPlaying | undefined>(undefined);
  readonly #app: Surroundings;
  readonly #output = new MusicOutput(this.element);
  readonly #shuffle = new Shuffle<string>(createRandom(Math.random() * 2 ** 32));
  /** A second shuffle, of the tracks that levels began with, so that music in the menus cannot cause a repeat. */
  readonly #levelTracks = new Shuffle<string>(createRandom(0));
  /** By track id, so a mended file gets another try. */
  readonly #unplayable = new Map<string, Problem>();
  /** The tracks that have been heard, oldest first. */
  #history: Track[] = [];
  /** Those of the current track. */
  #tags: Promise<TrackTags | null> = Promise.resolve(null);
  /** Paused by the system's media keys. Unlike switching music off, this is not saved. */
  #isPaused = false;
  #hasStarted = false;
  #hasEnteredLevel = false;
  #gapTimer?: number;
  #heardAt = 0;

  constructor(app: Surroundings) {
    this.#app = app;
    this.element.addEventListener('ended', () => this.#onEnded());
    this.element.addEventListener('error', () => void this.#onUnplayable());
    this.element.addEventListener('playing', () => void this.#onHeard());
    // A browser refuses sound until the player has pressed something.
    for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => this.#follow(), { once: true });
    onChange(app.settings, () => this.#follow());
    onChange(
      () => app.settings.value.trackFileNames,
      () => void this.#describe(),
    );
    for (const part of ['tracks', 'soundtrack'] as const)
      onChange(
        () => app.library.value[part],
        () => this.#onTracksChanged(),
      );
  }

  /** Nothing plays before this. */
  start(): void {
    this.#hasStarted = true;
    this.#follow();
  }

  /** The chosen subfolder of `sounds`, unless it has gone. Empty for all. */
  get folder(): string {
    const { musicFolder } = this.#app.settings.value;
    return this.#app.library.value.tracks.some((track) => isIn(musicFolder, track)) ? musicFolder : '';
  }

  /** What the shuffle draws from. */
  get playlist(): Track[] {
    const { tracks, soundtrack } = this.#app.library.value;
    const inFolder = tracks.filter((track) => isIn(this.#app.settings.value.musicFolder, track));
    const playable = (list: Track[]): Track[] => list.filter(({ id }) => !this.#unplayable.has(id));
    return [inFolder, tracks, soundtrack].map(playable).find(({ length }) => length > 0) ?? [];
  }

  /** For a new level or game. */
  next(): void {
    const barelyBegun = !this.#hasEnteredLevel && this.element.currentTime < BARELY_BEGUN_SECONDS;
    this.#hasEnteredLevel = true;
    const keepsTrack = barelyBegun || this.#isPaused || this.#app.settings.value.letSongsFinish;
    if (!this.current.value || !keepsTrack) this.#drawTrack(true);

    if (this.current.value) this.#levelTracks.used(this.current.value.url);
  }

  /** Skips at the player's request, and says why if there is nothing to play. */
  skip(): void {
    this.#isPaused = false;
    this.#drawTrack();
    if (this.current.value) return;
    if (this.#app.settings.value.musicOn)
      this.#app.notices.tell('track', t('No music to play'), t('Drop MP3 files on this window.'));
    else this.#app.notices.tell('track', t('Music is off'));
  }

  /** With none before it, the track starts again. */
  previous(): void {
    const { playlist } = this;
    const current = this.current.value;
    const earlier = this.#history.filter(({ url }) => playlist.some((track) => track.url === url));
    if (earlier.at(-1) === current) earlier.pop();
    const track = earlier.pop() ?? current;
    this.#history = earlier;
    this.play(track);
  }

  /** Plays a track at the player's request. */
  play(track: Track | undefined): void {
    this.#isPaused = false;
    this.#load(track);
  }

  pause(): void {
    this.#isPaused = true;
    this.#follow();
  }

  unpause(): void {
    this.#isPaused = false;
    this.#follow();
  }

  /** The title from its tags, or its file name if the player has chosen that. */
  async tagsOf(track: Track): Promise<TrackTags> {
    return this.#named(track, this.#app.settings.value.trackFileNames ? null : await this.#readTags(track));
  }

  #named(track: Track, tags: TrackTags | null): TrackTags {
    return tags && !this.#app.settings.value.trackFileNames ? tags : { title: stemOf(baseName(track.file)) };
  }

  #readTags(track: Track): Promise<TrackTags | null> {
    return this.#app.host.call('readTags', track.url).catch(() => null);
  }

  #load(track: Track | undefined): void {
    clearTimeout(this.#gapTimer);
    this.#output.stop();
    // A copy, so that a track which comes twice is announced twice.
    this.current.value = track && { ...track };
    if (track) {
      this.#tags = this.#readTags(track);
      this.element.src = track.url;
      this.#resume();
    } else if (this.element.src) {
      this.element.removeAttribute('src');
      this.element.load();
    }
    void this.#describe();
  }

  async #describe(): Promise<void> {
    const track = this.current.value;
    if (!track) {
      this.nowPlaying.value = undefined;
      return;
    }
    const { title, artist } = this.#named(track, await this.#tags);
    // A track that has been skipped already is not worth a picture.
    if (track !== this.current.value) return;
    const picture = await this.#app.host.call('readCover', track.url).catch(() => null);
    const cover = picture ? await shrinkCover(picture.bytes) : undefined;
    if (track === this.current.value) this.nowPlaying.value = { title, artist, cover };
  }

  #drawTrack(forLevel = false): void {
    const playlist = this.#hasStarted && this.#app.settings.value.musicOn ? this.playlist : [];
    const urls = playlist.map((track) => track.url);
    const url = this.#shuffle.draw(forLevel ? this.#levelTracks.due(urls) : urls);
    this.#load(playlist.find((track) => track.url === url));
  }

  #onTracksChanged(): void {
    const ids = new Set(this.#app.library.value.tracks.map(({ id }) => id));
    for (const id of this.#unplayable.keys()) if (!ids.has(id)) this.#unplayable.delete(id);
    this.#app.problems.set('music', [...this.#unplayable.values()]);
    this.#follow();
  }

  /** Brings the sound in line with the settings and the files. */
  #follow(): void {
    const { musicOn, musicVolume } = this.#app.settings.value;
    this.#output.setVolume(musicVolume);
    // Switching music off and on again ends a pause.
    if (!musicOn) this.#isPaused = false;
    if (!musicOn || this.#isPaused) {
      this.element.pause();
      this.#output.stop();
    } else if (!this.playlist.some(({ url }) => url === this.current.value?.url)) this.#drawTrack();
    else if (this.element.paused && !this.element.ended) this.#resume();
  }

  #resume(): void {
    const track = this.current.value;
    if (!track || !this.#app.settings.value.musicOn || this.#isPaused) return;
    // The game's own music is made at the loudness that other tracks are brought to.
    const isOwn = this.#app.library.value.soundtrack.some(({ id }) => id === track.id);
    this.#output.start(track.id, isOwn ? Promise.resolve(0) : this.#tags.then((tags) => tags?.gainDb));
    // A bad file also raises `error`; any other refusal is a newer track, or the browser waiting for a gesture.
    this.element.play().catch(() => undefined);
  }

  #nextSoon(): void {
    clearTimeout(this.#gapTimer);
    this.#gapTimer = setTimeout(() => this.#drawTrack(), GAP_MS);
  }

  #onEnded(): void {
    const { duration, played } = this.element;
    // Timed with the clock, since at the end of the data Chromium jumps to the stated end.
    const seconds = (performance.now() - this.#heardAt) / 1000;
    const isStump = played.length < 2 && seconds < Math.min(STUMP_SECONDS, duration / 2);
    if (isStump || duration < SHORTEST_TRACK_SECONDS) void this.#onUnplayable(message('trackTooShort'));
    else this.#nextSoon();
  }

  async #onUnplayable(cause?: Message): Promise<void> {
    const track = this.current.value;
    if (!track) return;
    this.#nextSoon();
    const problem = { file: track.file, cause: whyUnplayable(undefined), instead: message('skipped') };
    this.#unplayable.set(track.id, problem);
    const tags = await this.#tags;
    // A track that was replaced or removed as it played is not to blame.
    if (!this.#app.library.value.tracks.some(({ id }) => id === track.id)) return;
    this.#unplayable.set(track.id, { ...problem, cause: cause ?? whyUnplayable(tags?.codec) });
    this.#app.problems.set('music', [...this.#unplayable.values()]);
  }

  async #onHeard(): Promise<void> {
    const track = this.current.value;
    if (!track || track === this.#history.at(-1)) return;
    this.#history = [...this.#history.slice(-REMEMBERED_TRACKS), track];
    this.#shuffle.used(track.url);
    this.#heardAt = performance.now();
    const { title, artist } = this.#named(track, await this.#tags);
    if (track === this.current.value) this.#app.notices.tell('track', `♪ ${title}`, artist);
  }
}

function isIn(subfolder: string, { folder }: Track): boolean {
  return subfolder !== '' && `${folder}/`.startsWith(`${subfolder}/`);
}
