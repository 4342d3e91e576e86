/** Term bases in XML nest alike: a concept, its languages and their terms, with fields on each. */
import type { InputFile } from '../../io/input-file';
import { encodingDeclaredAs, headText, textChunks } from '../../io/text';
import { readXml, type Attributes } from '../../io/xml';
import type { LanguageTag } from '../../ptd/languages';
import type { Status } from '../../ptd/notes';
import { declaredEncoding } from '../../text/xml';
import type { ReadContext } from '../format';
import { statusOfField } from './status';

export interface Dialect {
  /** The elements of a concept, a language and a term. */
  readonly levels: readonly [RegExp, RegExp, RegExp];
  /** The language that an element gives to its section, or to the file. */
  languageOf(name: string, attributes: Attributes): LanguageTag;
  /** The fields that become notes. */
  readonly notes: RegExp;
  readonly credits?: string;
}

interface Described {
  readonly notes: string[];
  status?: Status;
}

export interface Term extends Described {
  text: string;
}

interface Section extends Described {
  language: string;
  readonly terms: Term[];
}

/** Every term in one language translates every term in another. */
export interface Concept extends Described {
  readonly line: number;
  readonly sections: Section[];
}

export interface Header {
  main?: string;
  credits?: string;
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim().normalize();

/** Elements that only hold fields, and the bookkeeping of who changed what. */
const NO_FIELD = /Grp$|List$|^(transac|transacNote|date|system|language|concept)$/;

/** Hands over each concept as it ends, and keeps none. */
export async function readConcepts(
  file: InputFile,
  { options, report, onProgress }: ReadContext,
  dialect: Dialect,
  onConcept: (concept: Concept, header: Header) => void,
): Promise<Header> {
  const header: Header = {};
  let concept: Concept | undefined;
  let section: Section | undefined;
  let term: Term | undefined;
  let field: { element: string; name: string; text: string; depth: number } | undefined;
  let depth = 0;
  const [isConcept, isSection, isTerm] = dialect.levels;

  function endField({ element, name, text }: NonNullable<typeof field>): void {
    const owner = term ?? section ?? concept;
    if (!owner) header.credits = text.trim().replace(/\r\n?/g, '\n') || undefined;
    else if (element === 'term') {
      if (term) term.text = oneLine(text);
      // Some tools leave out the element around a term.
      else section?.terms.push({ text: oneLine(text), notes: [] });
    } else {
      const value = oneLine(text);
      const { status, saysMore } = statusOfField(name, value);
      if (status && owner.status !== 'forbidden') owner.status = status;
      if (saysMore && value && (status || element === 'note' || dialect.notes.test(name)))
        owner.notes.push(value.replace(/Term-admn-sts$/, ' term'));
    }
  }

  const encoding = encodingDeclaredAs(declaredEncoding(headText(file)), file, options.encoding);
  await readXml(textChunks(file, encoding, onProgress), {
    open(element, attributes, line) {
      depth++;
      if (field) return;
      if (isConcept.test(element)) concept = { line, notes: [], sections: [] };
      else if (isSection.test(element))
        concept?.sections.push((section = { language: 'und', notes: [], terms: [] }));
      else if (isTerm.test(element)) section?.terms.push((term = { text: '', notes: [] }));
      else if (concept ? !NO_FIELD.test(element) : element === dialect.credits)
        field = { element, name: attributes.type ?? element, text: '', depth };
      const language = dialect.languageOf(element, attributes);
      if (language && section) section.language = language;
      else if (language && !concept) header.main = language;
    },
    text: (text) => void (field && (field.text += text)),
    close(element) {
      depth--;
      if (field && field.depth > depth) {
        endField(field);
        field = undefined;
      } else if (field) return;
      else if (isTerm.test(element)) term = undefined;
      else if (isSection.test(element)) section = undefined;
      else if (concept && isConcept.test(element)) {
        onConcept(concept, header);
        concept = undefined;
      }
    },
    onIllegal: (line) =>
      report.remark(`A character that XML forbids was replaced by a space (line ${line}).`),
  });
  return header;
}
