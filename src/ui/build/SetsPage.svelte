<script lang="ts">
  import { untrack } from 'svelte';
  import { CONCEPT_RULES, PAIR_RULES, type SetKind, type WordSet } from '../../algebra/word-sets';
  import { languagesFit, reversed, type LanguageTag } from '../../ptd/languages';
  import { exportName } from '../../text/file-name';
  import { counted, formatPercent } from '../../text/numbers';
  import { spreadsheetLine } from '../../text/spreadsheet';
  import { download } from '../shared/download';
  import Word from '../shared/Word.svelte';
  import { Job } from '../state/jobs.svelte';
  import { library } from '../state/library.svelte';
  import { reportFailure } from '../state/notices.svelte';
  import { href, replace, route } from '../state/router.svelte';
  import { catalogueOf, keyOf, type Listed } from './catalogue';
  import DictionarySelect from './DictionarySelect.svelte';
  import NumberField from './NumberField.svelte';

  const { kind }: { kind: SetKind } = $props();

  const PAGE = 100;
  const FEW = 10;
  const FIELDS = [
    { name: 'occs', label: 'Least count' },
    { name: 'maxOccs', label: 'Highest count' },
    { name: 'prob', label: 'Least probability, %', isPercent: true },
    { name: 'backProb', label: 'Least way back, %', isPercent: true },
  ] as const;
  const PARAMS = ['first', 'second', ...FIELDS.map(({ name }) => name)];

  const isPairs = $derived(kind === 'pairs');
  const defaults: Readonly<Record<string, number>> = $derived({
    ...(isPairs ? PAIR_RULES : CONCEPT_RULES),
  });
  const catalogue = $derived(catalogueOf(library.items, []));
  /** An item's own other direction comes first. */
  const reversesOf = (one: Listed): Listed[] =>
    catalogue
      .filter((other) => other !== one && languagesFit(reversed(one), other))
      .sort((a, b) => Number(b.itemId === one.itemId) - Number(a.itemId === one.itemId));
  const first = $derived(
    catalogue.find((each) => keyOf(each) === route.param('first')) ??
      catalogue.find((each) => reversesOf(each).length) ??
      catalogue[0],
  );
  const reverses = $derived(reversesOf(first));
  const second = $derived(
    reverses.find((each) => keyOf(each) === route.param('second')) ?? reverses.at(0),
  );
  let sets = $state.raw<readonly WordSet[] | null>(null);
  let shown = $state(PAGE);
  /** What to change when little or nothing passes. */
  let advice = $state('');

  function valueOf(name: string): number | null {
    const value = parseFloat(route.param(name) ?? '');
    return value >= 0 ? value : null;
  }

  /** The choices live in the address, so they outlast Back and a restart. */
  function choose(changes: Record<string, string | null>): void {
    const held = Object.fromEntries(PARAMS.map((name) => [name, route.param(name)]));
    replace(href(`build/${kind}`, { ...held, ...changes }));
  }

  const keyNamed = (name: string): string =>
    keyOf(catalogue.find((each) => each.name === name) ?? first);

  const strengthOf = ({ score }: WordSet): number => (isPairs ? score : score / 2);

  function save(all: readonly WordSet[]): void {
    const rows = [
      [first.from ?? 'word', first.to ?? 'translation', 'strength'],
      ...all.map((set) => [
        set.words.join('; '),
        set.translations.join('; '),
        strengthOf(set).toFixed(3),
      ]),
    ];
    download(
      new Blob(['\ufeff', ...rows.map((cells) => spreadsheetLine(cells, ','))]),
      exportName(`${first.itemName} ${kind}`, first, 'csv'),
    );
  }

  type Rules = Readonly<Record<string, number | undefined>>;

  /** Lifts the limits on counts to find which one is in the way. */
  async function adviceOn(find: (lifted: Rules) => Promise<readonly WordSet[]>): Promise<string> {
    if ((await find({ occs: 0 })).length) return 'Lower “Least count”.';
    if (!isPairs && (await find({ occs: 0, maxOccs: Infinity })).length)
      return 'Raise “Highest count”.';
    return 'Lower “Least probability” or “Least way back”.';
  }

  $effect(() => {
    const [a, b, wanted] = [first, second, kind];
    const rules = Object.fromEntries(FIELDS.map(({ name }) => [name, valueOf(name) ?? undefined]));
    [sets, shown] = [null, PAGE];
    if (!b) return;
    const job = new Job();
    // A number is typed a digit at a time.
    const timer = setTimeout(() => {
      untrack(() =>
        job.run('Finding', async (worker) => {
          const find = (lifted: Rules): Promise<readonly WordSet[]> =>
            worker.call('listWordSets', wanted, a, b, { ...rules, ...lifted });
          const found = await find({});
          advice = found.length ? '' : await adviceOn(find);
          if (found.length && found.length < FEW && (await find({ occs: 0 })).length > found.length)
            advice = 'Lower “Least count” for more.';
          return found;
        }),
      )
        .then((found) => (sets = found), reportFailure)
        .finally(() => job.stop());
    }, 250);
    return () => (clearTimeout(timer), job.stop());
  });
