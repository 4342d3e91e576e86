/** All that differs between the packs. */
import { join } from 'node:path';
import type { FormTable } from '../../src/language/language';
import type { Spelling } from '../../src/language/pack/words-file';
import { JOINS } from '../../src/language/tokenize';
import type { Lemma } from './lexicon-builder';
import { apertiumTables } from './sources/apertium';
import { czechTables } from './sources/czech';
import { englishTables } from './sources/english';
import { germanTables } from './sources/german';
import { italianLemmas } from './sources/italian';
import { portugueseLemmas } from './sources/portuguese';
import { englishQuestions } from './english-questions';
import type { Sentence } from './treebank';

export interface Folders {
  /** Where `unpack.sh` put the Debian and npm packages. */
  readonly packages: string;
  /** Holds `grammar` and `everyday`. */
  readonly data: string;
}

export interface PackRecipe {
  /** `isWord` tells whether a form occurs in everyday text or in the treebank. */
  tables(folders: Folders, isWord: (form: string) => boolean): Iterable<FormTable>;
  /** Each gets the paradigm whose forms it has. */
  lemmas?(folders: Folders): Iterable<Lemma>;
  readonly spelling: Spelling;
  /** Its inflection changes the starts of words too. */
  readonly hasPrefixes?: boolean;
  /** Beyond the treebank's. */
  readonly contractions?: Readonly<Record<string, string>>;
  readonly abbreviations?: string;
  /** Trees of a kind that the treebank has too few of, made from its own. */
  moreTrees?(sentences: readonly Sentence[]): Sentence[];
}

const apertium =
  (pair: string, direction: string, renamed?: Record<string, string>): PackRecipe['tables'] =>
  ({ packages }) =>
    apertiumTables(
      join(packages, `usr/share/apertium/apertium-${pair}/${direction}.automorf.bin`),
      renamed,
    );

const rules = (text: string): [string, string][] =>
  text.split(' ').map((rule) => rule.split('>') as [string, string]);

export const RECIPES: Readonly<Record<string, PackRecipe>> = {
  en: {
    tables: ({ packages }) => englishTables(packages),
    spelling: { joins: `${JOINS.en.source}|(?<=\\p{L})(?=n['’]t$)` },
    abbreviations: 'mr. mrs. ms. dr. prof. st. etc. vs.',
    moreTrees: englishQuestions,
  },
  pt: {
    tables: apertium('por-cat', 'por-cat'),
    lemmas: ({ packages }) => portugueseLemmas(packages),
    spelling: {
      joins: JOINS.pt.source,
      hosts: rules('á$>ar ê$>er ô$>or (?<=..)[ií]$>ir mo$>mos ^fê$>fez ^fá$>faz'),
    },
    contractions: { comigo: 'com mim', contigo: 'com ti', connosco: 'com nós', conosco: 'com nós' },
    abbreviations: 'sr. sra. dr. dra. prof. av. etc.',
  },
  es: {
    tables: apertium('spa-cat', 'spa-cat'),
    spelling: {
      clitics: 'me te se nos os los las les lo la le'.split(' '),
      hosts: rules(
        'á(?=[^áéíóú]*$)>a é(?=[^áéíóú]*$)>e í(?=[^áéíóú]*$)>i ó(?=[^áéíóú]*$)>o ú(?=[^áéíóú]*$)>u á(.*)mo$>a$1mos é(.*)mo$>e$1mos',
      ),
    },
    contractions: { conmigo: 'con mí', contigo: 'con ti' },
    abbreviations: 'sr. sra. srta. dr. dra. ud. uds. etc.',
  },
  fr: {
    tables: apertium('fra-cat', 'fra-cat', { ger: 'pprs' }),
    spelling: { joins: JOINS.fr.source },
    abbreviations: 'm. mme. dr. etc.',
  },
  it: {
    tables: apertium('cat-ita', 'ita-cat'),
    lemmas: ({ packages }) => italianLemmas(join(packages, 'npm')),
    spelling: {
      joins: JOINS.it.source,
      clitics: 'glie gli mi ti si ci vi me te se ce ve lo la li le ne'.split(' '),
      hosts: rules('(?<=[aei]r)$>e (?<=[ou]r)$>re ^(da|fa|sta|va)[mtclnv]$>$1i ^di[mtclnv]$>dici'),
    },
    abbreviations: 'sig. dott. prof. ecc.',
  },
  de: {
    tables: ({ packages }, isWord) => germanTables(packages, isWord),
    hasPrefixes: true,
    spelling: {
      joins: "(?<=\\p{L}{2})(?=['’]s$)",
      joints: ['', 's', 'es', 'n', 'en', 'e', 'er', 'ens'],
    },
    contractions: {
      ans: 'an das',
      aufs: 'auf das',
      beim: 'bei dem',
      durchs: 'durch das',
      fürs: 'für das',
      ins: 'in das',
      ums: 'um das',
    },
    abbreviations: 'dr. prof. hr. fr. nr. str. bzw. ca. usw. z. d.',
  },
  cs: {
    tables: ({ packages }, isWord) => czechTables(packages, isWord),
    hasPrefixes: true,
    spelling: {},
    contractions: Object.fromEntries(
      ['aby', 'kdyby'].flatMap((word) =>
        ['', 'ch', 's', 'chom', 'ste'].map((ending) => [
          word + ending,
          `${word.replace('kdyby', 'když')} by${ending}`,
        ]),
      ),
    ),
    abbreviations: 'např. tzv. atd. tj. č. ing. dr. p.',
  },
};
