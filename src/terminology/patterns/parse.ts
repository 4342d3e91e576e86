/**
 * NATools' pattern language:
 *
 *   rule      "[" name "]" item+ "=" item+ ";"
 *   item      string ("|" string)*  |  (variable | "(" item+ ")") ("[" property ("," property)* "]" | "." name)?
 *   property  name ("<-" | "=") (name | string | regex)  |  name "->" (name | string)
 */
import { compileExpression } from '../../algebra/regular-expressions';
import { TURNED_PATTERNS } from '../../item/term-work';
import { messageOf } from '../../ptd/errors';
import { languagesFit, reversed, type Languages } from '../../ptd/languages';
import { isCommonLanguage, parseLanguage } from '../../text/language-tags';
import { placeIn } from '../../text/place';
import { remembered } from '../../text/remembered';
import {
  classesNamed,
  PatternError,
  type Rule,
  type RuleSide,
  type Span,
  type Subject,
} from './rule';
import { Tokens, type Token } from './tokens';

export const MAX_PATTERN_LENGTH = 50_000;
const MAX_SLOTS = 12;

export interface Patterns {
  /** With the source language on the left. */
  readonly rules: readonly Rule[];
  /** Why rules were left out, a sentence each. */
  readonly skipped: readonly string[];
}

type Draft = { [Part in keyof RuleSide]: RuleSide[Part][number][] } & {
  readonly variables: Token[];
  /** What the rule needs and we cannot give. */
  readonly needs: string[];
};

/** The left side is the source language, unless a comment such as `# pt = en` says otherwise. */
export function parsePatterns(text: string, languages: Languages): Patterns {
  if (text.length > MAX_PATTERN_LENGTH)
    throw new PatternError('the patterns are over the limit of 50,000 characters', 0);
  const isTurned = declaresOtherDirection(text, languages);
  const tokens = new Tokens(text);
  const rules: Rule[] = [];
  const skipped: string[] = [];
  while (tokens.peek().kind !== 'end') {
    const { at } = tokens.peek();
    tokens.expect('[', 'a rule, which starts with its name in [brackets]');
    const name = tokens.take('the rule’s name', 'name').text;
    tokens.expect(']');
    const left = parseSide(tokens);
    tokens.expect('=');
    const right = parseSide(tokens);
    if (tokens.peek().kind !== 'end') tokens.expect(';');
    checkVariables(left, right, at);
    const [need] = [...left.needs, ...right.needs];
    if (need)
      skipped.push(`Line ${placeIn(text, at).line}: [${name}] is left out. It needs ${need}.`);
    else rules.push({ name, sides: [left, right] });
  }
  return isTurned ? turnPatterns({ rules, skipped }) : { rules, skipped };
}

export function turnPatterns({ rules, skipped }: Patterns): Patterns {
  return {
    rules: rules.map(({ name, sides }) => ({ name, sides: [sides[1], sides[0]] })),
    skipped,
  };
}

