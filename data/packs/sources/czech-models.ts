/** The ways in which a Czech lemma might inflect. The spelling dictionary then says which of them is true. */
import { bareStems, join, obliqueStems, stemBeforeE } from './czech-sounds';
import { axes, PERSONS } from './grid';

/** For each of `cells`, the forms that it might have. */
export interface Model {
  readonly wordClass: string;
  readonly shared: string;
  /** It is for one root, and needs no further evidence than that its forms exist. */
  readonly isIrregular?: boolean;
  readonly cells: readonly string[];
  readonly forms: readonly (readonly string[])[];
}

const CASES = 'Case=Nom,Gen,Dat,Acc,Voc,Loc,Ins';
export const NOUN_CELLS = axes('Number=Sing,Plur', CASES);
const [ANIMATE, INANIMATE] = ['Anim', 'Inan'].map((each) => `Animacy=${each}|Gender=Masc`);
const [FEMININE, NEUTER] = ['Gender=Fem', 'Gender=Neut'];

/** The lemma's ending, the gender, and the endings. = is the lemma, and ∅ the bare stem. */
const DECLENSIONS: readonly (readonly [RegExp, string, string])[] = [
  [/(?<=[^aeiouyáéíěý])$/, INANIMATE, "= u/a u = e/u u/'e em y ů ům y y ech/'ích/ách y"],
  [/(?<=[cčďjlňřšťzžs])$/, INANIMATE, '= e i = i i em e ů ům e e ích i'],
  [
    /(?<=[^aeiouyáéíěý])$/,
    ANIMATE,
    "= a ovi/u a e/u/'e ovi/u em 'i/ové/é ů ům y 'i/ové/é ech/'ích y",
  ],
  [/(?<=[cčďjlňřšťzžs])$/, ANIMATE, '= e i/ovi e i/če i/ovi em i/ové/é ů ům e i/ové/é ích i'],
  [/a$/, ANIMATE, "= y/i ovi u o ovi ou é/ové/'i ů ům y/e é/ové/'i ech/'ích y/i"],
  [/e$/, ANIMATE, '= e i/ovi e e i/ovi em i/ové ů ům e i/ové ích i'],
  [/(?<=m)us$/, INANIMATE, '= u u = e u em y ů ům y y ech y'],
  [/a$/, FEMININE, "= y/i 'e u o 'e ou y/i ∅ ám y/i y/i ách ami"],
  [/[eě]$/, FEMININE, '= e i i e i í e í/∅ ím e e ích emi'],
  [/(?<=[cčďjlňřšťzžvs])$/, FEMININE, '= e i = i i í e í ím e e ích emi'],
  [/(?<=[^aeiouyáéíěý])$/, FEMININE, '= i i = i i í i í em/ím i i ech/ích mi/emi'],
  [/o$/, NEUTER, "= a u o o 'e/u em a ∅/í ům/ím a a ech/ách/'ích y/i"],
  [/[eě]$/, NEUTER, '= e i e e i em e í/∅ ím e e ích i'],
  [/[eě]$/, NEUTER, '= ete eti e e eti etem ata at atům ata ata atech aty'],
  [/í$/, NEUTER, '= í í í í í ím í í ím í í ích ími'],
  [/um$/, NEUTER, '= a u = = u em a ∅/í ům/ím a a ech/ích y/i'],
  [/a$/, NEUTER, '= atu atu = = atu atem ata at atům ata ata atech aty'],
  // Nouns that have no singular.
  [/y$/, FEMININE, '- - - - - - - = ∅ ám = = ách ami'],
  [/y$/, INANIMATE, '- - - - - - - = ů ům = = ech y'],
  [/a$/, NEUTER, '- - - - - - - = ∅ ům = = ech/ách y'],
  [/[eě]$/, FEMININE, '- - - - - - - = í/∅ ím = = ích emi'],
];

function inflected(stem: string, endings: string, lemma: string, isAdjective = false): string[][] {
  return endings.split(' ').map((cell) =>
    cell.split('/').flatMap((ending) => {
      if (ending === '=' || ending === '-') return ending === '=' ? lemma : [];
      if (ending === 'če') return stem.endsWith('c') ? `${stem.slice(0, -1)}če` : [];
      return ending === '∅' ? bareStems(stem) : join(stem, ending, isAdjective);
    }),
  );
}

