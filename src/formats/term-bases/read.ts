import type { InputFile } from '../../io/input-file';
import { withLanguages } from '../../ptd/dictionary';
import { InputError, locate } from '../../ptd/errors';
import { languageFits, takesVariety } from '../../ptd/languages';
import { parseLanguageTag } from '../../text/language-tags';
import type { Contents, ReadContext } from '../format';
import { inOtherVariety, type Reason } from '../report';
import { isForbidden, PairCollector } from '../tables/pair-collector';
import { keepLikeliest, NO_VALUE, shareTheRest } from '../tables/values';
import { readConcepts, type Concept, type Dialect, type Header, type Term } from './concepts';
import { LanguageSurvey, type LanguagePair } from './languages';

const ONE_SIDED: Reason = ['entry', 'entries', 'without a term in both languages'];
const SAMPLE_CONCEPTS = 2000;

/** The pairs that concepts give in two languages. */
class ConceptPairs {
  readonly pairs = new PairCollector();
  private readonly asked: string[];

  constructor(
    readonly languages: LanguagePair,
    private readonly context: ReadContext,
  ) {
    this.asked = [context.options.from, context.options.to].map((wanted, side) =>
      wanted && takesVariety(wanted, languages[side]) ? wanted : languages[side],
    );
  }

  add(concept: Concept): void {
    const { line, notes, sections } = concept;
    const [sources, targets] = [0, 1].map((side) => this.termsOf(concept, side));
    if (!sources.length || !targets.length) {
      const wanted = this.asked[sources.length ? 1 : 0];
      const other = sections.find(
        ({ language }) => languageFits(language, wanted) && !takesVariety(wanted, language),
      );
      this.context.report.skip(
        other ? inOtherVariety('entry', 'entries', other.language, wanted) : ONE_SIDED,
        line,
      );
    }
    const hasAllowedPair = !sources.every(isForbidden) && !targets.every(isForbidden);
    try {
      for (const source of sources) {
        for (const target of targets) {
          // Each is already ruled out beside an allowed term.
          if (hasAllowedPair && isForbidden(source) && isForbidden(target)) continue;
          const comment = [...notes, ...source.notes, ...target.notes].join('; ');
          this.pairs.add(source.text, target.text, NO_VALUE, comment, line);
          this.pairs.notes.mark(source.text, target.text, [source.status, target.status]);
        }
      }
    } catch (error) {
      throw locate(error, { line });
    }
  }

  /** A term has its language's notes too, and the status of its language or concept. */
  private termsOf(concept: Concept, side: number): Term[] {
    const { languages, asked } = this;
    return concept.sections
      .filter(({ language }, i) =>
        languages[0] === languages[1]
          ? i === side
          : language !== languages[1 - side] && takesVariety(asked[side], language),
      )
      .flatMap((section) =>
        section.terms
          .filter(({ text }) => text)
          .map(({ text, notes, status }) => ({
            text,
            notes: [...section.notes, ...notes],
            status: status ?? section.status ?? concept.status,
          })),
      );
  }
}

/**
 * The first concepts choose the languages, so that the rest need not be held. If later ones change
 * the choice, the file is read again.
 */
export async function readTermBase(
  file: InputFile,
  context: ReadContext,
  dialect: Dialect,
): Promise<Contents> {
  const { options, report } = context;
  const survey = new LanguageSurvey();
  let sample: Concept[] | undefined = [];
  let reading: ConceptPairs | undefined;

  function start({ main }: Header): void {
    const languages = survey.choose(options, main);
    reading = languages && new ConceptPairs(languages, context);
    for (const concept of sample ?? []) reading?.add(concept);
    sample = undefined;
  }

  const header = await readConcepts(file, context, dialect, (concept, soFar) => {
    survey.add(concept);
    if (!sample) reading?.add(concept);
    else if (sample.push(concept) === SAMPLE_CONCEPTS) start(soFar);
  });
  if (sample) start(header);

  const found = survey.found.join(', ');
  const languages = survey.choose(options, header.main);
  if (!languages) throw new InputError(found ? `it has terms in ${found} only` : 'it has no terms');
  if (reading?.languages.join() !== languages.join()) {
    report.clear();
    const again = (reading = new ConceptPairs(languages, context));
    await readConcepts(file, context, dialect, (concept) => again.add(concept));
  }
  if (survey.found.length > 2)
    report.remark(`It has terms in ${found}; ${languages.join(' → ')} is read.`);
  report.choices = survey.otherReadings(languages);

  const { builder, notes } = reading.pairs;
  const table = shareTheRest(builder.finish(keepLikeliest(report)), report, notes.finish());
  const [from, to] = languages.map(parseLanguageTag);
  return {
    dictionaries: [withLanguages(table, { from, to })],
    notes: notes.finish(),
    credits: header.credits,
  };
}
