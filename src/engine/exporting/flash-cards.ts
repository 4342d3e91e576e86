/** Starred words as notes for Anki, in the text format that it imports with no questions. */
import { escapeUTF8 as escape } from 'entities/escape';
import { articleBefore } from '../../language/articles';
import { className } from '../../language/class-names';
import { loadLanguage } from '../../language/load';
import { factsOf, withFacts } from '../../lookup/facts';
import { Closeness } from '../../lookup/matches';
import { showEntry } from '../../lookup/show-entry';
import { MODEL_WRITTEN, shownMeanings, strongTranslations } from '../../lookup/strong';
import { findExamples } from '../../memory/examples';
import { NONE } from '../../ptd/dictionary';
import { baseLanguage, type Languages } from '../../ptd/languages';
import { inflectionsOf } from '../words/entry-details';
import type { OpenSide } from '../items/open-item';
import { sourceOf } from '../items/sources';

export interface Starred extends Languages {
  readonly word: string;
  /** As it was saved, for when its dictionary is gone. */
  readonly translation: string;
  /** The one that it was starred in. */
  readonly sentence?: string;
  readonly dictionary?: OpenSide;
  /** Those of its pair. */
  readonly memories: readonly OpenSide[];
}

/** Anki maps unnamed columns to fields by their order. Named ones must match names that differ by language. */
const HEADER = '#separator:Tab\n#html:true\n#tags column:3\n';

const MOST_MEANINGS = 6;

const html = (text: string): string => escape(text).replace(/\s+/g, ' ');

async function exampleOf({ word, sentence, memories }: Starred): Promise<string[]> {
  if (sentence) return [`<i>${html(sentence)}</i>`];
  for (const { item, side } of memories) {
    const found =
      item.memory && (await findExamples(item.memory, { phrase: word, side, isExact: true }, 1));
    const texts = found?.examples.at(0)?.texts;
    if (texts)
      return texts.map((pieces) => `<i>${html(pieces.map(({ text }) => text).join(''))}</i>`);
  }
  return [];
}

async function cardOf(starred: Starred): Promise<string> {
  const { word, dictionary, from, to } = starred;
  const match = { word, closeness: Closeness.Exact, count: 0 };
  const entry = dictionary && (await showEntry(sourceOf(dictionary), match, []));
  // A memory's headword may be any form, and the card gives its dictionary form's grammar.
  const lemma = entry?.kind
    ? word
    : ((await loadLanguage(from)).grammar?.readings(word).at(0)?.lemma ?? word);
  const inflections = dictionary ? await inflectionsOf(lemma, dictionary) : [];
  const translations = entry ? strongTranslations(entry).filter((each) => each.word !== NONE) : [];
  const shown = entry ? shownMeanings(entry, translations).slice(0, MOST_MEANINGS) : [];
  const meanings = shown.map(({ label, wordClass = inflections.at(0)?.wordClass, words }) => {
    const said = words.map(
      ({ word, gender, reading, latin, usage, via }) =>
        articleBefore(word, gender, to) +
        withFacts(word, factsOf({ word, reading, latin, usage, via })),
    );
    const name = className(wordClass) && `<i>${className(wordClass)}</i> `;
    return name + html((label ? `${label}: ` : '') + said.join(', '));
  });
  const voicing = [entry?.reading, entry?.latin, entry?.sound && `/${entry.sound}/`]
    .filter((each) => each && each !== word)
    .join(' · ');
  const forms = inflections.flatMap(({ keyForms }) =>
    keyForms.map(({ name, form }) => `${name} ${form}`),
  );
  const isNoun = (translations.at(0)?.wordClass ?? inflections.at(0)?.wordClass) === 'NOUN';
  const article =
    isNoun && lemma === word
      ? articleBefore(word, entry?.gender ?? inflections.at(0)?.gender, from)
      : '';
  const back = [
    ...(voicing ? [html(voicing)] : []),
    ...(meanings.length
      ? meanings
      : [starred.translation].filter((text) => text && text !== NONE).map(html)),
    ...(translations.some(({ isSign }) => isSign) ? [`<small>${MODEL_WRITTEN}</small>`] : []),
    ...(forms.length
      ? [`<small>${html([...(lemma === word ? [] : [lemma]), ...forms].join(' · '))}</small>`]
      : []),
    ...(await exampleOf(starred)),
  ];
  const pair = from && to ? ` ${baseLanguage(from)}-${baseLanguage(to)}` : '';
  // The tags around each field also keep a spreadsheet from taking it for a formula.
  return `<b>${html(article + word)}</b>\t<div>${back.join('<br>')}</div>\tpocket-ptd${pair}\n`;
}

export async function flashCards(words: readonly Starred[]): Promise<string> {
  let text = HEADER;
  for (const each of words) text += await cardOf(each);
  return text;
}
