/** Each row is a way to end a dictionary form, and what that ending becomes. `-` is no ending, and `?` no such form. */
// prettier-ignore
const COLUMNS = [
  'dictionary', 'beforeNegation', 'stem', 'te', 'conditional', 'imperative', 'volitional', 'passive', 'causative', 'potential',
] as const;
export type Column = (typeof COLUMNS)[number];

const godan = (vowels: string, te: string): string => {
  const [a, i, u, e, o] = vowels;
  return `${u} ${a} ${i} ${te} ${e}ば ${e} ${o}う ${a}れる ${a}せる ${e}る`;
};

export const CONJUGATIONS: Readonly<Record<string, readonly string[]>> = {
  Ichidan: ['る - - て れば ろ よう られる させる られる'],
  Godan: [
    godan('わいうえお', 'って'),
    godan('かきくけこ', 'いて'),
    godan('がぎぐげご', 'いで'),
    godan('さしすせそ', 'して'),
    godan('たちつてと', 'って'),
    godan('なにぬねの', 'んで'),
    godan('ばびぶべぼ', 'んで'),
    godan('まみむめも', 'んで'),
    godan('らりるれろ', 'って'),
  ],
  Iku: [godan('かきくけこ', 'って')],
  Tou: [godan('わいうえお', 'うて')],
  Aru: ['る ? り って れば れ ろう ? ? ?'],
  Kudasaru: ['る ら い って れば い ろう ? ? ?'],
  Suru: ['する し し して すれば しろ しよう される させる できる'],
  Aisuru: ['する さ し して すれば せよ そう される させる せる'],
  Zuru: ['ずる じ じ じて ずれば じろ じよう じられる じさせる じられる'],
  Kuru: [
    'くる こ き きて くれば こい こよう こられる こさせる こられる',
    '来る 来 来 来て 来れば 来い 来よう 来られる 来させる 来られる',
  ],
};

/** For each row of a conjugation: the column's ending, and the dictionary form's. */
export const endingsOf = (conjugation: string, column: Column): [string, string][] =>
  CONJUGATIONS[conjugation].flatMap((row) => {
    const endings = row.replaceAll('-', '').split(' ');
    const ending = endings[COLUMNS.indexOf(column)];
    return ending === '?' ? [] : [[ending, endings[0]]];
  });
