/** Tables from one of Apertium's analysers, which lttoolbox's `lt-print` lists as arcs. */
import { execFileSync } from 'node:child_process';
import { parseFeats, printFeats } from '../../../src/language/feats';
import type { FormTable } from '../../../src/language/language';

// prettier-ignore
const CLASSES: Readonly<Record<string, string | undefined>> = {
  n: 'NOUN', adj: 'ADJ', vblex: 'VERB', vbser: 'VERB', vbhaver: 'VERB', vbmod: 'VERB', adv: 'ADV', ij: 'INTJ',
  prn: 'PRON', det: 'DET', pr: 'ADP', num: 'NUM', cnjcoo: 'CCONJ', cnjsub: 'SCONJ',
};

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

type Arc = readonly [to: number, input: string, output: string];

/** Each word in lower case with its analysis, such as `casas` and `casa<n><f><pl>`. Phrases, clitics and patterns are left out. */
function eachAnalysis(section: string, onWord: (form: string, analysis: string) => void): void {
  const arcs: Arc[][] = [];
  const finals = new Set<number>();
  for (const line of section.split('\n').filter(Boolean)) {
    const [from, to, input, output] = line.split('\t');
    if (output === undefined) finals.add(Number(from));
    else if (/^(\p{Ll}|-|ε)$/u.test(input) && !/^[+# ]$/.test(output))
      (arcs[Number(from)] ??= []).push([
        Number(to),
        input.replace('ε', ''),
        output.replace('ε', ''),
      ]);
  }
  const [open, done, looping] = [new Set<number>(), new Set<number>(), new Set<number>()];
  (function findLoops(state: number): void {
    if (open.has(state)) looping.add(state);
    if (open.has(state) || done.has(state)) return;
    open.add(state);
    for (const [to] of arcs[state] ?? []) findLoops(to);
    open.delete(state);
    done.add(state);
  })(0);
  (function walk(state: number, form: string, analysis: string): void {
    if (finals.has(state)) onWord(form, analysis);
    for (const [to, input, output] of arcs[state] ?? [])
      if (!looping.has(to)) walk(to, form + input, analysis + output);
  })(0, '', '');
}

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
  path: string,
  renamed: Readonly<Record<string, string>> = {},
): Iterable<FormTable> {
  const tables = new Map<string, FormTable & { forms: FormTable['forms'][number][] }>();
  const listing = execFileSync('lt-print', [path], { encoding: 'utf8', maxBuffer: 2 ** 30 });
  for (const section of listing.split('\n--\n')) {
    eachAnalysis(section, (form, analysis) => {
      const [analysed, kind, ...tags] = analysis
        .split(/[<>]+/)
        .map((tag, i) => (i && renamed[tag]) || tag);
      const wordClass = CLASSES[kind];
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
  }
  return [...tables.values()].flatMap(byGender);
}
