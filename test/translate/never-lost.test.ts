import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openItem } from '../../src/engine/items/open-item';
import { sourceOf } from '../../src/engine/items/sources';
import { throughEnglish } from '../../src/engine/starters/through-english';
import { textTranslator } from '../../src/engine/sentences/translate-text';
import { read } from '../support/files';
import { starter } from '../support/starters';

/** “We need # for the room.”, and a noun for the gap. */
const FRAMES = {
  en: ['We need # for the room.', 'water'],
  pt: ['Precisamos de # para o quarto.', 'água'],
  es: ['Necesitamos # para la habitación.', 'agua'],
  fr: ['Il nous faut # pour la chambre.', 'café'],
  it: ['Ci serve # per la camera.', 'acqua'],
  de: ['Wir brauchen # für das Zimmer.', 'Wasser'],
  cs: ['Potřebujeme # do pokoje.', 'mléko'],
  nl: ['We hebben # nodig voor de kamer.', 'water'],
  pl: ['Mamy # do pokoju.', 'mleko'],
  ru: ['Нам нужно # для комнаты.', 'молоко'],
  uk: ['Нам потрібне # для кімнати.', 'молоко'],
  sv: ['Vi behöver # till rummet.', 'vatten'],
  da: ['Vi mangler # til værelset.', 'vand'],
  fi: ['Huoneessa on # tänään.', 'maito'],
  hu: ['Kell # a szobába.', 'víz'],
  el: ['Χρειαζόμαστε # για το δωμάτιο.', 'νερό'],
  bg: ['Трябва ни # за стаята.', 'вода'],
  tr: ['Oda için # lazım.', 'ekmek'],
  ja: ['部屋に#が必要です。', '水'],
  zh: ['我们的房间需要#。', '咖啡'],
  ar: ['نحتاج إلى # في الغرفة.', 'ماء'],
};
/** “I eat #.”, the same negated, what shows a negation, and foods. */
// prettier-ignore
const NEGATED = {
  en: ['I eat #.', "I don't eat #.", /\b(not?|never|cannot)\b|n't/i, 'meat fish cheese rice garlic'],
  pt: ['Eu como #.', 'Eu não como #.', /não/i, 'carne peixe queijo arroz'],
  es: ['Yo como #.', 'Yo no como #.', /\bno\b/i, 'carne pescado queso arroz'],
  fr: ['Je mange du #.', 'Je ne mange pas de #.', /\bpas\b/, 'porc poisson fromage riz'],
  it: ['Mangio #.', 'Non mangio #.', /\bnon\b/i, 'carne pesce formaggio riso'],
  de: ['Ich esse #.', 'Ich esse kein #.', /nicht|kein/i, 'Fleisch Brot Obst Gemüse'],
  cs: ['Jím #.', 'Nejím #.', /(?<!\p{L})ne/iu, 'maso ryby sýr rýži'],
  nl: ['Ik eet #.', 'Ik eet geen #.', /niet|geen/i, 'vlees vis kaas rijst'],
  pl: ['Jem #.', 'Nie jem #.', /\bnie\b/i, 'chleba kotleta banana'],
  ru: ['Я ем #.', 'Я не ем #.', /(?<!\p{L})не /iu, 'мясо рыбу сыр рис'],
  uk: ['Я їм #.', 'Я не їм #.', /(?<!\p{L})не /iu, 'рибу сир рис хліб'],
  sv: ['Jag äter #.', 'Jag äter inte #.', /inte|inge[nt]/i, 'kött fisk ost ris'],
  da: ['Jeg spiser #.', 'Jeg spiser ikke #.', /ikke|ingen|intet/i, 'kød fisk ost ris'],
  fi: ['Syön #.', 'En syö #.', /\b(en|ei|et)\b/i, 'lihaa kalaa juustoa riisiä'],
  hu: ['Eszem #.', 'Nem eszem #.', /\bnem?\b/i, 'húst halat sajtot rizst'],
  el: ['Τρώω #.', 'Δεν τρώω #.', /δεν? |μην? /i, 'κρέας ψάρι τυρί ρύζι'],
  bg: ['Ям #.', 'Не ям #.', /(?<!\p{L})(не |няма)/iu, 'месо риба сирене ориз'],
  tr: ['Ben # yiyorum.', 'Ben # yemiyorum.', /m[ıiuü]yor|m[ae][mzdy]|değil|yok/, 'et balık peynir ekmek'],
  ja: ['私は#を食べます。', '私は#を食べません。', /ない|ません|なかった/, '肉 魚 チーズ パン'],
  zh: ['我吃#。', '我不吃#。', /[不没别]/, '肉 鱼 奶酪 米饭'],
  ar: ['أنا آكل #.', 'أنا لا آكل #.', /(^| )(لا|لم|لن|ليس|لست) /, 'اللحم السمك الجبن الخبز'],
};
/** Beside a dictionary form. */
const SAYS_NOT = { ja: '否定' };
const DIRECTIONS = [
  ...Object.keys(FRAMES)
    .slice(1)
    .flatMap((tag) => [`en-${tag}`, `${tag}-en`]),
  ...['cs-de', 'zh-ru', 'fr-pl'],
];

async function sideOf(from, to) {
  const language = from === 'en' ? to : from;
  if (from !== 'en' && to !== 'en')
    return throughEnglish(await sideOf(from, 'en'), await sideOf('en', to));
  return { item: await starter(language), side: Number(from !== 'en') };
}

async function translator(pair, glossary?) {
  const [from, to] = pair.split('-');
  const glossaries = glossary && [{ item: openItem((await read(glossary)).item), side: 0 }];
  const { sentencesIn, translate } = await textTranslator([sourceOf(await sideOf(from, to))], {
    onUnlearned() {},
    glossaries,
  });
  return async (line) =>
    (await Promise.all(sentencesIn(line).map((each) => translate(each))))
      .map(({ text }) => text)
      .join(' ');
}

const name = fc.constantFrom('water', 'room', 'not', 'die', 'a_1');
const verbatim = fc
  .tuple(
    fc.constantFrom(
      ...['§.txt', 'C:\\§\\My Files\\§.doc', '~/§/§', 'https://§.org/?q=§', '§.org/§', '§@§.org'],
      ...['#§', '@§', '{§}', '{{ §.§ }}', '${§}', '%(§)s', '%1$s', '<img alt="A §. No §"/>'],
    ),
    name,
  )
  .map(([shape, word]) => shape.replaceAll('§', word));
const pairOfTags = fc.constantFrom(['<b>', '</b>'], ['<a href="/a b?c">', '</a>'], ['<0>', '</0>']);

/** With what the translation must have, and what it must not. */
const CASES = [
  ['en-pt', 'I dont eat wheat and cant drink milk', [/não .*(não|nem) /i]],
  ['cs-en', 'Nepitná voda', [/\b(not|non)\b|undrinkable/i, /water/i]],
  ['cs-en', 'Jízdenka je neplatná.', [/(not|n't) valid|invalid/i], /(not|n't) invalid/],
  ['cs-en', 'Dám si nealkoholické pivo.', [/non-?alcoholic|alcohol-free|not alcoholic/i]],
  ['fr-pl', 'Je ne peux pas manger de gluten.', [/\bnie\b/i, /gluten/]],
  ['en-ru', "I can't eat eggs.", [/не могу|нельзя/i]],
  ['en-ja', "I don't drink milk.", [/飲(まない|みません)/]],
  ['en-es', 'You must NOT drink the water.', [/\bno\b/i], /NOT/],
  ['fr-en', 'Je ne peux croire que tu partes.', [/can(no|')t believe/]],
  ['pl-en', 'Woda niezdatna do picia', [/\bnot?\b|unfit|undrinkable|unsuitable/i]],
  ['de-en', 'Ohne Quittung können wir nichts umtauschen.', [/without/i]],
  [
    'de-en',
    'Ich kaufe Obst, z. B. Äpfel und Birnen.',
    [/e\. ?g\.|for example|such as/i, /apples/i],
  ],
  ['de-en', 'Wir kommen am 3. Mai nach Hause.', [/May/i, /home/i], /3\. May/i],
  ['de-en', 'Dr. Weber wohnt im 2. Stock.', [/Dr\.? Weber/i, /floor/i]],
  ['de-en', 'Die Reise dauert ca. drei Stunden.', [/about|approx|ca\.|around/i, /three hours/i]],
  ['de-en', 'Er kauft Brot, Milch usw. und geht nach Hause.', [/etc|and so on/i, /home/i]],
  ['en-de', 'DO NOT OPEN THE DOOR.', [/nicht/i, /tür/i, /öffne|auf/i]],
  ['en-de', 'WHERE IS THE STATION?', [/wo ist/i, /bahnhof/i]],
  ['en-de', 'THE CHILDREN ARE PLAYING IN THE GARDEN.', [/kinder/i, /spielen/i, /garten/i]],
  ['en-de', 'This is VERY important.', [/sehr/i, /wichtig/i]],
  ['en-de', 'WARNING: KEEP AWAY FROM FIRE', [/feuer/i], /KEEP|AWAY/i],
  ['en-de', 'Please do NOT touch the glass.', [/nicht/i], /NOT/i],
  ['en-de', 'The ticket costs $204.72 today.', [/\$ ?204[.,]72|204[.,]72 ?\$/i]],
  ['en-de', 'She paid €1,250.50 for the old car.', [/€ ?1\.250,50|1\.250,50 ?€/i]],
  ['en-de', 'Prices rose by 3.5% last year.', [/3[.,]5 ?%/i]],
  ['en-de', 'The company lost $3 billion.', [/milliarde/i]],
  ['en-de', 'The wire is 0.125 mm thick.', [/0,125/i]],
  ['en-de', 'Call us at +1 (555) 010-0199.', [/\+1 \(555\) 010-0199/i]],
  [
    'de-en',
    'Schreiben Sie an haus-und-garten@example.org, wenn Sie Fragen haben.',
    [/haus-und-garten@example\.org/i],
  ],
  [
    'de-en',
    'Die Karte finden Sie unter https://example.org/stadt/karte?seite=2&farbe=rot.',
    [/https:\/\/example\.org\/stadt\/karte\?seite=2&farbe=rot/i],
  ],
  [
    'de-en',
    'Besuchen Sie www.example.org/hilfe oder example.org/preise.',
    [/www\.example\.org\/hilfe/i, /example\.org\/preise/i],
  ],
  [
    'de-en',
    'Öffnen Sie die Datei brief.txt im Ordner C:\\Daten\\Bilder.',
    [/brief\.txt/i, /C:\\Daten\\Bilder/i],
  ],
  ['de-en', 'Danke an @kleiner_hund für das Bild #Sommer.', [/@kleiner_hund/i, /#Sommer/i]],
  ['en-fr', 'Press the <b>red</b> button.', [/<b> ?rouge ?<\/b>/i]],
  [
    'en-fr',
    'Read <a href="/help">the rules</a> before you start.',
    [/<a href="\/help">.*règle.*<\/a>/i],
  ],
  ['en-fr', 'Your <strong>new password</strong> is ready.', [/<strong>.*passe.*<\/strong>/i]],
  ['de-en', 'Die Stadt hat 2.300.114 Einwohner.', [/2,300,114/i]],
  ['de-en', 'Das Buch kostet 283,82 €.', [/283[.,]82/i, /€/i]],
  ['de-en', 'Das Paket wiegt 1,250 kg.', [/1\.250 ?kg|1\.25 ?kg/i]],
  ['de-en', 'Wir haben 12 500 Bücher verkauft.', [/12[ ,]500/i]],
  ['de-en', 'Der Zug fährt am 03.04.2025 um 14:30 Uhr.', [/03.04.2025/i, /14:30/i]],
  ['de-en', 'Heute Nacht sind es -5 °C.', [/[-−]5 ?°C/i]],
  ['de-en', 'Der Laden ist von 9–17 Uhr offen.', [/9 ?[–-] ?17/i]],
  ['de-en', 'Der Anteil liegt bei 0,125 Prozent.', [/0\.125/i]],
  [
    'en-es',
    'Your order {{order.number}} will arrive in {{city}} tomorrow.',
    [/\{\{order\.number\}\}/i, /\{\{city\}\}/i],
  ],
  ['en-es', 'Hello {name}, you have {count} new messages.', [/\{name\}/i, /\{count\}/i]],
  ['en-es', '%1$s sent %2$d photos to you.', [/%1\$s/i, /%2\$d/i]],
  ['en-es', 'We cannot open %(file)s now.', [/%\(file\)s/i]],
  ['en-es', 'The price is ${price} for each book.', [/\$\{price\}/i]],
  ['en-es', 'Welcome back, %s!', [/%s/i]],
  ['de-en', 'Das kostet 1.299,- Euro.', [/1,299/i], /\bor\b/i],
  ['cs-en', 'Vypil půl druhé láhve.', [/bottle/i], /\d:30/i],
  ['de-en', 'Herr Koch kommt um halb acht.', [/7:30/]],
  ['ja-en', '赤い魚は好きですか。', [/^\p{Lu}.*\?$/u]],
  ['el-en', 'Έχετε κόκκινο ψάρι;', [/\?$/]],
  ['ar-en', 'هل عندك سمك أحمر؟', [/\?$/]],
  ['en-zh', 'Do you have red fish, or green?', [/^\S+，\S+？$/]],
  ['en-el', 'Do you have red fish?', [/;$/]],
  ['en-ar', 'Do you have red fish?', [/؟$/]],
];

const TERMS = [
  ['en-pt', 'printer\timpressora 3D', 'The printer is new.', 'impressora 3D'],
  ['en-pt', 'paper\tpapel A4', 'Buy the paper today.', 'papel A4'],
  ['en-de', '3.5 mm jack\tMiniklinke', 'I need a 3.5 mm jack.', 'Miniklinke'],
  ['en-de', 'Node.js server\tKnotenrechner', 'Start the Node.js server.', 'Knotenrechner'],
  [
    'cs-en',
    'hlavní datová řada\tprimary dataline',
    'Smažte hlavní datovou řadu.',
    'primary dataline',
  ],
  ['cs-de', 'hlavní datová řada\tLeitreihe', 'Smažte hlavní datovou řadu.', 'Leitreihe'],
  ['de-fr', 'Kette\tXylo', 'Die Kette und die Kette.', 'Xylo et'],
  ['en-de', 'without delay\tumgehend', 'Call us without delay.', 'umgehend'],
  ['en-de', 'do not disturb\tRuhe bitte', 'Do not disturb.', 'Ruhe bitte.'],
  ['cs-en', 'fungovat\toperate', 'Výtah nefunguje.', 't operate'],
  ['de-en', 'aufstehen\tto arise', 'Ich stehe um acht auf.', 'arise'],
  ['cs-de', 'Node.js (LTS)\tLangknoten', 'Máme Node.js (LTS) a psa.', 'Langknoten'],
];

describe.each(DIRECTIONS)('%s', (pair) => {
  const [from, to] = pair.split('-');
  const [frame, noun] = FRAMES[from];
  const sentenceWith = (text) => frame.replace('#', () => text);
  const holds = (...given) =>
    fc.assert(fc.asyncProperty(...given), { numRuns: 2, seed: DIRECTIONS.indexOf(pair) });

  test('an amount keeps its value, in the target’s notation', async () => {
    const translate = await translator(pair);
    const format = (tag, amount) =>
      amount.toLocaleString(tag, { numberingSystem: 'latn', useGrouping: 'always' });
    await holds(
      fc.integer({ min: -9e6, max: 9e6 }),
      fc.constantFrom(1, 1000),
      async (number, part) => {
        const [own, other] = [from, to].map(
          (tag) => (number < 0 ? '-' : '') + format(tag, Math.abs(number) / part),
        );
        expect(await translate(sentenceWith(`${own} kg`))).toContain(other);
      },
    );
  });

  test('a negation is said, and none is added', async () => {
    const translate = await translator(pair);
    const [plain, negated, , foods] = NEGATED[from];
    await holds(fc.constantFrom(...foods.split(' ')), async (food) => {
      expect(await translate(negated.replace('#', food))).toMatch(NEGATED[to][2]);
      expect(await translate(plain.replace('#', food))).not.toMatch(NEGATED[to][2]);
    });
  });

  test('so it is word by word', async () => {
    const { translate } = await textTranslator([sourceOf(await sideOf(from, to))], {
      onUnlearned() {},
    });
    const [, negated, , foods] = NEGATED[from];
    const { wordByWord } = await translate(negated.replace('#', foods.split(' ').at(-1)));
    const first = wordByWord.map(({ meanings }) => meanings.at(0)?.word).join(' ');
    expect(first).toMatch(new RegExp(`${NEGATED[to][2].source}|${SAYS_NOT[to] ?? '$^'}`, 'iu'));
  });

  test('names of files, addresses and placeholders are copied whole', async () => {
    const translate = await translator(pair);
    await holds(verbatim, async (text) => {
      expect(await translate(sentenceWith(text))).toContain(text);
    });
  });

  test('a term is used, and its tags stay around it', async () => {
    const term = fc.constantFrom('Xylo 3D', 'Xylo (A4)', '(B2) Xylo', 'Xylo-9');
    const ending = fc.constantFrom('', ' 4K', ' (XL)', ' 2.0');
    await holds(term, ending, pairOfTags, async (target, end, [opening, closing]) => {
      const translate = await translator(pair, `${noun}${end}\t${target}\n`);
      const text = await translate(`<p>${sentenceWith(opening + noun + end + closing)}</p>`);
      const inside = text.slice(text.indexOf(opening), text.indexOf(closing));
      expect(inside, text).toContain(target);
      expect(inside.length).toBeLessThan(text.length - '<p></p>'.length - closing.length - 2);
      expect(text.match(/<[^>]*>/g)).toEqual(['<p>', opening, closing, '</p>']);
    });
  });

  for (const [, sentence, has, never = /$./] of CASES.filter(([own]) => own === pair))
    test(sentence, async () => {
      const text = await (await translator(pair))(sentence);
      for (const pattern of has) expect(text).toMatch(pattern);
      expect(text).not.toMatch(never);
    });

  for (const [, glossary, sentence, term] of TERMS.filter(([own]) => own === pair))
    test(`${sentence} has its term`, async () => {
      expect(await (await translator(pair, `${glossary}\n`))(sentence)).toContain(term);
    });
});
