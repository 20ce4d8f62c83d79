// `npm run build` writes this file from the contents of text/.
interface Translation {
  readonly name: string;
  load(): Promise<{ default: string }>;
}

export const TRANSLATIONS: Readonly<Record<string, Translation>> = {
  'fr': { name: "Français", load: () => import('../../text/fr.ftl', { with: { type: 'text' } }) },
  'pl': { name: "Polski", load: () => import('../../text/pl.ftl', { with: { type: 'text' } }) },
};
