import { t } from '../../../text/messages.ts';

/** Esc leads to the title or the pause from any other page. On the pause it keeps under the HUD, even a party's. */
const STYLE = `
  #leave-pack a {
    position: fixed; top: env(safe-area-inset-top, 0); right: env(safe-area-inset-right, 0);
    margin: 6px; padding: 6px 10px; font: 13px / 16px monospace; color: #fffaf0; text-decoration: none;
    background: #1a1630; border: 2px solid #ffbd38;
  }
  body:has([data-screen="paused"]) #leave-pack a { margin-top: 12vh; }
  @media (orientation: landscape) { body:has([data-screen="paused"]) #leave-pack a { margin-top: 32vh; } }
  body:has([data-screen]:not([data-screen="title"], [data-screen="paused"])) #leave-pack { display: none; }`;

/** A link out of the pack. It is plain DOM over the canvas, so no shader, sheet or message of the pack can hide it. */
export function showWayBack(address: () => string): void {
  const link = document.createElement('a');
  const bar = Object.assign(document.createElement('nav'), { id: 'leave-pack' });
  // The game would take Enter for its own menu.
  link.onkeydown = (event) => void (event.key === 'Enter' && event.stopPropagation());
  const refresh = (): unknown => Object.assign(link, { textContent: t('packs-leave'), href: address() });
  new MutationObserver(refresh).observe(document.documentElement, { attributeFilter: ['lang'] });
  refresh();
  bar.append(link);
  document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
  document.body.append(bar);
}
