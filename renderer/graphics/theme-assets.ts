import { type ReadonlySignal, signal } from '@preact/signals';
import {
  MOTION_TEXTURES,
  REQUIRED_TEXTURES,
  type RequiredTexture,
  TEXTURE_FAMILIES,
  type TextureName,
} from '../../shared/asset-names.ts';
import type { Host } from '../../shared/contract.ts';
import { foldName } from '../../shared/file-names.ts';
import type { AssetFile, Assets, Layer, Library, Theme } from '../../shared/library.ts';
import { message } from '../../shared/words/message.ts';
import { EFFECT_DECODER } from '../audio/decoding.ts';
import { AssetLoader, type Loaded } from '../state/asset-loader.ts';
import { onChange } from '../state/follow.ts';
import type { Problems } from '../state/problems.ts';
import type { Picture } from './canvas.ts';
import { filesInUse, filesOf } from './look-files.ts';
import { completed, hasSmallCells, type Pictures, pictureDecoder } from './pictures.ts';

/** If the player's pictures take longer than this, the game starts with its own and swaps them in later. */
const PATIENCE_MS = 1200;

interface Sources {
  host: Pick<Host, 'call'>;
  library: ReadonlySignal<Library>;
  /** The theme that the player chose for every pack, or the empty string. */
  chosen: ReadonlySignal<string>;
  problems: Problems;
}

/** What the first frame needs, so that nothing else is decoded before it. */
export interface StartupTextures {
  /** The theme of the first pack to be shown. */
  world: string | undefined;
  textures: readonly RequiredTexture[];
}

/** Which pictures and effects are in use: the player's loose files, then the theme, then the game's own. */
export class ThemeAssets {
  readonly pictures = signal(undefined as unknown as Pictures);
  /** Where the effects of the look in use come from. */
  readonly effects = signal<Assets['effects']>([]);
  readonly #sources: Sources;
  #loader: AssetLoader<TextureName, Picture>;
  #world?: string;
  /** Until `loadTheRest`, the only pictures that are loaded, and only as they are at rest. */
  #firstTextures?: readonly RequiredTexture[];
  #layers: Layer<TextureName>[] = [];
  #loading = new AbortController();
  #loaded?: Loaded<TextureName, Picture>;

