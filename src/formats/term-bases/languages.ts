import { baseLanguage, languageFits, takesVariety } from '../../ptd/languages';
import { languageName } from '../../text/language-tags';
import type { Choice, ReadOptions } from '../options';
import type { Concept } from './concepts';

export type LanguagePair = readonly [from: string, to: string];

/** The languages of the concepts seen so far. */
export class LanguageSurvey {
  readonly found: string[] = [];
  private hasTwoSections = false;

  add({ sections }: Concept): void {
    this.hasTwoSections ||= sections.length === 2;
    for (const { language } of sections)
      if (!this.found.includes(language)) this.found.push(language);
  }

  /** `main` is the language that the file says it is written in. */
  choose(options: ReadOptions, main?: string): LanguagePair | undefined {
    const { found } = this;
    // A file with no languages, or one language twice, pairs its sections by their order.
    if (found.length === 1) return this.hasTwoSections ? [found[0], found[0]] : undefined;
    /** The one language of the file that `wanted` takes, or `wanted` itself where it takes several. */
    const find = (wanted: string, not?: string): string | undefined => {
      const others = found.filter((each) => each !== not);
      const taken = others.filter((each) => takesVariety(wanted, each));
      return taken.length > 1 ? wanted : (taken[0] ?? others.find((each) => each === 'und'));
    };
    /** Until the user chooses a variety none is left out, unless varieties are all that the file has. */
    const pick = (order: readonly string[], not?: string): string | undefined => {
      const other = order.find((each) => !not || !languageFits(each, not));
      const hasOthers = other && found.some((each) => !languageFits(each, other));
      return hasOthers
        ? find(baseLanguage(other) ?? other, not)
        : order.find((each) => each !== not);
    };
    const asked = options.to && find(options.to);
    const mainFirst = [
      ...found.filter((each) => each === main),
      ...found.filter((each) => main && languageFits(each, main)),
      ...found,
    ];
    const from = options.from ? find(options.from) : pick(mainFirst, asked);
    const to = options.to ? find(options.to, from) : pick(found, from);
    return from && to ? [from, to] : undefined;
  }

  otherReadings([from, to]: LanguagePair): Choice[] {
    if (from === to) return [];
    const others = this.found.filter((each) => each !== to && !takesVariety(from, each));
    return [[to, from], ...others.map((each) => [from, each])].map(([from, to]) => ({
      label: `Read ${languageName(from)} → ${languageName(to)}`,
      options: { from, to },
    }));
  }
}
