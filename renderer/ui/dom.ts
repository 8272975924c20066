export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Strings become text nodes, so text from a file can never become markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

function fill<Target extends Element>(element: Target, attributes: Attributes, children: Child[]): Target {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  setChildren(element, ...children);
  return element;
}

export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Leaves unchanged text alone, which spares a layout and a screen reader's breath. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function button(label: Child | Child[], onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, ...[label].flat());
  element.addEventListener('click', onClick);
  return element;
}

export function kbd(label: string): HTMLElement {
  return h('kbd', {}, label);
}

/**
 * Shows on a button the key that does the same. The cap is drawn by the style sheet, and is no part of the label:
 * voice control goes by the words alone, and a screen reader tells the key after them.
 */
export function withKey(control: HTMLButtonElement, key: string, place: 'prepend' | 'append'): HTMLButtonElement {
  control.setAttribute('aria-label', control.textContent ?? '');
  if (!key) return control;
  control.setAttribute('aria-description', key);
  control[place](h('kbd', { 'data-key': key }));
  return control;
}

/** In CSS pixels, at the window's present size. */
export function pixelsOf(rems: number): number {
  return rems * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}
