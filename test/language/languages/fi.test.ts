import { testRules, testTables, testWords } from './chains';

testRules('fi', {
  'too, even': 'kirjojakin>kirja minäkin>minä',
  'either, even': 'talossakaan>talo häntäkään>hän',
  question: 'puhutko>puhua onkos>olla',
  'as you know': 'onhan>olla voisikohan>voida',
  'with emphasis': 'olipa>olla',
  colloquial: 'huomannu>huomata menis>mennä',
  my: 'talossani>talo käteni>käsi talooni>talo kanssani>kanssa',
  your: 'kotisi>koti ystäväksesi>ystävä',
  our: 'maamme>maa lastemme>lapsi',
  'your (plural or polite)': 'passinne>passi',
  'his, her or their': 'autonsa>auto talossaan>talo äidilleen>äiti',
  'together with': 'lapsineen>lapsi',
  'in order to': 'nähdäkseen>nähdä',
  'as an adverb': 'kauniisti>kaunis nopeammin>nopea',
  'start of a compound': 'ihmis>ihminen',
  'not done': 'lukematon>lukea syömättömiä>syödä',
  plural: 'annetut>antaa suuremmissa>suuri',
  of: 'annettujen>antaa kuuluvien>kuulua paremman>hyvä',
  partitive: 'kysyttävää>kysyä parasta>hyvä lukenutta>lukea',
  into: 'suurempaan>suuri lukemiseen>lukea',
  as: 'keitettynä>keittää',
  becoming: 'paremmaksi>hyvä',
  in: 'suljetussa>sulkea',
  'out of': 'syödystä>syödä',
  'on or with': 'korkeammalla>korkea',
  from: 'kauneimmalta>kaunis',
  to: 'löytyneelle>löytyä',
  'with epä-': 'epäselviä>selvä',
  'with ei-': 'ei-kaupallinen>kaupallinen',
  'with -ton': 'maidoton>maito sokeritonta>sokeri gluteenittomia>gluteeni',
});

testWords('fi', {
  irregular: `kädellä>käsi kaupungissa>kaupunki hampaat>hammas joessa>joki luimme>lukea
    söi>syödä öitä>yö Helsingissä>Helsinki häissä>häät lentokentällä>lentokenttä kahden>kaksi`,
  unmarked: 'poydalla>pöytä ystavani>ystävä',
  never: 'lukija>lukea epäselvä>selvä suomalainen>Suomi',
  compounds:
    'lohikeitossa>lohi+keitto kissankuppi>kissa+kuppi perunoita> ihmisjoukoille>ihminen+joukko',
});

testTables('fi', [
  ['vesi', 'NOUN', 'Case=Par|Number=Sing', 'vettä'],
  ['lentokenttä', 'NOUN', 'Case=Ade|Number=Plur', 'lentokentillä'],
  ['hyvä', 'ADJ', 'Degree=Cmp', 'parempi'],
  ['tehdä', 'VERB', 'Mood=Ind|Number=Sing|Person=1|Tense=Past', 'tein'],
]);
