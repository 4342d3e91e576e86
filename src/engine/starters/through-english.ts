/** Two starters as one item. Nothing is built ahead: an entry is composed when its word is asked for. */
import { languagesOfSide } from '../../item/item';
import type { Models } from '../../item/models';
import { composeEntry } from '../../lookup/compose-entry';
import type { Lexicon } from '../../lookup/lexicon';
import { joinPhrasebooks } from '../../memory/join';
import { DictionaryBuilder } from '../../ptd/builder';
import { withLanguages, type Dictionary } from '../../ptd/dictionary';
import { sensesModel, type Known } from '../building/inherit-senses';
import type { OpenItem, OpenSide } from '../items/open-item';
import { joinedId } from './starters';

const turned = ({ item, side }: OpenSide): OpenSide => ({ item, side: 1 - side });

const lexiconsOf = ([there, onward]: readonly OpenSide[]): Lexicon[] =>
  [there, onward, turned(onward)].map(({ item, side }) => item.lexicon(side));

function composedLexicon(lexicons: readonly Lexicon[]): Lexicon {
  const { language, spellings, readings } = lexicons[0];
  return {
    language,
    spellings,
    readings,
    hasSenses: true,
    into: lexicons[1].into,
    async entry(word, limit) {
      const entry = (await composeEntry(word, lexicons))?.entry;
      return entry ? { ...entry, translations: entry.translations.slice(0, limit) } : null;
    },
    senses: async (word) => (await composeEntry(word, lexicons))?.senses,
  };
}

/** `there` runs into English, and `onward` out of it. Either order of the two gives the same item. */
export function throughEnglish(there: OpenSide, onward: OpenSide): OpenSide {
  if (there.item.id > onward.item.id) return turned(throughEnglish(turned(onward), turned(there)));
  const ways = [
    [there, onward],
    [turned(onward), turned(there)],
  ];
  const [first, second] = ways[0].map(({ item }) => item);
  const languages = {
    from: languagesOfSide(first.languages, there.side).from,
    to: languagesOfSide(second.languages, onward.side).to,
  };
  const lexicons = ways.map(lexiconsOf).map(composedLexicon);
  const about = {
    name: `${first.about.name} and ${second.about.name}`,
    origin: 'Composed through English',
    credits: [first, second].flatMap((each) => each.about.credits ?? []).join('\n\n'),
    isByLemma: true,
  };

  /** It leaves each word's senses in `known`, so that no word is composed twice. */
  async function dictionary(side: number, known?: Map<string, Known>): Promise<Dictionary> {
    const builder = new DictionaryBuilder();
    const [{ item, side: own }] = ways[side];
    const legs = lexiconsOf(ways[side]);
    for (const word of (await item.dictionary(own)).words) {
      const { entry, senses } = (await composeEntry(word, legs)) ?? {};
      const pairs = senses?.senses.map((each) => [each.word, each] as const);
      if (senses) known?.set(word, { ...senses, senses: new Map(pairs) });
      const id = builder.words.idOf(word);
      builder.setCount(id, entry?.count ?? NaN);
      for (const each of entry?.translations ?? [])
        builder.add(id, builder.targets.idOf(each.word), each.p);
    }
    return withLanguages(
      builder.finish((kept) => kept),
      languagesOfSide(languages, side),
    );
  }

  const item: OpenItem = {
    id: joinedId(first.id, second.id),
    contentId: joinedId(first.contentId, second.contentId),
    about,
    languages,
    analysers: {},
    directionCount: 2,
    wordCount: first.wordCount,
    legs: ways[0],
    phrasebook:
      first.phrasebook && second.phrasebook && joinPhrasebooks(first.phrasebook, second.phrasebook),
    lexicon: (side) => lexicons[side],
    model: first.model,
    modelBytes: first.modelBytes,
    termWork: async () => ({ reviews: [] }),
    dictionary: (side) => dictionary(side),
    async load(parts) {
      const dictionaries: Dictionary[] = [];
      let models: Models | undefined;
      for (const side of [0, 1]) {
        const known = parts.models || parts.senses ? new Map<string, Known>() : undefined;
        const made = (dictionaries[side] = await dictionary(side, known));
        if (known) models = { ...models, ...sensesModel(side, made, (word) => known.get(word)) };
      }
      return { about, dictionaries, models };
    },
  };
  return { item, side: 0 };
}
