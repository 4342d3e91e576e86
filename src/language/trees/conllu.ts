/** CoNLL-U, as Universal Dependencies defines it. Only the basic tree is read: multiword tokens give way to their words, and empty nodes are passed over. */
import { parseFeats } from '../feats';
import { InputError } from '../../ptd/errors';
import { formatCount } from '../../text/numbers';

export interface Word {
  readonly form: string;
  readonly lemma: string;
  readonly wordClass: string;
  /** As in the file: `Case=Nom|Number=Sing`. */
  readonly features: string;
  /** An index into the sentence's words, or -1 for the root. */
  readonly head: number;
  readonly relation: string;
  readonly isSpacedAfter: boolean;
}

export interface ParsedSentence {
  readonly words: readonly Word[];
  readonly id?: string;
  /** As it was written, with its contractions, where it was read from a file. */
  readonly text?: string;
  /** Of its first word. */
  readonly line: number;
}

export const COLUMNS = 10;
export const MOST_WORDS = 2000;

export const featureOf = ({ features }: Word, name: string): string | undefined =>
  parseFeats(features)[name];

class ConlluParser {
  private words: Word[] = [];
  private lines: number[] = [];
  private line = 0;
  private id?: string;
  private nextId?: string;
  private text = '';
  /** The last multiword token, and the numbers of its words. */
  private joined?: { written: string; first: number; last: number };

  /** Takes the next line, and returns the sentence that it ends. */
  push(text: string): ParsedSentence | undefined {
    this.line++;
    const trimmed = text.trim();
    if (!trimmed) return this.end();
    if (trimmed.startsWith('#')) {
      this.nextId = /^#\s*sent_id\s*=\s*(.+)/.exec(trimmed)?.[1] ?? this.nextId;
      return undefined;
    }
    // Editors and web pages turn tabs into spaces.
    const fields = trimmed.split(trimmed.includes('\t') ? '\t' : /\s+/);
    if (fields.length !== COLUMNS)
      throw this.fault(`a word has ${COLUMNS} columns, and this line has ${fields.length}`);
    const [id, form, lemma, wordClass, , features, head, relation, , misc] = fields.map((field) =>
      field.trim(),
    );
    const isSpacedAfter = !misc.includes('SpaceAfter=No');
    const written = isSpacedAfter ? `${form} ` : form;
    const [, first, mark, last] = /^(\d+)([-.])(\d+)$/.exec(id) ?? [];
    if (mark === '-') this.joined = { written, first: Number(first), last: Number(last) };
    if (mark) return undefined;
    // A sentence's first word ends the one before it, even with no empty line between them.
    const ended = id === '1' ? this.end() : undefined;
    if (id === '1') [this.id, this.nextId] = [this.nextId, undefined];
    if (id !== String(this.words.length + 1))
      throw this.fault(
        `expected word ${this.words.length + 1}, but the ID is “${id.slice(0, 20)}”`,
      );
    if (!/^\d+$/.test(head))
      throw this.fault(
        head === '_'
          ? 'this word has no head; the text must be parsed'
          : `the head “${head.slice(0, 20)}” is no word number`,
      );
    if (!form) throw this.fault('this word has no form');
    if (this.words.length === MOST_WORDS)
      throw this.fault(`a sentence may have ${formatCount(MOST_WORDS)} words at most`);
    this.words.push({
      form: form.normalize(),
      lemma: (lemma === '_' || !lemma ? form : lemma).normalize(),
      wordClass: wordClass.toUpperCase(),
      features,
      head: Number(head) - 1,
      relation: relation.toLowerCase(),
      isSpacedAfter,
    });
    this.write(written);
    this.lines.push(this.line);
    return ended;
  }

  /** A multiword token stands in the text for its words. */
  private write(word: string): void {
    const { joined, words } = this;
    this.text += !joined ? word : words.length === joined.first ? joined.written : '';
    if (joined && words.length >= joined.last) this.joined = undefined;
  }

  /** The last sentence needs no empty line after it. */
  end(): ParsedSentence | undefined {
    const { words, lines, text } = this;
    if (words.length === 0) return undefined;
    [this.words, this.lines, this.text] = [[], [], ''];
    const stray = words.findIndex(({ head }) => head >= words.length);
    if (stray >= 0)
      throw this.fault(
        `the head ${words[stray].head + 1} is past the sentence’s last word`,
        lines[stray],
      );
    // Each word is marked with the first walk to the root that passed it.
    const walks = words.map(() => -1);
    for (const start of words.keys()) {
      let at = start;
      for (; at >= 0 && walks[at] < 0; at = words[at].head) walks[at] = start;
      if (at >= 0 && walks[at] === start)
        throw this.fault(
          `the heads form a cycle through word ${at + 1}, “${words[at].form}”`,
          lines[at],
        );
    }
    return { words, id: this.id, text: text.trim().normalize(), line: lines[0] };
  }

  private fault(reason: string, line = this.line): InputError {
    return new InputError(reason, { line });
  }
}

export async function* parseConllu(
  batches: AsyncIterable<readonly string[]> | Iterable<readonly string[]>,
): AsyncIterable<ParsedSentence> {
  const parser = new ConlluParser();
  for await (const lines of batches) {
    for (const line of lines) {
      const sentence = parser.push(line);
      if (sentence) yield sentence;
    }
  }
  const last = parser.end();
  if (last) yield last;
}
