/** Tables from one of Apertium's analysers. */
import { join } from 'node:path';
import { parseFeats, printFeats } from '../../../src/language/feats';
import type { FormTable } from '../../../src/language/language';
import { APERTIUM_CLASSES, eachPath } from '../../transducer';

const finite = (mood: string, tense?: string): string =>
  `Mood=${mood}|${tense ? `Tense=${tense}|` : ''}VerbForm=Fin`;
// prettier-ignore
const FEATS: Readonly<Record<string, string | undefined>> = {
  m: 'Gender=Masc', f: 'Gender=Fem', sg: 'Number=Sing', pl: 'Number=Plur', p1: 'Person=1', p2: 'Person=2', p3: 'Person=3',
  inf: 'VerbForm=Inf', infps: 'VerbForm=Inf', ger: 'VerbForm=Ger', pp: 'Tense=Past|VerbForm=Part', pprs: 'Tense=Pres|VerbForm=Part',
  pri: finite('Ind', 'Pres'), pii: finite('Ind', 'Imp'), ifi: finite('Ind', 'Past'), pmp: finite('Ind', 'Pqp'), fti: finite('Ind', 'Fut'),
  cni: finite('Cnd'), prs: finite('Sub', 'Pres'), pis: finite('Sub', 'Imp'), fts: finite('Sub', 'Fut'), imp: finite('Imp'),
  sup: 'Degree=Abs', ord: 'NumType=Ord', pos: 'Poss=Yes', itg: 'PronType=Int',
};
const OPEN = ['NOUN', 'ADJ', 'VERB', 'ADV'];

/** Words in lower case, with analyses such as `casa<n><f><pl>`. Phrases and clitics are left out. */
const isInWord = (input: string, output: string): boolean =>
  /^(\p{Ll}|-|ε)$/u.test(input) && !/^[+# ]$/.test(output);

/** It lists gata under gato, and a dictionary gives each its own entry. */
function byGender(table: FormTable): FormTable[] {
  const feminine = table.forms.filter(({ feats }) => parseFeats(feats).Gender === 'Fem');
  const lemma = feminine.find(({ feats }) => parseFeats(feats).Number === 'Sing')?.form;
  if (table.wordClass !== 'NOUN' || !lemma || feminine.length === table.forms.length)
    return [table];
  return [
    { ...table, forms: table.forms.filter((form) => !feminine.includes(form)) },
    { ...table, lemma, forms: feminine },
  ];
}

/** `renamed` gives a tag another's meaning. */
export function apertiumTables(
  packages: string,
  pair: string,
  direction: string,
  renamed: Readonly<Record<string, string>> = {},
): Iterable<FormTable> {
  const tables = new Map<string, FormTable & { forms: FormTable['forms'][number][] }>();
  const path = join(packages, `usr/share/apertium/apertium-${pair}/${direction}.automorf.bin`);
  eachPath(path, isInWord, (form, analysis) => {
    const [analysed, kind, ...tags] = analysis
      .split(/[<>]+/)
      .map((tag, i) => (i && renamed[tag]) || tag);
    const wordClass = APERTIUM_CLASSES[kind];
    if (!wordClass || !/^\p{Ll}[\p{Ll}-]*$/u.test(analysed) || !/^\p{Ll}(.*\p{Ll})?$/u.test(form))
      return;
    if (tags.includes('acr') || tags.includes('enc')) return;
    // Its lemmas for pronouns are names of its own.
    const lemma = OPEN.includes(wordClass) ? analysed : form;
    const key = `${lemma} ${wordClass}`;
    const table = tables.get(key) ?? { lemma, wordClass, forms: [] };
    tables.set(key, table);
    const both = wordClass === 'NOUN' && tags.includes('mf') ? ['Gender=Fem,Masc'] : [];
    for (const number of tags.includes('sp') ? ['sg', 'pl'] : ['']) {
      const feats = [...[...tags, number].flatMap((tag) => FEATS[tag] ?? []), ...both].join('|');
      table.forms.push({ form, feats: printFeats(parseFeats(feats)) });
    }
  });
  return [...tables.values()].flatMap(byGender);
}
