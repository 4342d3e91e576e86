/** SRT and WebVTT. */
import { decodeHTML } from 'entities/decode';
import { baseName, plainName, type InputFile } from '../../io/input-file';
import { InputError } from '../../ptd/errors';
import { parseLanguage } from '../../text/language-tags';
import { takeCodes } from './inline-codes';
import { delayOf, groupCues, type Cue } from './pair-cues';
import { languageOfFile, lines } from './plain-lines';
import { unrolled } from './rolling-captions';
import { SKIPPED_UNITS, type CorpusContext, type SignedCorpusReader } from './unit';

const TIME = '((?:\\d{1,4}:)?\\d{1,2}:\\d{1,2}(?:[.,]\\d{1,3})?)';
const TIMING = new RegExp(`^[ \\t]*${TIME}[ \\t]*-->[ \\t]*${TIME}`, 'm');
/** Styles, voices, karaoke times, ruby readings and positions. */
const CODE =
  /<rt>[^<>]*(?:<\/rt>)?|<\/?(?:[bciuv]|font|lang|ruby)(?:[. ][^<>]*)?>|<[\d:.]{9,}>|\{\\[^{}]*\}|\{\/?[biu]\}/gi;

/** In characters. Captions without punctuation would otherwise be one line. */
const LONGEST_JOINED = 200;

const seconds = (time: string): number =>
  time.split(':').reduce((sum, part) => 60 * sum + Number(part.replace(',', '.')), 0);

/** `film.en.srt`, `film.eng.sdh.srt` or `film.English.vtt`. */
export function languageOfSubtitles(path: string): ReturnType<typeof languageOfFile> {
  const name = plainName(path).replace(/(\.(sdh|cc|forced))?\.(srt|vtt)$/i, '');
  const [, stem = '', word = ''] = /^(.*)[._ -]([a-z]{4,})$/i.exec(name) ?? [];
  const language = parseLanguage(word);
  return language ? { language, stem } : languageOfFile(name);
}

async function cuesOf(file: InputFile, { options, onProgress }: CorpusContext): Promise<Cue[]> {
  const cues: (Omit<Cue, 'text'> & { lines: string[] })[] = [];
  let cue: (typeof cues)[number] | undefined;
  let [line, held] = [0, ''];
  const add = (text: string): void => void (text && cue?.lines.push(text));
  for await (const batch of lines(file, options.encoding, onProgress)) {
    for (const written of batch) {
      const text = written.trim();
      line++;
      const timing = TIMING.exec(text);
      // A number is held back, as it may be the next cue's where the blank line is missing.
      if (!timing) add(held);
      held = /^\d+$/.test(text) ? text : '';
      if (timing)
        cues.push((cue = { start: seconds(timing[1]), end: seconds(timing[2]), line, lines: [] }));
      // Automatic captions keep an empty row above the first line, as a space.
      else if (!written || (!text && cue?.lines.length)) cue = undefined;
      else if (!held) add(text);
    }
  }
  add(held);
  const shown = cues.filter((each) => each.lines.length).sort((a, b) => a.start - b.start);
  return unrolled(shown).map((each) => ({ ...each, text: each.lines.join(' ') }));
}

/** One file's text. A sentence that runs over several cues is one line. */
export async function spokenLines(file: InputFile, context: CorpusContext): Promise<string[]> {
  const spoken: string[] = [];
  for (const cue of await cuesOf(file, context)) {
    const text = decodeHTML(takeCodes(cue.text, CODE).text).trim();
    const last = spoken.at(-1) ?? '';
    const goesOn = /[\p{L},]$/u.test(last) && /^\p{Ll}/u.test(text) && last.length < LONGEST_JOINED;
    if (goesOn) spoken[spoken.length - 1] += ` ${text}`;
    else if (text) spoken.push(text);
  }
  return spoken;
}

export const subtitlesReader: SignedCorpusReader = {
  id: 'subtitles',
  label: 'Subtitles',
  recognises: (_, text) =>
    text.startsWith('WEBVTT') ||
    TIMING.test(
      text
        .trimStart()
        .split(/[\r\n]+/, 5)
        .join('\n'),
    ),
  async *read(files, context) {
    if (files.length !== 2)
      throw new InputError(
        'subtitles are read in twos: add one file for each language, such as film.en.srt and film.pt.srt',
      );
    const languages = files.map(({ path }) => languageOfSubtitles(path).language);
    const sources = await cuesOf(files[0], { ...context, onProgress: undefined });
    const targets = await cuesOf(files[1], context);
    const delay = delayOf(sources, targets);
    if (delay)
      context.report.remark(
        `${baseName(files[1].path)} runs ${Math.abs(delay)} s ${delay > 0 ? 'later' : 'earlier'}, which was allowed for.`,
      );
    const moved = targets.map((cue) => ({
      ...cue,
      start: cue.start - delay,
      end: cue.end - delay,
    }));
    yield groupCues(sources, moved).map((sides) => ({
      line: (sides[0][0] ?? sides[1][0]).line,
      variants: sides.map((cues, side) => ({
        language: languages[side],
        ...takeCodes(cues.map(({ text }) => text).join(' '), CODE),
      })),
      fault: sides.every(({ length }) => length) ? undefined : SKIPPED_UNITS.untimely,
    }));
  },
};
