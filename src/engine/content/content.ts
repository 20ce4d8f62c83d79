// Content is all that a mode plays with, as plain JSON: the game's own files of `content/`, with any pack laid over
// them. A mode compiles it into its tables, and a game that is played with a pack stores it in its files.
import * as v from 'valibot';

/** Text by its path in a pack, such as `content/descent/monsters.json`. */
export type ContentFiles = Readonly<Record<string, string>>;

export const CONTENT_LIMITS = {
  /** In a table, since a world holds a row's number in a byte. */
  rows: 250,
  /** In a folder. */
  maps: 250,
  floors: 99,
  storyLength: 1000,
  /** Of the lists and objects in a row. */
  nesting: 8,
  /** Of one mode's content as JSON, which must fit in the header of a save. */
  length: 2 ** 20,
};

export const NAME = v.pipe(
  v.string(),
  v.regex(/^[a-z\d][a-z\d-]{0,39}$/i, 'a name is up to 40 letters, digits and hyphens'),
);

/** The fields that every table has. A mode spreads them into the schema of its rows. */
export const ROW_FIELDS = {
  name: v.pipe(NAME, v.description('A new name adds a row, and a known one changes it.')),
  like: v.optional(v.pipe(NAME, v.description('An earlier row, whose fields this one starts from.'))),
  off: v.optional(v.pipe(v.boolean(), v.description('The game never deals it.'))),
};

export const STORY = v.pipe(v.string(), v.maxLength(CONTENT_LIMITS.storyLength));

export const ROW = v.looseObject(ROW_FIELDS);

/** A text file, such as a vault or a level. */
const MAP = v.object({ name: v.string(), text: v.string() });

const CAMPAIGN_FLOOR = v.object({
  /** Its name is its path in the pack. A floor has either this or `generate`. */
  level: v.optional(MAP),
  generate: v.optional(v.record(v.string(), v.unknown())),
  /** Shown before the floor: a message's key, or else plain text. */
  story: v.optional(STORY),
  /** Whether a shop comes after the floor. */
  shop: v.optional(v.boolean()),
});

const PACK_NAME = v.object({
  name: v.pipe(v.string(), v.maxLength(100)),
  title: v.pipe(v.string(), v.maxLength(200)),
});

export const CONTENT = v.object({
  /** Absent from the game's own content. */
  pack: v.optional(PACK_NAME),
  tables: v.record(v.string(), v.pipe(v.array(ROW), v.maxLength(CONTENT_LIMITS.rows))),
  /** By folder. The game's own come first, and each side's are in the order of their names. */
  maps: v.record(v.string(), v.pipe(v.array(MAP), v.maxLength(CONTENT_LIMITS.maps))),
  campaign: v.optional(
    v.object({
      path: v.string(),
      floors: v.pipe(v.array(CAMPAIGN_FLOOR), v.nonEmpty(), v.maxLength(CONTENT_LIMITS.floors)),
      ending: v.optional(STORY),
    }),
  ),
});

export type Content = v.InferOutput<typeof CONTENT>;
export type Row = v.InferOutput<typeof ROW>;
export type TextMap = v.InferOutput<typeof MAP>;
export type PackName = v.InferOutput<typeof PACK_NAME>;
export type Campaign = NonNullable<Content['campaign']>;

/** Which files a mode reads. Editors and the JSON Schemas are made from this too. */
export interface ContentFormat {
  readonly mode: string;
  /** The schema of a whole row, by the name of its table. */
  readonly tables: Readonly<Record<string, v.GenericSchema>>;
  readonly folders: readonly string[];
  /** The schema of a campaign floor's `generate`. A mode without it has no campaigns. */
  readonly generate?: v.GenericSchema;
}

export const tablePath = (mode: string, table: string): string => `content/${mode}/${table}.json`;
export const mapPath = (mode: string, folder: string, name: string): string =>
  `content/${mode}/${folder}/${name}.txt`;