export function nounModels(lemma: string): Model[] {
  return DECLENSIONS.filter(([ending]) => ending.test(lemma)).flatMap(
    ([ending, shared, endings]) => {
      const cut = lemma.replace(ending, '');
      const stems =
        cut === lemma ? obliqueStems(lemma) : [/[eě]$/.test(lemma) ? stemBeforeE(lemma) : cut];
      return stems.map((stem) => ({
        wordClass: 'NOUN',
        shared,
        cells: NOUN_CELLS,
        forms: inflected(stem, endings, lemma),
      }));
    },
  );
}

const GENDERS = [ANIMATE, INANIMATE, FEMININE, NEUTER];
export const ADJECTIVE_CELLS = axes('Number=Sing,Plur').flatMap((number) =>
  GENDERS.flatMap((gender) =>
    axes('Case=Nom,Gen,Dat,Acc,Loc,Ins').map((each) => `${number}|${gender}${each}`),
  ),
);
const HARD = `ý ého ému ého ém ým ý ého ému ý ém ým á é é ou é ou é ého ému é ém ým 'í ých ým é ých ými é ých ým é ých ými é ých ým é ých ými á ých ým á ých ými`;
const SOFT = `í ího ímu ího ím ím í ího ímu í ím ím í í í í í í í ího ímu í ím ím${' í ích ím í ích ími'.repeat(4)}`;

export function adjectiveForms(lemma: string): string[] {
  return inflected(lemma.slice(0, -1), lemma.endsWith('ý') ? HARD : SOFT, lemma, true).flat();
}

const IRREGULAR_COMPARATIVES = new Map(
  'dobrý lepší, špatný horší, zlý horší, velký větší, malý menší, dlouhý delší, vysoký vyšší, nízký nižší, blízký bližší, úzký užší, snadný snazší, drahý dražší, tichý tišší, suchý sušší, jednoduchý jednodušší, hluboký hlubší, široký širší, daleký další'
    .split(', ')
    .map((row) => row.split(' ') as [string, string]),
);

export function comparativesOf(lemma: string): string[] {
  const stem = lemma.slice(0, -1);
  const irregular = IRREGULAR_COMPARATIVES.get(lemma);
  if (irregular) return lemma === 'daleký' ? [] : [irregular];
  const hushed = stem
    .replace(/(?<![cs])k$/, 'č')
    .replace(/ch$/, 'š')
    .replace(/h$/, 'ž');
  return [
    `${stem.replace(/k$/, '')}ší`,
    stem.replace(/k$/, 'čí'),
    join(hushed, "'ejší", true),
  ].filter((each) => each !== stem);
}

export const SHORT_CELLS = axes('Number=Sing,Plur').flatMap((number) =>
  GENDERS.map((gender) => `${number}|${gender}`),
);
export const PARTICIPLE_ENDINGS = ['', '', 'a', 'o', 'i', 'y', 'y', 'a'];

const PRESENTS = {
  á: 'ám áš á áme áte ají',
  í: 'ím íš í íme íte í/ejí/ějí',
  e: 'u/i eš e eme ete ou/í',
};

/** An infinitive's end, and what it gives way to: the third person, the past, and the imperative if that is irregular. */
const CONJUGATIONS =
  `ovat uje oval, at á al ej, át á al ej, at e al, át aje ál, át ěje ál, át eje ál, it í il, ít í il, et í el, ět í ěl, ít í ěl, ít í el,
  nout ne l/nul, ýt yje yl, ít ije il, řít ře řel, out uje ul, ít ěje ěl, ít eje el, et eje el, ět ěje ěl, ít í al,
  zat že zal, psat píše psal piš, zdát zdá zdál zdej, dít děje dál, sat še sal, kat če kal, kázat káže kázal kaž, psát píše psal piš, slat šle slal, stat stane stal, stát stane stal, stát stojí stál stůj, bát bojí bál boj,
  brat bere bral, brát bere bral, prat pere pral, prát pere pral, zvat zve zval, zvát zve zval, rvat rve rval, řvát řve řval, hnat žene hnal, hnát žene hnal, lhát lže lhal, spát spí spal,
  jít jde šel/šl jdi, ejít ejde ešel/ešl ejdi, přijít přijde přišel/přišl přijď, půjít půjde pošel/pošl, jet jede jel jeď, jíst jí jedl jez, níst ní nědl něz, vědět ví věděl věz,
  mít má měl měj, chtít chce chtěl chtěj, vzít vezme vzal vezmi, čít čne čal, jmout jme jal/jmul, nést nese nesl, vést vede vedl, vézt veze vezl, lézt leze lezl,
  lézt lezne lezl, růst roste rostl, číst čte četl, íst te etl, ást ade adl, ást ase ásl, ást ese ásl, ést ete etl, ást ate átl, moci může mohl moz, moct může mohl moz,
  říci řekne řekl, říct řekne řekl, éct eče ekl, éci eče ekl, éct ékne ékl, ouct uče oukl, být bude byl, nít ne nul, tít tne ťal, cítit cítí cítil, menout mene mněl, íst ede edl`
    .split(/,\s+/)
    .map((row) => row.split(' '));

