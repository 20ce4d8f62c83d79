import { STACK_PATH } from '../../assets/asset-bundle.ts';
import { t } from '../../text/messages.ts';
import type { ArtLoader } from './loading/art-loader.ts';

/**
 * A shader can make the menus unreadable, and it is there again at the next start. So while changed shaders draw,
 * this bar of plain DOM lies over the canvas with a way back. index.html hides it past the title and the
 * pause menu, unless `data-covered`.
 */
export function addShaderBar(art: ArtLoader, openWorkshop: () => void): void {
  const bar = Object.assign(document.createElement('aside'), { id: 'shader-bar' });
  const [turnOff, workshop] = [() => void art.disableShaders(), openWorkshop].map((onclick) =>
    Object.assign(document.createElement('button'), { onclick }),
  );
  bar.append(turnOff, workshop);
  // The game would take these keys for its own menu.
  bar.onkeydown = bar.onkeyup = (event) => {
    if (/^(Space|.*Enter)$/.test(event.code)) event.stopPropagation();
  };
  // After a click, the menu must still have the keys.
  bar.onmousedown = (event) => event.preventDefault();

  function refresh(): void {
    const { programs } = art.display;
    const isCovered = programs.effects.some((effect) => effect.ignoresPicture);
    const drawsChanges = Object.keys(art.changes).some((path) =>
      path === STACK_PATH ? programs.effects.length > 0 : programs.uses(path),
    );
    bar.toggleAttribute('data-covered', isCovered);
    turnOff.textContent = t('page-shaders.off');
    workshop.textContent = t('page-shaders.workshop');
    if (art.areShadersDisabled || !(drawsChanges || isCovered)) bar.remove();
    else if (!bar.isConnected) document.body.append(bar);
  }

  art.listeners.add(refresh);
  new MutationObserver(refresh).observe(document.documentElement, { attributeFilter: ['lang'] });
  refresh();
}