  /** Resolves once the pictures for the first frame have loaded. */
  static async create(sources: Sources, sight: StartupTextures): Promise<ThemeAssets> {
    const assets = new ThemeAssets(sources, sight);
    const first = assets.#update();
    await Promise.race([first, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    if (!assets.pictures.value) {
      const own = await assets.#loader.load(assets.#layers.filter(isOwn));
      if (!assets.pictures.value) assets.pictures.value = completed(own, sight.textures);
    }
    return assets;
  }

  private constructor(sources: Sources, { world, textures }: StartupTextures) {
    this.#sources = sources;
    this.#world = world;
    this.#firstTextures = textures;
    this.#loader = new AssetLoader(sources.host, pictureDecoder(hasSmallCells()));
    if (hasSmallCells()) this.#sharpenOnceLarger();
    onChange(sources.library, () => void this.#update());
    onChange(sources.chosen, () => void this.#update());
  }

  /** Every picture and effect that is seen or heard under this theme, by default with the loose files. */
  async filesUnder(theme: Theme | undefined, { loose = true } = {}): Promise<AssetFile[]> {
    const { textures, effects } = this.assetsIn(theme, loose);
    const pictures = await this.#loader.load(textures);
    const sounds = await new AssetLoader(this.#sources.host, EFFECT_DECODER).load(effects);
    return filesOf(filesInUse(pictures.files), sounds.files);
  }

  /** The files of `pictures`. */
  get files(): Layer<TextureName> {
    return this.pictures.value && filesInUse(this.#loaded?.files ?? {});
  }

  /** The theme of the pack that is now in front. */
  get world(): string | undefined {
    return this.#world;
  }

  enter(world: string | undefined): void {
    this.#world = world;
    void this.#update();
  }

  /** Loads the pictures that the first frame could do without. */
  loadTheRest(): void {
    this.#firstTextures = undefined;
    void this.#update();
  }

  /** As a pack with this theme would look now. */
  async picturesFor(world: string | undefined): Promise<Pictures> {
    const layers = this.assetsIn(this.#themeFor(world)).textures;
    if (this.#loaded && sameFiles(layers, this.#layers) && this.#loading.signal.aborted) return this.pictures.value;
    return completed(await this.#loader.load(layers));
  }

  /** As `picturesFor`, but only enough to paint the backdrop. */
  async backdropFor(world: string | undefined): Promise<Pictures> {
    const layers = atRest(this.assetsIn(this.#themeFor(world)).textures, ['Empty']);
    return completed(await this.#loader.load(layers), []);
  }

  /** Enough of a theme to paint a board at rest. */
  async preview(theme: Theme | undefined): Promise<Pictures> {
    return completed(await this.#loader.load(atRest(this.assetsIn(theme).textures, REQUIRED_TEXTURES)));
  }

  /** Where pictures and effects are looked for, in order: loose files, the theme, then the game's own. */
  assetsIn(theme: Theme | undefined, loose = true): Assets {
    const library = this.#sources.library.value;
    const places = [loose ? library : undefined, theme, library.own];
    return {
      textures: places.flatMap((place) => place?.textures ?? []),
      effects: places.flatMap((place) => place?.effects ?? []),
    };
  }

  themeNamed(name: string | undefined): Theme | undefined {
    return this.#sources.library.value.themes.find((theme) => foldName(theme.name) === foldName(name ?? ''));
  }

  #sharpenOnceLarger(): void {
    const listening = new AbortController();
    const sharpen = (): void => {
      if (hasSmallCells()) return;
      listening.abort();
      this.#loader = new AssetLoader(this.#sources.host, pictureDecoder());
      this.#layers = [];
      void this.#update();
    };
    addEventListener('resize', sharpen, { signal: listening.signal });
    // A denser display may leave the window's size as it was.
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', sharpen, {
      signal: listening.signal,
    });
  }

  #themeFor(world: string | undefined): Theme | undefined {
    return this.themeNamed(this.#sources.chosen.value) ?? this.themeNamed(world);
  }

  async #update(): Promise<void> {
    const { host, chosen, problems } = this.#sources;
    const unknown = [chosen.value, this.#world].filter((name) => name && !this.themeNamed(name));
    problems.set(
      'themes',
      unknown.map((name = '') => ({
        file: `textures/${name}`,
        cause: message('noSuchTheme', { name }),
        instead: message('usualLook'),
      })),
    );
    const { textures: whole, effects } = this.assetsIn(this.#themeFor(this.#world));
    const wanted = this.#firstTextures;
    const textures = wanted ? atRest(whole, wanted) : whole;
    if (!sameFiles(effects, this.effects.value)) this.effects.value = effects;
    if (sameFiles(textures, this.#layers)) return;
    this.#layers = textures;
    this.#loading.abort();
    const loading = new AbortController();
    this.#loading = loading;
    const isRisky = !textures.every(isOwn);
    if (isRisky) await host.call('markLoading', true).catch(() => undefined);
    const loaded = await this.#loader.load(textures, loading.signal);
    if (loading.signal.aborted) return;
    loading.abort();
    this.#loaded = loaded;
    problems.set('textures', loaded.problems);
    this.pictures.value = completed(loaded, wanted);
    host.call('markLoading', false).catch(() => undefined);
  }
}

function atRest(layers: Layer<TextureName>[], plains: readonly RequiredTexture[]): Layer<TextureName>[] {
  const family = plains.flatMap((plain): TextureName[] => [plain, ...TEXTURE_FAMILIES[plain]]);
  const names: string[] = family.filter((name) => !MOTION_TEXTURES.includes(name));
  return layers.map((layer) => Object.fromEntries(Object.entries(layer).filter(([name]) => names.includes(name))));
}

function isOwn(layer: Layer<string>): boolean {
  return Object.values(layer).every((files) => files?.[0].own);
}

function sameFiles(a: Layer<string>[], b: Layer<string>[]): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** After repeated crashes: the library as if the player had no textures and no sounds. */
export function withOwnAssetsOnly(library: Library): Library {
  const themes = library.themes
    .filter(({ builtIn }) => builtIn)
    .map((theme) => ({ ...theme, textures: theme.textures.filter(isOwn), effects: theme.effects.filter(isOwn) }));
  return { ...library, themes, textures: [], effects: [], tracks: [], archives: [] };
}
