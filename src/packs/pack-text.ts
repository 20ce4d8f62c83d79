// Lays a pack's `text/LANG.ftl` over the game's messages.
import { FluentResource } from '@fluent/bundle';
import type { AssetFiles } from '../assets/asset-bundle.ts';
import { type Args, Catalogue } from '../text/catalogue.ts';
import { ENGLISH_SOURCE } from '../text/english-source.ts';
import { LANGUAGES, type TextOverlay } from '../text/languages.ts';
import { ENGLISH } from '../text/messages.ts';
import { cleanName } from '../text/names.ts';
import { languageOfPath } from './layout.ts';

type Entry = FluentResource['body'][number];

export const LANGUAGE_NAME = 'language-name';
const LONGEST_LANGUAGE_NAME = 24;
/** The words that lead out of a pack are always the game's own. */
export const isReservedMessage = (id: string): boolean => /^packs(-|$)/.test(id);
/** Controls other than a line's end, and the marks that turn text round. */
const UNSAFE = /[^\n\P{Cc}]|\p{Bidi_Control}/gu;

/** Fluent can spell any character by an escape, so a message is cleaned after it has been formatted. */
class PackCatalogue extends Catalogue {
  override format(key: string, args?: Args): string | undefined {
    return super.format(key, args)?.replace(UNSAFE, '');
  }
}

/** Fluent knows no line that ends in a lone CR. */
export const withPlainLines = (source: string): string => source.replace(/\r\n?/g, '\n');

const entriesOf = (source: string): Entry[] => new FluentResource(withPlainLines(source).trimStart()).body;

/** Fluent would replace a message whole. Here a later layer changes only the value and the attributes that it gives. */
function mergeLayers(layers: readonly (readonly Entry[])[]): FluentResource {
  const merged = new Map<string, Entry>();
  for (const entry of layers.flat()) {
    const old = merged.get(entry.id);
    const attributes = Object.assign(Object.create(null), old?.attributes, entry.attributes);
    merged.set(entry.id, { id: entry.id, value: entry.value ?? old?.value ?? null, attributes });
  }
  return Object.assign(new FluentResource(''), { body: [...merged.values()] });
}

/**
 * The pack's English overrules the game's translations, since a slime that has become a skeleton must not go by its
 * old name in French. What the pack has only in some other language is the last resort.
 */
export function textOverlayOf(files: AssetFiles): TextOverlay | undefined {
  const byLanguage = new Map<string, Entry[]>();
  for (const path of Object.keys(files).sort()) {
    const language = languageOfPath(path);
    const isAllowed = ({ id }: Entry): boolean => !isReservedMessage(id);
    if (language) byLanguage.set(language, entriesOf(files[path]).filter(isAllowed));
  }
  if (byLanguage.size === 0) return undefined;
  const english = (byLanguage.get(ENGLISH.language) ?? []).filter(({ id }) => id !== LANGUAGE_NAME);
  const nameOf = (language: string, entries: Entry[]): string => {
    const name = new PackCatalogue(language, mergeLayers([entries])).format(LANGUAGE_NAME);
    return cleanName(name ?? '', LONGEST_LANGUAGE_NAME) || language;
  };
  const added = [...byLanguage].filter(([language]) => !LANGUAGES.includes(language));
  return {
    addedLanguages: Object.fromEntries(added.map(([tag, entries]) => [tag, nameOf(tag, entries)])),
    createCatalogue(language, source) {
      const game = [ENGLISH_SOURCE, source].map(entriesOf);
      const layers = [...byLanguage.values(), ...game, english, byLanguage.get(language) ?? []];
      return new PackCatalogue(language, mergeLayers(layers));
    },
  };
}
