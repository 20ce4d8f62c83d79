import { type AssetFiles, isShaderPath } from '../../../assets/asset-bundle.ts';
import { messageOf } from '../../../core/input-error.ts';
import type { ArtLoader } from '../../../drivers/browser/loading/art-loader.ts';
import { assembleEffect } from '../../../renderer/effects/effect-source.ts';
import type { Fallback } from '../../../renderer/programs.ts';
import { effectName, stackOf } from './effects.ts';

export interface Problem {
  readonly path: string;
  readonly line: number;
  readonly cause: string;
}

export interface ShaderStatus {
  readonly problems: readonly Problem[];
  /** What is being drawn, in a sentence or two. */
  readonly summary: string;
}

const FALLBACK_WORDS: Readonly<Record<Fallback, string>> = {
  lastGood: 'The last good version keeps drawing.',
  original: "The game's own version is drawn instead.",
  nothing: 'The effect is left out until it compiles.',
};

function readProblem(text: string): Problem {
  const [, path = '', line = '1', cause = text] = /^(.*?\.\w+)(?::(\d+))?:? ([\s\S]*)/.exec(text) ?? [];
  return { path, line: Number(line), cause };
}

/** Tells what is wrong with the shaders, and what has become of the open one. */
export class ShaderChecker {
  private readonly art: ArtLoader;
  /** The last effect that was compiled while it was off. */
  private checked: { key: string; errors: string[] } | undefined;

  constructor(art: ArtLoader) {
    this.art = art;
  }

  statusOf(path: string): ShaderStatus {
    const { areShadersDisabled, display } = this.art;
    // To compile them might be what hung the page.
    if (areShadersDisabled)
      return { problems: [], summary: 'Your shaders are switched off, so nothing is compiled.' };
    if (!display.canDraw && display.programs.isComplete)
      return { problems: [], summary: 'The graphics were reset, so nothing is compiled until they return.' };
    const { files } = display.assets;
    const effect = effectName(path);
    const isOff = effect !== undefined && path in files && !stackOf(files).includes(effect);
    const running = display.problems.filter(isShaderPath);
    const idle = isOff ? this.errorsWhileOff(files, path) : [];
    const problems = [...new Set([...idle, ...running])].map(readProblem);
    const fallbacks = new Set(running.map((problem) => display.programs.fallbacks.get(problem) ?? 'nothing'));
    const sentences = [...fallbacks].map((fallback) => FALLBACK_WORDS[fallback]);
    if (isOff)
      sentences.push(
        problems.length > 0 ? 'This effect is off.' : 'No errors. It is off, and typing turns it on.',
      );
    else if (problems.length === 0) sentences.push(this.describeWorking(path));
    return { problems, summary: sentences.join(' ') };
  }

  /** For a file that is not an effect that is off, while nothing has an error. */
  private describeWorking(path: string): string {
    const { programs } = this.art.display;
    if (!programs.uses(path)) return 'Nothing that is on uses this file, so it is not compiled.';
    const cover = programs.effects.findLast((effect) => effect.ignoresPicture)?.name;
    if (!cover) return 'No errors. Type, and the game follows.';
    const subject = `shaders/${cover}` === path ? 'This effect' : cover;
    return `No errors. ${subject} never reads iChannel0, so it covers the game and its menus.`;
  }

  private errorsWhileOff(files: AssetFiles, path: string): string[] {
    let key = '';
    try {
      const source = assembleEffect(files, path.slice('shaders/'.length));
      key = path + source.text;
      if (key === this.checked?.key) return this.checked.errors;
      this.art.display.programs.checkEffect(files, source);
      this.checked = { key, errors: [] };
    } catch (error) {
      this.checked = { key, errors: [messageOf(error)] };
    }
    return this.checked.errors;
  }
}
