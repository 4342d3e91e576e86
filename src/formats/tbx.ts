import type { InputFile } from '../io/input-file';
import { encodingDeclaredAs, headText, textChunks } from '../io/text';
import { withLanguages } from '../ptd/dictionary';
import { InputError, locate } from '../ptd/errors';
import { baseLanguage, languageFits, takesVariety } from '../ptd/languages';
import { languageName, parseLanguageTag } from '../text/language-tags';
import { declaredEncoding, xmlRoot } from '../text/xml';
import type { ReadContext, Reader } from './format';
import { inOtherVariety, type Reason } from './report';
import { PairCollector } from './tables/pair-collector';
import { keepLikeliest, NO_VALUE, shareTheRest } from './tables/values';

/** Every term in one language translates every term in another. */
interface Concept {
  readonly line: number;
  readonly notes: string[];
  readonly sections: {
    language: string;
    notes: string[];
    terms: { text: string; notes: string[] }[];
  }[];
}

const ONE_SIDED: Reason = ['entry', 'entries', 'without a term in both languages'];
const NOTE_TYPES = /^(definition|context|usageNote|administrativeStatus|normativeAuthorization)$/;

async function readConcepts(
  file: InputFile,
  { options, report, onProgress }: ReadContext,
): Promise<{ concepts: Concept[]; main?: string }> {
  const { readXml } = await import('../io/xml');
  const concepts: Concept[] = [];
  let main: string | undefined;
  /** The notes of the entry, language and term that are open. */
  const open: string[][] = [];
  let reading: { name: string; text: string } | null = null;

  await readXml(
    textChunks(
      file,
      encodingDeclaredAs(declaredEncoding(headText(file)), file, options.encoding),
      onProgress,
    ),
    {
      open(name, attributes, line) {
        const language = attributes['xml:lang'] ?? attributes.lang ?? '';
        const notes: string[] = [];
        if (name === 'martif' || name === 'tbx') main = parseLanguageTag(language) ?? undefined;
        else if (name === 'termEntry' || name === 'conceptEntry')
          concepts.push({ line, notes, sections: [] });
        else if (open.length === 1 && /^lang(Set|Sec)$/.test(name))
          concepts
            .at(-1)
            ?.sections.push({ language: parseLanguageTag(language) ?? 'und', notes, terms: [] });
        else if (open.length === 2 && /^(n?tig|termSec)$/.test(name))
          concepts.at(-1)?.sections.at(-1)?.terms.push({ text: '', notes });
        else if (
          open.length &&
          (name === 'term' || name === 'note' || NOTE_TYPES.test(attributes.type ?? name))
        )
          reading ??= { name, text: '' };
        if (CONTAINER.test(name)) open.push(notes);
      },
      text: (text) => void (reading && (reading.text += text)),
      close(name) {
        if (CONTAINER.test(name)) open.pop();
        if (name !== reading?.name) return;
        const text = reading.text.replace(/\s+/g, ' ').trim().normalize();
        const term = concepts.at(-1)?.sections.at(-1)?.terms.at(-1);
        if (name === 'term' && term) term.text = text;
        else if (text) open.at(-1)?.push(text.replace(/Term-admn-sts$/, ' term'));
        reading = null;
      },
      onIllegal: (line) =>
        report.remark(`A character that XML forbids was replaced by a space (line ${line}).`),
    },
  );
  return { concepts, main };
}

const CONTAINER = /^(termEntry|conceptEntry|langSet|langSec|n?tig|termSec)$/;

function chooseLanguages(
  concepts: readonly Concept[],
  main: string | undefined,
  { options, report }: ReadContext,
): [string, string] {
  const found = [
    ...new Set(concepts.flatMap(({ sections }) => sections.map(({ language }) => language))),
  ];
  /** The one language of the file that `wanted` takes, or `wanted` itself where it takes several. */
  const find = (wanted: string, not?: string): string | undefined => {
    const others = found.filter((each) => each !== not);
    const taken = others.filter((each) => takesVariety(wanted, each));
    return taken.length > 1 ? wanted : (taken[0] ?? others.find((each) => each === 'und'));
  };
  const asked = options.to && find(options.to);
  const from = options.from
    ? find(options.from)
    : ((main && find(main, asked)) ?? found.find((each) => each !== asked));
  const rest = found.filter((each) => each !== from);
  const other = rest.find((each) => !languageFits(each, from ?? null));
  // Until the user chooses a variety, none is left out.
  const to = options.to
    ? find(options.to, from)
    : other
      ? find(baseLanguage(other) ?? other, from)
      : rest[0];
  // A file with no languages, or one language twice, pairs its sections by their order.
  if (found.length === 1 && concepts.some(({ sections }) => sections.length === 2))
    return [found[0], found[0]];
  if (!from || !to)
    throw new InputError(
      found.length ? `it has terms in ${found.join(', ')} only` : 'it has no terms',
    );
  if (found.length > 2)
    report.remark(`It has terms in ${found.join(', ')}; ${from} → ${to} is read.`);
  const pairs = [
    [to, from],
    ...found.filter((each) => each !== from && each !== to).map((each) => [from, each]),
  ];
  report.choices = pairs.map(([from, to]) => ({
    label: `Read ${languageName(from)} → ${languageName(to)}`,
    options: { from, to },
  }));
  return [from, to];
}

export const tbxReader: Reader = {
  id: 'tbx',
  label: 'TBX term base',
  recognises: (_, text) => ['martif', 'tbx'].includes(xmlRoot(text) ?? ''),
  async read(file, context) {
    const { report } = context;
    const { concepts, main } = await readConcepts(file, context);
    const [from, to] = chooseLanguages(concepts, main, context);
    const asked = [from, to].map((found, side) => {
      const wanted = side ? context.options.to : context.options.from;
      return wanted && takesVariety(wanted, found) ? wanted : found;
    });
    const pairs = new PairCollector();
    for (const { line, notes, sections } of concepts) {
      const [sources, targets] = [0, 1].map((side) =>
        sections
          .filter((section, i) =>
            from === to
              ? i === side
              : section.language !== [to, from][side] &&
                takesVariety(asked[side], section.language),
          )
          .flatMap((section) =>
            section.terms
              .filter(({ text }) => text)
              .map(({ text, notes }) => ({ text, notes: [...section.notes, ...notes] })),
          ),
      );
      if (!sources.length || !targets.length) {
        const wanted = asked[sources.length ? 1 : 0];
        const other = sections.find(
          ({ language }) => languageFits(language, wanted) && !takesVariety(wanted, language),
        );
        report.skip(
          other ? inOtherVariety('entry', 'entries', other.language, wanted) : ONE_SIDED,
          line,
        );
      }
      try {
        for (const source of sources) {
          for (const target of targets)
            pairs.add(
              source.text,
              target.text,
              NO_VALUE,
              [...notes, ...source.notes, ...target.notes].join('; '),
              line,
            );
        }
      } catch (error) {
        throw locate(error, { line });
      }
    }
    const table = shareTheRest(pairs.builder.finish(keepLikeliest(report)), report);
    return {
      dictionaries: [
        withLanguages(table, { from: parseLanguageTag(from), to: parseLanguageTag(to) }),
      ],
      notes: pairs.notes.finish(),
    };
  },
};
