/** Reads `sources/inflections`: a sample of Wiktionary's tables, with UniMorph's features. */
import { join } from 'node:path';
import { parseFeats, printFeats } from '../../../src/language/feats';
import { unpacked } from '../../unpacked';
import type { Alias, Lemma } from '../lexicon-builder';

const valuesOf = (name: string, pairs: string): [string, string][] =>
  pairs.split(' ').map((pair) => [pair.split(':')[0], `${name}=${pair.split(':')[1]}`]);

const FEATS: Readonly<Record<string, string | undefined>> = Object.fromEntries([
  ...valuesOf('Person', '1:1 2:2 3:3'),
  ...valuesOf('Number', 'SG:Sing DU:Dual PL:Plur'),
  ...valuesOf('Gender', 'MASC:Masc FEM:Fem NEUT:Neut MASC+FEM:Com'),
  ...valuesOf('Animacy', 'ANIM:Anim INAN:Inan HUM:Hum'),
  ...valuesOf('Definite', 'DEF:Def INDF:Ind NDEF:Ind PSSD:Cons'),
  ...valuesOf('Case', 'NOM:Nom GEN:Gen GEADJ:Gen DAT:Dat ACC:Acc VOC:Voc ABL:Abl LOC:Loc ESS:Loc'),
  ...valuesOf('Case', 'INS:Ins INST:Ins PRT:Par FRML:Ess TRANS:Tra PRIV:Abe COM:Com TERM:Ter'),
  ...valuesOf('Case', 'IN+ESS:Ine IN+ABL:Ela IN+ALL:Ill AT+ESS:Ade AT+ABL:Abl AT+ALL:All'),
  ...valuesOf('Case', 'ON+ESS:Sup ON+ABL:Del ON+ALL:Sbl PRP:Cau'),
  ...valuesOf('Degree', 'CMPR:Cmp COMPV:Cmp SPRL:Sup AB:Abs'),
  ...valuesOf('Tense', 'PRS:Pres PST:Past FUT:Fut'),
  ...valuesOf('Aspect', 'IPFV:Imp PFV:Perf PRF:Perf PROG:Prog'),
  ...valuesOf('Mood', 'IND:Ind SBJV:Sub COND:Cnd IMP:Imp POT:Pot'),
  ...valuesOf('Voice', 'ACT:Act PASS:Pass'),
  ...valuesOf('VerbForm', 'V:Fin NFIN:Inf V.PTCP:Part PTCP:Part V.CVB:Conv V.MSDR:Vnoun'),
  ...valuesOf('Polarity', 'NEG:Neg'),
  ...valuesOf('Evident', 'NFH:Nfh'),
  ...valuesOf('Person[psor]', 'PSS1S:1 PSS2S:2 PSS3S:3 PSS1P:1 PSS2P:2 PSS3P:3'),
]);
const CLASSES: Readonly<Record<string, string | undefined>> = { N: 'NOUN', ADJ: 'ADJ' };

/** Each row, with Universal Dependencies' features. A form may be several words, and a few rows are mislabelled. Unknown tags are dropped. */
export function unimorphForms(data: string, language: string): Required<Alias>[] {
  const rows = unpacked(join(data, `sources/inflections/${language}.tsv.xz`)).trim();
  return rows.split('\n').map((row) => {
    const [lemma, form, text] = row.split('\t');
    const tags = text.split(/[;:]/);
    const feats = printFeats(parseFeats(tags.map((tag) => FEATS[tag]).join('|')));
    return { lemma, form, wordClass: CLASSES[tags[0]] ?? 'VERB', feats };
  });
}

/** Only the rows' words, with their classes. */
export const unimorphLemmas = (data: string, language: string): Lemma[] =>
  unimorphForms(data, language).map(({ lemma, wordClass }) => ({
    lemma,
    wordClass,
    forms: new Set(),
  }));
