import { sentenceTableReader } from '../../formats/corpus/sentence-table';
import type { Corpus } from '../../formats/corpus/unit';
import {
  filesOf,
  groupDictionaries,
  type DictionaryFiles,
} from '../../formats/drop/group-dictionaries';
import { planDrop } from '../../formats/drop/plan';
import type { ReadOptions } from '../../formats/options';
import type { InputFile, Stage } from '../../io/input-file';
import type { CountBy } from '../../item/count-by';
import { itemWithLanguages, type Item } from '../../item/item';
import type { Languages } from '../../ptd/languages';
import { addToItem, extract } from '../extracting/extract';
import type { OpenItem } from '../items/open-item';
import { previewCorpus, previewDictionary, type Preview } from './preview';

/** What the user has settled about a preview. */
export interface Accepted {
  readonly id: number;
  /** For a dictionary; a backup has neither. */
  readonly name?: string;
  readonly languages?: Languages;
  /** For sentences: the item that they join. */
  readonly addTo?: string | null;
  readonly countBy?: CountBy;
}

interface Waiting {
  readonly files?: DictionaryFiles;
  readonly item?: Item;
  readonly corpus?: Corpus;
  readonly options?: ReadOptions;
}

/** Files from the drop to the user's yes. What has been read waits here, by the id of its preview. */
export class Import {
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;

  constructor(private readonly stage: Stage) {}

  /** For a preview that is made elsewhere. */
  nextId(): number {
    return ++this.lastId;
  }

  /** The files of the `incomplete` previews are planned again with the new ones, which may be what they lacked. */
  async add(
    files: readonly InputFile[],
    incomplete: readonly number[],
  ): Promise<{ previews: Preview[]; passedOver: string[] }> {
    const earlier = incomplete
      .flatMap((id) => this.waiting.get(id)?.files ?? [])
      .flatMap(filesOf)
      .filter((old) => !files.some(({ path }) => path === old.path));
    const { corpus, dictionaries, strays } = await planDrop([...earlier, ...files], 'anything');
    const previews: Preview[] = [];
    // One bad file among many must not hold up the rest, so each is looked at alone first.
    const parts = [];
    for (const part of corpus.parts) {
      const alone = await this.start({ corpus: { ...corpus, parts: [part] } });
      if (alone.kind === 'failed' || corpus.parts.length === 1) previews.push(alone);
      else parts.push(part);
    }
    if (parts.length) previews.push(await this.start({ corpus: { parts } }));
    for (const each of dictionaries) previews.push(await this.start({ files: each }));
    return { previews, passedOver: strays.map(({ path }) => path) };
  }

  async preview(id: number, options: ReadOptions): Promise<Preview> {
    const before = this.waiting.get(id);
    const files =
      before?.files ?? (before?.corpus && groupDictionaries(before.corpus.parts[0].files)[0]);
    if (!files) throw new Error('That file is not part of this import.');
    // A table may turn out to be sentences and not a glossary, or the other way round.
    const asSentences = { parts: [{ reader: sentenceTableReader, files: [files.file] }] };
    const corpus =
      options.format === 'sentences' ? asSentences : options.format ? undefined : before?.corpus;
    this.waiting.set(id, { files, corpus, options });
    if (corpus) return { id, ...(await previewCorpus(corpus, options, this.stage)) };
    const { item, preview } = await previewDictionary(files, options, this.stage);
    this.waiting.set(id, { files, item });
    return { id, ...preview };
  }

  /** The item that a preview makes, or that `joined` becomes with its sentences. */
  async make(
    { id, name, languages, countBy }: Accepted,
    joined?: OpenItem,
  ): Promise<Item | undefined> {
    const { item, corpus, options: reading } = this.waiting.get(id) ?? {};
    if (!name || !languages) return undefined;
    if (!corpus)
      return item && itemWithLanguages({ ...item, about: { ...item.about, name } }, languages);
    // Other aligners' links count the tokens between spaces.
    const job = { languages, reading, countBy, tokenized: Boolean(corpus.links) };
    return joined
      ? addToItem(joined, corpus, job, this.stage)
      : extract(corpus, { ...job, name, onProgress: this.stage(`Extracting ${name}`) });
  }

  forget(id: number): void {
    this.waiting.delete(id);
  }

  private start(waiting: Waiting): Promise<Preview> {
    const id = this.nextId();
    this.waiting.set(id, waiting);
    return this.preview(id, {});
  }
}
