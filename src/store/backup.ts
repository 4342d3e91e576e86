/** A backup is a zip of one `.ptd` file for each item, and a manifest with everything else. */
import * as z from 'zod/mini';
import { ReviewData } from '../formats/ptd/shapes';
import { writePtd } from '../formats/ptd/write';
import type { Progress } from '../io/input-file';
import type { ZipMember } from '../io/zip-writer';
import type { Item } from '../item/item';
import { InputError } from '../ptd/errors';
import { utf8Encoder } from '../ptd/utf8';
import { loadItem } from './content';
import { readDrafts } from './drafts';
import { listItems } from './items';
import { readPersonal } from './personal';
import type { StoredItem } from './records';
import { readReviews, readTermSetups, readTermWork } from './reviews';

export const BACKUP_VERSION = 3;

const Languages = { from: z.nullable(z.string()), to: z.nullable(z.string()) };
const SavedWords = z.readonly(
  z.array(
    z.object({
      ...Languages,
      itemId: z.string(),
      itemName: z.string(),
      side: z.int(),
      word: z.string(),
      translation: z.string(),
      sentence: z.optional(z.string()),
      choices: z.optional(z.record(z.string(), z.string())),
      time: z.number(),
    }),
  ),
);
const Bindings = z.readonly(
  z.array(z.object({ name: z.string(), itemId: z.string(), side: z.int() })),
);

const Paragraphs = {
  remarks: z.optional(z.readonly(z.array(z.string()))),
  language: z.nullable(z.string()),
  paragraphs: z.readonly(z.array(z.string())),
};
const Text = z.object({
  name: z.string(),
  isSegmented: z.boolean(),
  chapters: z.optional(
    z.readonly(
      z.array(z.object({ title: z.string(), depth: z.int().check(z.gte(0)), start: z.int() })),
    ),
  ),
  ...Paragraphs,
  translated: z.optional(z.object(Paragraphs)),
});
const Typed = z.object({ typed: z.string(), over: z.nullable(z.union([z.string(), z.number()])) });
const Recipe = z.object({
  text: z.string(),
  bindings: Bindings,
  rebuilds: z.nullable(z.string()),
  word: z.optional(z.string()),
  name: z.optional(z.nullable(z.string())),
  unfinished: z.optional(z.record(z.string(), Typed)),
});
const SavedDraft = z.union([
  z.object({ kind: z.literal('text'), value: z.union([z.string(), Text]) }),
  z.object({ kind: z.literal('draft'), value: Recipe }),
  z.object({ kind: z.string().check(z.startsWith('patterns/')), value: z.string() }),
  z.object({
    kind: z.string().check(z.startsWith('own/')),
    value: z.object({
      translation: z.string(),
      note: z.nullable(z.string()),
      corrects: z.string(),
    }),
  }),
]);

export const Manifest = z.object({
  pocketPtdBackup: z.literal([1, 2, BACKUP_VERSION]),
  items: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      file: z.string(),
      enabled: z.boolean(),
      hashes: z.array(z.string()),
      bindings: z.optional(Bindings),
      builtLanguages: z.optional(z.object(Languages)),
      withdrawn: z.optional(z.readonly(z.array(z.string()))),
      models: z.optional(z.readonly(z.array(z.string()))),
    }),
  ),
  settings: z.object({
    pair: z.nullable(z.object(Languages)),
    keepsHistory: z.boolean(),
    hidesTranslations: z.optional(z.boolean()),
    hadStarter: z.boolean(),
  }),
  stars: SavedWords,
  history: SavedWords,
  reviews: z._default(z.array(z.object({ itemId: z.string(), ...ReviewData.shape })), []),
  termSetups: z._default(
    z.array(
      z.object({
        itemId: z.string(),
        patterns: z.optional(z.string()),
        hides: z.optional(z.string()),
      }),
    ),
    [],
  ),
  drafts: z._default(z.array(SavedDraft), []),
  // Earlier releases saved only the newest of these two.
  draft: z.optional(Recipe),
  text: z.optional(Text),
});
export type Manifest = z.infer<typeof Manifest>;

export function hashesOf(item: StoredItem): string[] {
  return item.directions.map(({ hash }) => hash);
}

/** Another tab may rebuild or delete an item while it is being read. Without `item` it is unreadable, and without `record` gone. */
async function loadLatest(record: StoredItem): Promise<{ record?: StoredItem; item?: Item }> {
  try {
    return { record, item: await loadItem(record) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const now = (await listItems()).find(({ id }) => id === record.id);
    return now && now.contentId !== record.contentId ? loadLatest(now) : { record: now };
  }
}

/** A damaged item must not cost the user the others, so it is left out and named to `onDamaged`. */
export async function* backupMembers(
  onProgress: Progress,
  onDamaged: (name: string) => void,
): AsyncIterable<ZipMember> {
  const stored = await listItems();
  const items: Manifest['items'] = [];
  for (const [i, listed] of stored.entries()) {
    onProgress(i / stored.length);
    const { record, item } = await loadLatest(listed);
    if (!record) continue;
    const { id, about, enabled, bindings, builtLanguages, withdrawn, analysers } = record;
    if (!item) {
      onDamaged(about.name);
      continue;
    }
    const file = `${i + 1}.ptd`;
    items.push({
      id,
      name: about.name,
      file,
      enabled,
      hashes: hashesOf(record),
      bindings,
      builtLanguages,
      withdrawn,
      models: Object.keys(analysers),
    });
    yield [file, writePtd({ ...item, termWork: await readTermWork(id) })];
  }
  const manifest: Manifest = {
    pocketPtdBackup: BACKUP_VERSION,
    items,
    ...(await readPersonal()),
    reviews: await readReviews(),
    termSetups: await readTermSetups(),
    drafts: (await readDrafts()).flatMap((draft) => SavedDraft.safeParse(draft).data ?? []),
  };
  yield ['backup.json', [utf8Encoder.encode(JSON.stringify(manifest))]];
}