function declaresOtherDirection(text: string, languages: Languages): boolean {
  for (const found of text.matchAll(/^[ \t]*#[ \t]*([\w-]+)[ \t]*=[ \t]*([\w-]+)[ \t]*$/gm)) {
    const sides = { from: parseLanguage(found[1]), to: parseLanguage(found[2]) };
    if (!isCommonLanguage(sides.from) || !isCommonLanguage(sides.to)) continue;
    if (languagesFit(sides, languages)) return false;
    if (languagesFit(reversed(sides), languages)) return true;
    throw new PatternError(
      `these patterns are for ${sides.from} and ${sides.to}, and the sentences are in ${languages.from} and ${languages.to}`,
      found.index,
    );
  }
  return text.startsWith(TURNED_PATTERNS);
}

function checkVariables(left: Draft, right: Draft, at: number): void {
  for (const [own, other] of [
    [left, right],
    [right, left],
  ]) {
    const lone = own.variables.find(({ text }) => !other.variables.some((it) => it.text === text));
    if (lone)
      throw new PatternError(
        `${lone.text} is on one side only; if it is a word, put it in quotes`,
        lone.at,
      );
  }
  if (left.variables.length === 0) throw new PatternError('this rule has no variable', at);
}

function parseSide(tokens: Tokens): Draft {
  const side: Draft = { slots: [], conditions: [], conclusions: [], variables: [], needs: [] };
  parseItems(tokens, side, 0);
  return side;
}

function parseItems(tokens: Tokens, side: Draft, depth: number): void {
  do {
    if (side.slots.length === MAX_SLOTS || depth > MAX_SLOTS)
      throw new PatternError(`a side may have ${MAX_SLOTS} words at most`, tokens.peek().at);
    if (tokens.peek().kind === 'string') parseWords(tokens, side);
    else parseVariableOrGroup(tokens, side, depth);
  } while (['name', 'string'].includes(tokens.peek().kind) || tokens.sees('('));
}

function parseWords(tokens: Tokens, side: Draft): void {
  const words: string[] = [];
  do {
    const { text, at } = tokens.take('a word in quotes', 'string');
    if (/\s/.test(text.trim())) throw new PatternError('give each word its own quotes', at);
    words.push(text.trim().toLowerCase().replaceAll('’', "'").normalize());
  } while (tokens.accept('|'));
  side.slots.push({ words });
}

function parseVariableOrGroup(tokens: Tokens, side: Draft, depth: number): void {
  const start = side.slots.length;
  if (tokens.accept('(')) {
    parseItems(tokens, side, depth + 1);
    tokens.expect(')');
  } else {
    const variable = tokens.take('a variable, a word in quotes or “(”', 'name');
    side.variables.push(variable);
    side.slots.push({ variable: variable.text });
  }
  if (tokens.accept('.')) {
    const { text } = tokens.take('a function’s name', 'name');
    side.needs.push(`the Perl function ${text}, and Perl is never run`);
  }
  // `[name]` starts the next rule, whose “;” is missing.
  if (!tokens.sees('[') || tokens.sees(']', 2)) return;
  tokens.expect('[');
  do parseProperty(tokens, side, { start, end: side.slots.length });
  while (tokens.accept(','));
  tokens.expect(']');
}

function parseProperty(tokens: Tokens, side: Draft, span: Span): void {
  const property = tokens.take('a property such as CAT', 'name').text.toUpperCase();
  if (tokens.accept('->')) {
    const value = tokens.take('a value', 'name', 'string').text;
    side.conclusions.push({ ...span, property, value });
    return;
  }
  if (!tokens.accept('=')) tokens.expect('<-', '“<-” or “->”');
  const value = tokens.take('a value', 'name', 'string', 'regex');
  const holds = conditionOn(property, value);
  if (holds) side.conditions.push({ ...span, holds });
  else side.needs.push(`the property ${property}, and only CAT, LEMMA and WORD are known`);
}

function conditionOn(property: string, value: Token): ((subject: Subject) => boolean) | undefined {
  const fits = textTest(value);
  if (property === 'WORD') return ({ text }) => fits(text);
  if (property === 'LEMMA' || property === 'RAD') return ({ lemma }) => fits(lemma());
  if (property !== 'CAT') return undefined;
  const named = value.kind === 'regex' ? undefined : classesNamed(value.text);
  if (!named && value.kind !== 'regex')
    throw new PatternError(`${value.text} is no word class; try N, ADJ, V, ADV or PREP`, value.at);
  return ({ classes }) =>
    classes.some((each) => each !== null && (named ? named.includes(each) : fits(each)));
}

function textTest({ kind, text, at }: Token): (text: string) => boolean {
  const wanted = text.toLowerCase().normalize();
  if (kind !== 'regex') return (each) => each === wanted;
  try {
    const compiled = compileExpression(text, true);
    return remembered((each) => compiled.test(each));
  } catch (error) {
    throw new PatternError(messageOf(error), at);
  }
}
