// Makes the JSON Schemas of a pack's files from the valibot schemas that read them, for editors to complete and check.
import { mkdirSync, writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { campaignFileSchema } from '../../src/engine/content/campaign.ts';
import { CONTENT_LIMITS } from '../../src/engine/content/content.ts';
import { MANIFEST } from '../../src/packs/manifest.ts';

/** A pattern of JSON Schema has no flags, so a range of letters is given in both cases. */
function withoutFlags({ valibotAction: { type, requirement }, jsonSchema }) {
  if (type !== 'regex' || !requirement.ignoreCase) return undefined;
  const pattern = requirement.source.replace(/(?<=\[[^\]]*)a-[a-z]/g, (range) => range + range.toUpperCase());
  return { ...jsonSchema, pattern };
}

/** What JSON Schema cannot say, such as a check across fields, is left to `deepfuse pack check`. */
function convert(schema) {
  const { $schema, ...converted } = toJsonSchema(schema, {
    errorMode: 'ignore',
    overrideAction: withoutFlags,
  });
  return converted;
}

/** A row gives only the fields that it changes, and null removes one. A list is replaced whole, so it stays as it is. */
function partial(schema) {
  const { required, oneOf, anyOf = oneOf, properties, additionalProperties: others, ...rest } = schema;
  const field = (inner) => {
    const { description, ...changed } = partial(inner);
    return { description, anyOf: [changed, { type: 'null' }] };
  };
  return {
    ...rest,
    anyOf: anyOf?.map(partial),
    properties:
      properties &&
      Object.fromEntries(Object.entries(properties).map(([name, inner]) => [name, field(inner)])),
    additionalProperties: typeof others === 'object' ? field(others) : others,
  };
}

function tableFile(row) {
  const items = { ...partial(convert(row)), required: ['name'] };
  const rows = { type: 'array', maxItems: CONTENT_LIMITS.rows, items };
  const properties = { $schema: { type: 'string' }, rows };
  return { anyOf: [{ type: 'object', properties, required: ['rows'] }, rows] };
}

/** By file name. */
export function jsonSchemas() {
  const formats = MODE_DEFINITIONS.flatMap(({ mode }) => mode.content?.format ?? []);
  const schemas = formats.flatMap(({ mode, tables, generate }) => [
    ...Object.entries(tables).map(([table, row]) => [`${mode}-${table}`, tableFile(row)]),
    ...(generate ? [[`${mode}-campaign`, convert(campaignFileSchema(generate))]] : []),
  ]);
  const $schema = 'http://json-schema.org/draft-07/schema#';
  return Object.fromEntries(
    [['pack', convert(MANIFEST)], ...schemas].map(([name, schema]) => [
      `${name}.json`,
      { $schema, ...schema },
    ]),
  );
}

export function writeSchemas(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, schema] of Object.entries(jsonSchemas()))
    writeFileSync(`${folder}/${name}`, `${JSON.stringify(schema, undefined, 2)}\n`);
}