const IRREGULAR_ROOT = /^(?!ovat|nout|.at$|out).{3}/;

/** Presents that no rule gives, by the infinitive's end. */
const IRREGULAR_PRESENTS: readonly (readonly [RegExp, string])[] = [
  [/^být$/, 'jsem jsi je jsme jste jsou'],
  [/^chtít$/, 'chci chceš chce chceme chcete chtějí'],
  [/moc[it]$/, 'mohu/můžu můžeš může můžeme můžete mohou/můžou'],
  [/vědět$/, 'vím víš ví víme víte vědí'],
  [/jíst$/, 'jím jíš jí jíme jíte jedí'],
];

const VERB_CELLS = [
  'VerbForm=Inf',
  ...PERSONS.map((each) => `${each}|Mood=Ind|Tense=Pres|VerbForm=Fin`),
  ...SHORT_CELLS.map((each) => `${each}|Tense=Past|VerbForm=Part|Voice=Act`),
  ...['Number=Sing|Person=2', 'Number=Plur|Person=1', 'Number=Plur|Person=2'].map(
    (each) => `${each}|Mood=Imp|VerbForm=Fin`,
  ),
];
/** A verb need not have an imperative. */
export const REQUIRED_VERB_CELLS = VERB_CELLS.length - 3;

function imperativesOf(stem: string, irregular?: string): string[][] {
  const short = stem.replace(
    /(á|í|ou)(?=[^aeiouyáéíóúůýě]+$)/,
    (vowel) => ({ á: 'a', í: 'i' })[vowel] ?? 'u',
  );
  const bare = [short, stem].map((each) =>
    each.replace(/[dtn]$/, (sound) => ({ d: 'ď', t: 'ť' })[sound] ?? 'ň'),
  );
  const singulars = irregular ? [irregular] : [...bare, `${stem}i`, `${stem}ěj`, `${stem}ej`];
  const plurals = (ending: string): string[] =>
    singulars.flatMap((each) =>
      each.endsWith('i')
        ? ['ě', 'e'].map((vowel) => each.slice(0, -1) + vowel + ending)
        : each + ending,
    );
  return [singulars, plurals('me'), plurals('te')];
}

export function verbModels(lemma: string): Model[] {
  return CONJUGATIONS.filter(([ending]) => lemma.endsWith(ending)).map(
    ([ending, third, past, imperative]) => {
      const start = lemma.slice(0, -ending.length);
      const stem = start + third.slice(0, -1);
      const [end, irregular] = IRREGULAR_PRESENTS.find(([each]) => each.test(lemma)) ?? [];
      const present =
        end && irregular
          ? irregular
              .split(' ')
              .map((cell) => cell.split('/').map((form) => lemma.replace(end, form)))
          : PRESENTS[third.at(-1) as keyof typeof PRESENTS]
              .split(' ')
              .map((cell) => cell.split('/').map((each) => stem + each));
      const pasts = PARTICIPLE_ENDINGS.map((each) =>
        past.split('/').map((form) => start + form + each),
      );
      const imperatives = imperativesOf(stem, imperative && start + imperative);
      return {
        wordClass: 'VERB',
        shared: '',
        isIrregular: IRREGULAR_ROOT.test(ending),
        cells: VERB_CELLS,
        forms: [[lemma], ...present, ...pasts, ...imperatives],
      };
    },
  );
}
