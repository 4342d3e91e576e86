/** Which forms lead to which entries. */
import { changeOf } from '../../../language/changes';
import type { Change } from '../../../language/descriptor';
import type { Form, FormLimits, Grammar } from '../../../language/language';
import { descriptorOf } from '../../../language/languages';
import { lexicalClass } from '../../../language/pack/morphology';
import { printedSpelling } from '../../../language/spelling';
import { negatedTranslations } from '../../../lookup/show-form';
import type { Languages } from '../../../ptd/languages';
import { kindOfWord } from '../../../text/word-kind';
import { Entered } from './entries';
import { likelyUses, Use } from './use';

/** Some languages have no end of forms. These keep an export quick, and its file fit for an e-reader. */
const MOST_FORMS = 450_000;
const MOST_OF_ONE_WORD = 2000;
/** The commonest words may pass their even share of the forms: the hundredth by 200, the thousandth by 20. */
const COMMON_WORDS_FORMS = 20_000;
/** Most words leave most of their share to the others. */
const SHARES_OF_ONE_WORD = 5;
/** Only so many of the commonest words get chains of affixes, which are slow to list. */
const AFFIXED_WORDS = 8000;

export class FormTable {
  /** With one more for each way in which a word's forms negate it. */
  readonly entries: Map<string, Entered>;
  private readonly uses = new Map<string, Use[]>();
  private readonly takenLemmas = new Set<string>();

  constructor(
    entered: readonly Entered[],
    private readonly grammar: Grammar,
    private readonly languages: Languages,
  ) {
    this.entries = new Map(entered.map((entry) => [entry.word, entry]));
    const words = entered.filter(({ word }) => !word.includes(' ') && kindOfWord(word) === 'word');
    words.forEach((entry, place) => {
      const share = Math.max(0, MOST_FORMS - this.uses.size) / (words.length - place);
      const most = share * SHARES_OF_ONE_WORD + COMMON_WORDS_FORMS / (place + 1);
      const limits = { most: Math.min(most, MOST_OF_ONE_WORD), isAffixed: place < AFFIXED_WORDS };
      if (share) this.add(entry, this.formsOf(entry, limits));
    });
  }

  /** Each form, also as books print it, with the entries that it leads to. None leads to itself. */
  finish(): ReadonlyMap<string, readonly Use[]> {
    const { uses, entries } = this;
    const descriptor = descriptorOf(this.languages.from);
    for (const [word, entry] of entries) if (!uses.has(word)) uses.set(word, [new Use(entry)]);
    for (const [spelling, own] of uses) {
      const printed = printedSpelling(spelling, descriptor);
      if (printed !== spelling) uses.set(printed, [...(uses.get(printed) ?? []), ...own]);
    }
    for (const [spelling, own] of uses) {
      const entry = entries.get(spelling);
      const likely = likelyUses(own);
      // A guess does not explain a word that has an entry.
      const kept = entry ? likely.filter((use) => use.headword !== entry && !use.isGuess) : likely;
      if (!kept.length) uses.delete(spelling);
      else if (kept !== own) uses.set(spelling, kept);
    }
    return uses;
  }

  private formsOf(entry: Entered, limits: FormLimits): readonly Form[] {
    const { word } = entry;
    const forms = this.grammar.forms(word, limits);
    // The name Roman and the word roman each keep their own.
    if (forms.length && !forms[0].isGuess)
      return forms.filter(({ lemma }) => lemma === word || !this.entries.has(lemma));
    const { kind, translations } = entry.read();
    const known = kind === undefined || kind === 'form' ? this.grammar.readings(word) : [];
    if (known.length) return kind || known.some(changeOf) ? [] : this.fellowForms(known[0], limits);
    const classes = translations.flatMap(({ wordClass }) => wordClass ?? []).map(lexicalClass);
    const isNominal = (wordClass: string): boolean => ['NOUN', 'PROPN'].includes(wordClass);
    return forms.filter(
      (form) =>
        !classes.length ||
        classes.includes(form.wordClass) ||
        (isNominal(form.wordClass) && classes.some(isNominal)),
    );
  }

  /** A glossary may list a term in the plural, and a corpus may have only other forms of a word. The commonest stands for it. */
  private fellowForms(
    { lemma, feats }: Pick<Form, 'lemma' | 'feats'>,
    limits: FormLimits,
  ): readonly Form[] {
    if (this.entries.has(lemma) || this.takenLemmas.has(lemma) || /Degree=(Cmp|Sup)/.test(feats))
      return [];
    this.takenLemmas.add(lemma);
    return this.grammar.forms(lemma, limits);
  }

  private add(entry: Entered, forms: readonly Form[]): void {
    const negated = new Map<Change, Form[]>();
    for (const form of forms) {
      const change = form.spelling === entry.word ? undefined : changeOf(form);
      if (!change) this.link(form, entry);
      else (negated.get(change) ?? negated.set(change, []).get(change))?.push(form);
    }
    for (const [change, own] of negated) {
      const contrary = this.contraryOf(entry, change, own);
      if (contrary) for (const form of own) this.link(form, contrary, entry);
    }
  }

  /** The dictionary's own entry for the negated word, such as neplatný; or else one that carries the change. */
  private contraryOf(entry: Entered, change: Change, forms: readonly Form[]): Entered | undefined {
    const spellings = forms.map(({ spelling }) => spelling);
    const prefixed = spellings.find((each) => each.endsWith(entry.word));
    const own = prefixed && this.entries.get(prefixed);
    if (own) return own;
    const word = prefixed ?? spellings.find((each) => !this.entries.has(each));
    if (!word) return undefined;
    const readings = [...new Set(forms.map(({ wordClass }) => wordClass))].map((wordClass) => ({
      wordClass,
    }));
    const made = new Entered(word, () => {
      const { kind, figures, translations } = entry.read();
      const lexicon = { into: this.languages.to };
      const carried = negatedTranslations(translations, { change, readings }, lexicon);
      return { kind, figures, translations: carried, warnings: [] };
    });
    this.entries.set(word, made);
    return made;
  }

  private link(form: Form, entry: Entered, negates?: Entered): void {
    const uses = this.uses.get(form.spelling);
    let use = uses?.find((each) => each.headword === entry && each.negates === negates);
    if (!use) {
      use = new Use(entry, form.wordClass, form.isGuess, negates);
      this.uses.set(form.spelling, uses ? [...uses, use] : [use]);
    }
    use.add(form);
  }
}
