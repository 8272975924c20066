import type { Page } from 'playwright-core';

/** What is wrong with the layout of the front screen, one line each. Whatever can be scrolled to, up or down, is in reach. */
export function misfitsOn(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const LEAST_TEXT_PIXELS = 10;
    const SLACK = 1.5;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < 1000) animation.finish();
    const screen = document.querySelector('.screen:not([inert])');
    const found = new Set<string>();
    const name = (element) => `${element.localName} "${(element.ariaLabel ?? element.textContent).slice(0, 40)}"`;
    const isShown = (element) => element.checkVisibility({ checkVisibilityCSS: true }) && !isForReaders(element);
    const isForReaders = (element) => getComputedStyle(element).clipPath.startsWith('inset(50%');
    const isInside = (box, room, axes) =>
      axes.every(([low, high]) => box[low] > room[low] - SLACK && box[high] < room[high] + SLACK);
    const [ACROSS, DOWN] = [
      ['left', 'right'],
      ['top', 'bottom'],
    ];

    /** Follows a box out to the window. Gives the part that is in sight, and reports where it is cut off. */
    function follow(element, start, isText) {
      let box = start;
      let seen = start;
      for (let holder = isText ? element : element.parentElement; holder !== screen; holder = holder.parentElement) {
        const style = getComputedStyle(holder);
        const room = holder.getBoundingClientRect();
        if (isText && holder.matches('button') && !isInside(box, room, [ACROSS, DOWN]))
          found.add(`${name(holder)} is too small for its words`);
        if (style.overflowY === 'visible') continue;
        const isCutOnPurpose =
          isText &&
          (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none' || style.webkitMaskImage !== 'none');
        const axes = isCutOnPurpose ? [] : style.overflowY === 'auto' ? [ACROSS] : [ACROSS, DOWN];
        if (!isInside(box, room, axes)) found.add(`${name(element)} is cut off by .${holder.className}`);
        if (style.overflowY === 'auto' && room.height < Math.min(30, holder.scrollHeight - SLACK))
          found.add(`.${holder.className} has no room to scroll`);
        if (isCutOnPurpose || style.overflowY === 'auto') box = room;
        seen = {
          left: seen.left,
          right: seen.right,
          top: Math.max(seen.top, room.top),
          bottom: Math.min(seen.bottom, room.bottom),
        };
      }
      if (!isInside(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }, [ACROSS, DOWN]))
        found.add(`${name(element)} is outside the window`);
      return seen;
    }

    const controls = [...screen.querySelectorAll('button, input, textarea, .stage, .panel, .card')].filter(isShown);
    const boxes = controls.map((control) => follow(control, control.getBoundingClientRect(), false));
    for (const [index, box] of boxes.entries()) {
      const isPressed = (at) => controls[at].matches('button, input, textarea');
      const covers = (other, at) =>
        at > index &&
        isPressed(at) &&
        [ACROSS, DOWN].every(
          ([low, high]) => Math.min(box[high], other[high]) - Math.max(box[low], other[low]) > SLACK,
        );
      const covering = isPressed(index) ? boxes.findIndex(covers) : -1;
      if (covering >= 0) found.add(`${name(controls[index])} is under ${name(controls[covering])}`);
    }

    const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const element = text.parentElement;
      if (!text.textContent.trim() || !isShown(element) || element.matches('textarea, svg *')) continue;
      const range = document.createRange();
      range.selectNode(text);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      // A line's box is much taller than its letters.
      const pixels = Number.parseFloat(getComputedStyle(element).fontSize);
      follow(element, { left, right, top: top + pixels / 2, bottom: bottom - pixels / 2 }, true);
      if (pixels < LEAST_TEXT_PIXELS) found.add(`${name(element)} is only ${pixels} pixels high`);
    }
    return [...found];
  });
}
