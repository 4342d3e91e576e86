/** Line-aligned text in which “bank” has two senses and an adjective agrees with its noun. */
export function contextCorpus() {
  const subjects = [
    ['we', 'vidíme'],
    ['you', 'vidíte'],
    ['they', 'vidí'],
    ['I', 'vidím'],
  ];
  const objects = [
    ['river bank', 'říční břeh'],
    ['central bank', 'centrální banku'],
    ['central square', 'centrální náměstí'],
    ['river fish', 'říční rybu'],
    ['bank', 'banku'],
    ['new square', 'nové náměstí'],
    ['new fish', 'novou rybu'],
    ['new house', 'nový dům'],
    ['house', 'dům'],
    ['fish', 'rybu'],
  ];
  const times = [
    ['today', 'dnes'],
    ['now', 'teď'],
    ['often', 'často'],
  ];
  const pairs = subjects.flatMap((subject) =>
    objects.flatMap((object) =>
      times.map((time) => [
        `${subject[0]} see the ${object[0]} ${time[0]}`,
        `${subject[1]} ${object[1]} ${time[1]}`,
      ]),
    ),
  );
  return Object.fromEntries(
    ['en', 'cs'].map((language, side) => [
      `text.${language}`,
      pairs.map((pair) => `${pair[side]}\n`).join(''),
    ]),
  );
}
