import { testRules, testTables, testWords } from './chains';

testRules('uk', {
  declined: 'написаного>написати кращого>добрий',
  comparative: 'цікавішого>цікавий тепліший>теплий',
  superlative: 'найкращого>добрий найновіший>новий',
  'passive participle': 'зачинені>зачинити прочитаний>прочитати',
  'impersonal past': 'заборонено>заборонити знайдено>знайти',
  'with не-': 'неоплачений>оплатити несолодкий>солодкий',
  'with без-': 'безалкогольне>алкоголь бездротовий>дріт',
});

testWords('uk', {
  irregular:
    "столі>стіл ночі>ніч коня>кінь сімʼєю>сім'я пам’ятаю>пам'ятати пишуть>писати Києві>Київ",
  unmarked: '',
  never: 'немає>бути немає>мати неоплачений>оплатити',
});

testTables('uk', [
  ['стіл', 'NOUN', 'Case=Ins|Number=Sing', 'столом'],
  ['купити', 'VERB', 'Mood=Ind|Number=Sing|Person=1|Tense=Fut', 'куплю'],
]);
