<script lang="ts">
  import { onDestroy } from 'svelte';
  import { latestOnly } from '../../../workers/client.svelte';
  import type { FilterPreview } from '../../../workers/jobs/building';
  import { DEFAULT_RULES } from '../../algebra/filter';
  import { formatCount, formatPercent } from '../../text/numbers';
  import { describeSide } from '../shared/describe';
  import Word from '../shared/Word.svelte';
  import { Job } from '../state/jobs.svelte';
  import { library } from '../state/library.svelte';
  import { reportFailure } from '../state/notices.svelte';
  import { go, href, route } from '../state/router.svelte';
  import RuleFields from './RuleFields.svelte';

  const job = new Job();
  const enqueue = latestOnly();
  const choices = library.items.flatMap((item) =>
    item.directions.map((_, side) => ({ item, side })),
  );
  let choice = $state.raw(
    choices.find(({ item }) => item.id === route.param('item')) ?? choices.at(0),
  );
  let rules = $state.raw(DEFAULT_RULES);
  let word = $state('');
  let name = $derived(`${choice?.item.about.name} (filtered)`);
  let preview = $state.raw<FilterPreview>();
  const request = $derived(choice && { itemId: choice.item.id, side: choice.side, rules });

  $effect(() => {
    const [asked, typed] = [request, word];
    if (!asked) return;
    enqueue(async () => {
      preview =
        (await job
          .run('Filtering', (worker) => worker.call('previewFilter', asked, typed))
          .catch(reportFailure)) ?? undefined;
    });
  });
  onDestroy(() => job.stop());

  function save(): void {
    if (!request) return;
    job
      .run('Saving', (worker) => worker.call('saveFiltered', request, name))
      .then(async (id) => {
        await library.refresh();
        go(href(`library/${id}`));
      }, reportFailure);
  }
</script>

<div class="stack">
  <h1>Build</h1>
  <label class="field">
    Start from
    <select bind:value={choice}>
      {#each choices as each, i (i)}<option value={each}>
          {each.item.about.name}: {describeSide(each.item, each.side)}
        </option>{/each}
    </select>
  </label>
  <RuleFields {rules} onchange={(changed) => (rules = changed)} />
  <label class="field">Follow a word <input bind:value={word} /></label>
  {#if preview}
    <p>{formatCount(preview.after.words)} of {formatCount(preview.before.words)} words stay.</p>
    <ul>
      {#each preview.entryBefore?.translations ?? [] as { word, p } (word)}
        <li>
          <Word {word} />
          {formatPercent(p)}
          {preview.entryAfter?.translations.some((kept) => kept.word === word) ? 'stays' : 'goes'}
        </li>
      {/each}
    </ul>
  {/if}
  <label class="field">Name <input bind:value={name} /></label>
  <div class="row"><button class="primary" onclick={save}>Save as a new dictionary</button></div>
</div>