</script>

{#snippet cell(words: readonly string[], language: LanguageTag)}
  <td>
    {#each words as word (word)}<div><Word {word} {language} /></div>{/each}
  </td>
{/snippet}

<p class="note">
  {isPairs
    ? 'Likely translations that also translate back.'
    : 'Words that translate only each other, grouped by meaning.'}
</p>

<div class="fields wide">
  <DictionarySelect
    label="Dictionary"
    value={first.name}
    choices={catalogue}
    onchange={(name) => choose({ first: keyNamed(name), second: null })}
  />
  {#if second}<DictionarySelect
      label="The way back"
      value={second.name}
      choices={reverses}
      onchange={(name) => choose({ second: keyNamed(name) })}
    />{/if}
</div>

{#if !second}
  <p class="advice">
    No dictionary goes the other way. <a href={href('library')}>Add one in the Library.</a>
  </p>
{:else}
  <div class="fields">
    {#each FIELDS.filter(({ name }) => name in defaults) as field (field.name)}
      {const isPercent = $derived('isPercent' in field)}
      <NumberField
        key={field.name}
        label={field.label}
        {isPercent}
        value={valueOf(field.name)}
        placeholder={String(defaults[field.name] * (isPercent ? 100 : 1))}
        onchange={(value) => choose({ [field.name]: value === null ? null : String(value) })}
      />
    {/each}
  </div>
{/if}

{#if sets?.length}
  {const all = $derived(sets)}
  <div class="row apart">
    <h2>{counted(all.length, isPairs ? 'pair' : 'set')}</h2>
    <button onclick={() => save(all)}>Download as CSV</button>
  </div>
  <table>
    <thead><tr><th>Word</th><th>Translation</th><th>Strength</th></tr></thead>
    <tbody>
      {#each all.slice(0, shown) as set (set)}
        <tr>
          {@render cell(set.words, first.from)}
          {@render cell(set.translations, first.to)}
          <td class="note figure">{formatPercent(strengthOf(set))}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if advice}<p class="note">{advice}</p>{/if}
  {#if all.length > shown}<button class="quiet" onclick={() => (shown += PAGE)}>
      Show more
    </button>{/if}
{:else if sets}
  <p class="advice">Nothing passes these limits. {advice}</p>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    align-items: start;
    gap: 0.75rem;
  }

  /* A menu with the whole width has room for its languages. */
  .wide {
    grid-template-columns: minmax(0, 1fr);
  }

  table {
    table-layout: fixed;
    border-spacing: 0;
    width: 100%;
    overflow-wrap: anywhere;
  }

  tr > :global(*) {
    border-bottom: 1px solid var(--rule);
    padding: 0.4rem 0.5rem 0.4rem 0;
    vertical-align: baseline;
    text-align: start;
  }

  tr > :last-child {
    width: 5rem;
    padding-inline: 0;
    text-align: end;
  }
</style>
