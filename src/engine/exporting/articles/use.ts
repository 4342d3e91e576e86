import type { FormLink } from '../../../formats/articles';
import { describeForm } from '../../../language/describe-form';
import type { Form } from '../../../language/language';
import { LEAST_SHARE } from '../../../language/read-word';
import { remembered } from '../../../text/remembered';
import type { Entered } from './entries';

const described = remembered((key) => {
  const [wordClass, ...all] = key.split(' ');
  return describeForm(all.map((feats) => ({ wordClass, feats })));
});

/** What a spelling is of one entry. */
export class Use implements FormLink {
  frequency = 0;
  /** Of each form that is spelled so, with spaces between. */
  private feats = '';

  constructor(
    readonly headword: Entered,
    private readonly wordClass = '',
    readonly isGuess = false,
    /** Where the headword says the contrary of another, that one. */
    readonly negates?: Entered,
  ) {}

  add({ frequency, feats, wordClass, affixes }: Form): void {
    this.frequency += frequency;
    if (wordClass === this.wordClass && !affixes) this.feats += this.feats ? ` ${feats}` : feats;
  }

  describe(): string {
    return this.feats && described(`${this.wordClass} ${this.feats}`);
  }
}

/** The likeliest first, without mere coincidences. What may negate a word never leads to that word. */
export function likelyUses(uses: Use[]): Use[] {
  if (uses.length === 1) return uses;
  const ranked = uses
    .filter(({ headword }) => !uses.some(({ negates }) => negates === headword))
    .sort((a, b) => Number(a.isGuess) - Number(b.isGuess) || b.frequency - a.frequency);
  const [best] = ranked;
  return ranked.filter(
    ({ headword, isGuess, negates, frequency }, place) =>
      isGuess === best.isGuess &&
      (negates || frequency >= LEAST_SHARE * best.frequency) &&
      ranked.findIndex((each) => each.headword === headword) === place,
  );
}
