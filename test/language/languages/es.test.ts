import { testTables, testWords } from './chains';

testWords('es', {
  irregular:
    'tuvieron>tener pidió>pedir hizo>hacer conduzco>conducir oyendo>oír dirían>decir órdenes>orden felices>feliz',
  unmarked: 'pidio>pedir',
  never: 'tenío>tener',
});

testTables('es', [
  ['volver', 'VERB', 'Gender=Masc|Number=Sing|Tense=Past|VerbForm=Part', 'vuelto'],
  ['dormir', 'VERB', 'Mood=Sub|Number=Plur|Person=1|Tense=Pres', 'durmamos'],
  ['llegar', 'VERB', 'Mood=Ind|Number=Sing|Person=1|Tense=Past', 'llegué'],
  ['poner', 'VERB', 'Mood=Imp|Number=Sing|Person=2', 'pon'],
  ['inglés', 'ADJ', 'Gender=Fem|Number=Plur', 'inglesas'],
]);
