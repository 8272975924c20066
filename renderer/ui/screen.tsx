import { signal } from '@preact/signals';
import { createContext, type HTMLAttributes, render, type VNode } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { TextureName } from '../../shared/asset-names.ts';
import type { Press } from '../input/press.ts';
import { focusFirst } from './focus.ts';
import type { ScreenStack } from './screen-stack.tsx';

/** How a screen answers the stack and the player. */
export interface ScreenBehaviour {
  /** It leaves the screen behind it in sight. */
  isOverlay?: boolean;
  /** Elsewhere the arrows, Enter, Space and Esc work the menus, whatever they are bound to. */
  usesBoundKeys?: boolean;
  /** A stick that leans between two directions presses both. */
  takesDiagonals?: boolean;
  /** Whether a friend's level can be pasted here. */
  takesCodes?: boolean;
  /** The page that the help key opens, here and in every menu in front that has none of its own. */
  help?(): VNode;
  /** The block at a point, for a picture that is dropped there. */
  textureAt?(point: Pick<MouseEvent, 'clientX' | 'clientY'>): TextureName | undefined;
  /** It has come into sight. */
  onShow?(): void;
  onFront?(): void;
  /** Another screen came in front, or this one is closing. */
  onLeaveFront?(): void;
  onWindowBlur?(): void;
  /** Return false to leave the press to the keys that work everywhere, and the usual menu handling. */
  onPress?(press: Press): boolean;
  onRelease?(code: string): void;
  /** Without it, going back closes the screen. */
  onBack?(): void;
}

/** A component, or a `Screen` that a game has made for itself. */
export type Openable = VNode | Screen;

/** A component's place on the stack. */
export class Screen {
  /** Its `ScreenFrame` supplies these two as it renders. */
  element!: HTMLElement;
  behaviour: ScreenBehaviour = {};
  /** Whether it is the full-window screen that is in sight. */
  readonly isShown = signal(false);
  readonly #closed = new AbortController();
  #isOpening = false;

  constructor(
    readonly stack: ScreenStack,
    readonly content: VNode,
  ) {}

  /** Aborts when the screen has closed. */
  get lifetime(): AbortSignal {
    return this.#closed.signal;
  }

  get isFront(): boolean {
    return this.stack.front === this;
  }

  close(then?: () => void): void {
    this.stack.close(this);
    then?.();
  }

  goBack(): void {
    if (this.behaviour.onBack) this.behaviour.onBack();
    else this.close();
  }

  /** Opens a screen that may take a moment to load. A second click meanwhile does nothing. */
  async openOnce(load: () => Openable | Promise<Openable | undefined>): Promise<void> {
    if (this.#isOpening) return;
    this.#isOpening = true;
    try {
      const next = await load();
      if (next && this.isFront) this.stack.open(next);
    } finally {
      this.#isOpening = false;
    }
  }

  dispose(): void {
    this.#closed.abort();
  }
}

export const ScreenContext = createContext<Screen | undefined>(undefined);

/** The screen that a component is part of. */
export function useScreen(): Screen {
  const screen = useContext(ScreenContext);
  if (!screen) throw new Error('This component is not on a screen.');
  return screen;
}

interface FrameProps extends Omit<HTMLAttributes<HTMLElement>, 'class'> {
  behaviour: ScreenBehaviour;
  class?: string;
  windowTitle?: string;
}

/** The outermost element of every screen. */
export function ScreenFrame({ behaviour, class: style = '', windowTitle, ...attributes }: FrameProps): VNode {
  const screen = useScreen();
  const title = screen.isShown.value && windowTitle;
  screen.behaviour = behaviour;
  useLayoutEffect(() => {
    if (title) document.title = title;
  }, [title]);
  const keep = (element: HTMLElement | null): void => {
    if (element) screen.element = element;
  };
  return <section {...attributes} class={`screen ${style}`} tabIndex={-1} ref={keep} />;
}

/** Replaces everything on the page, for when there is no game to show. */
export function showAlone(content: VNode): void {
  const holder = document.createElement('div');
  render(content, holder);
  document.body.replaceChildren(...holder.children);
  focusFirst(document.body);
}
