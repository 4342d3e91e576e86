/** Adds a language's affixes to a word's forms: the way back from what `AffixReader` does. */
import { remembered } from '../text/remembered';
import { USUAL_SHARE, type AffixRule, type Affixes, type WordReader } from './affixes';
import { isNegating } from './feats';
import type { Form } from './language';

interface Link extends Form {
  readonly kind: string;
}

function withAffix(inner: Link, rule: AffixRule, isUsual: Affixes['isUsual']): Link[] {
  // Two negations may cancel out or not, so neither is claimed.
  if (isNegating(inner) && isNegating(rule)) return [];
  const { spelling: base, lemma, wordClass, isGuess, affixes = [] } = inner;
  const links: Link[] = [];
  for (const [written, lost] of rule.forms) {
    if (!(rule.isPrefix ? base.startsWith(lost) : base.endsWith(lost))) continue;
    if (isUsual?.(base, written, inner) === false || rule.fits?.(base, written) === false) continue;
    links.push({
      spelling: rule.isPrefix
        ? written + base.slice(lost.length)
        : base.slice(0, base.length - lost.length) + written,
      lemma,
      wordClass,
      // Unlike a reading's, these keep what an outer affix overrules. A negation is never overruled.
      feats: rule.feats ? `${inner.feats}|${rule.feats}` : inner.feats,
      frequency: inner.frequency * (rule.share ?? (rule.name ? USUAL_SHARE : 1)),
      isGuess,
      affixes: rule.name ? [...affixes, rule.name] : affixes,
      kind: rule.makes,
    });
  }
  return links;
}

/** Each further letter makes a form about half as common. */
const worthOf = ({ frequency, spelling }: Form): number => frequency / 2 ** spelling.length;

/** The most that a rule leaves of its base's worth. */
const gainOf = ({ forms, share = USUAL_SHARE }: AffixRule): number =>
  share / 2 ** Math.min(...forms.map(([written, lost]) => written.length - lost.length));

/** A link, and which of its kind's named rules it is to try next. */
interface Step {
  readonly link: Link;
  readonly next: number;
  readonly worth: number;
}

/** Gives up to `most` further forms, the likeliest first. */
export function affixAdder(
  { rules, ends, whole, isUsual }: Affixes,
  read: WordReader,
): (forms: readonly Form[], most: number) => Form[] {
  const rulesFor = remembered((kind) => {
    const own = rules.filter(({ addedTo }) => addedTo.includes(kind));
    const named = own.flatMap((rule) => (rule.name ? { rule, gain: gainOf(rule) } : []));
    return { named: named.sort((a, b) => b.gain - a.gain), bare: own.filter(({ name }) => !name) };
  });
  const starts = Object.entries(ends);

  return (forms, most) => {
    const found: Form[] = [];
    const seen = new Set<string>();
    /** The most promising last. One rule is tried at a time, so that a likely chain comes before an unlikely affix. */
    const steps: Step[] = [];
    const negated = new Set<string>();

    function plan(link: Link, next: number): void {
      const gain = rulesFor(link.kind).named.at(next)?.gain;
      if (!gain) return;
      const worth = gain * worthOf(link);
      const place = steps.findLastIndex((step) => step.worth < worth) + 1;
      steps.splice(place, 0, { link, next, worth });
    }
    /** A rule without a name adds nothing that a reader would count, so it is followed at once. */
    function reach(link: Link): void {
      const key = `${link.spelling} ${link.kind} ${link.wordClass} ${isNegating(link)}`;
      if (seen.size === seen.add(key).size) return;
      if (link.affixes?.length && whole.includes(link.kind)) found.push(link);
      if (isNegating(link)) negated.add(link.spelling);
      plan(link, 0);
      for (const rule of rulesFor(link.kind).bare) withAffix(link, rule, isUsual).forEach(reach);
    }

    for (const form of forms)
      for (const [kind, end] of starts) {
        if (!end?.wordClasses.includes(form.wordClass)) continue;
        if (end.takes ? end.takes(form, form.spelling) : form.spelling === form.lemma)
          reach({ ...form, feats: end.takes ? form.feats : '', kind });
      }
    for (let step; found.length < most && (step = steps.pop());) {
      const { link, next } = step;
      plan(link, next + 1);
      withAffix(link, rulesFor(link.kind).named[next].rule, isUsual).forEach(reach);
    }

    /** A form that starts like a negated one may also be one, by a chain that was not reached. */
    function hidesNegation(form: Form): boolean {
      const { spelling } = form;
      if (!negated.size || isNegating(form)) return false;
      for (let size = spelling.length; size > 0; size--)
        if (negated.has(spelling.slice(0, size))) return read(spelling).some(isNegating);
      return false;
    }
    return found
      .sort((a, b) => worthOf(b) - worthOf(a))
      .slice(0, most)
      .filter((form) => !hidesNegation(form));
  };
}
