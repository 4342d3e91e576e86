import { withLanguages } from '../../ptd/dictionary';
import { languagesFit, reversed, type Languages } from '../../ptd/languages';
import type { Contents, ReadContext } from '../format';
import type { Reason } from '../report';
import { PairCollector } from '../tables/pair-collector';
import { NO_VALUE, shareTheRest } from '../tables/values';

/** These many characters always fit the limits in bytes. */
const [LONGEST_TERM, LONGEST_NOTE] = [250, 4000];
const TOO_LONG: Reason = ['translation', 'translations', 'too long for a term'];

/** The pairs of a published word list. It has no probabilities, so it reads as well either way round. */
export class ListedPairs {
  private readonly pairs = new PairCollector();
  private readonly isTurned: boolean;

  constructor(
    private readonly languages: Languages,
    private readonly context: ReadContext,
  ) {
    const wanted = { from: context.options.from ?? null, to: context.options.to ?? null };
    this.isTurned = !languagesFit(languages, wanted) && languagesFit(reversed(languages), wanted);
  }

  add(
    word: string,
    translation: string,
    notes: readonly (string | undefined)[],
    line: number,
  ): void {
    if (Math.max(word.length, translation.length) > LONGEST_TERM)
      return this.context.report.skip(TOO_LONG, line);
    const [first, second] = (this.isTurned ? [translation, word] : [word, translation]).map(
      (term) => term.replace(/\s{2,}/g, ' '),
    );
    const note = [...new Set(notes)].filter(Boolean).join(' ').slice(0, LONGEST_NOTE);
    this.pairs.add(first.normalize(), second.normalize(), NO_VALUE, note.normalize(), line);
  }

  finish(): Contents {
    const { pairs, languages } = this;
    // A pair comes again for each of its senses, which is nothing to report.
    const table = shareTheRest(
      pairs.builder.finish((kept) => kept),
      this.context.report,
    );
    return {
      dictionaries: [withLanguages(table, this.isTurned ? reversed(languages) : languages)],
      notes: pairs.notes.finish(),
    };
  }
}

/** Parts a term from what the list says about it in brackets. */
export function withoutAsides(text: string, asides: RegExp): { term: string; asides: string[] } {
  return {
    term: text.replace(asides, ' ').replace(/\s+/g, ' ').trim(),
    asides: text.match(asides) ?? [],
  };
}

/** In round brackets, one level deep, and no part of a word as in “colo(u)r”. */
export const PARENTHESES = /(?<![\p{L}(])\((?:[^()]|\([^()]*\)){0,500}\)(?!\p{L})/gu;
