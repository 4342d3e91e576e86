<script lang="ts" module>
  import { hasSentenceModels } from '../../item/models';
  import { EXPORT_FORMATS } from '../../formats/export-formats';

  /** The choice outlasts the page. Sharing sentences is asked for each time. */
  let format = $state.raw(EXPORT_FORMATS[0]);
</script>

<script lang="ts">
  import { languagesOfSide } from '../../item/item';
  import type { StoredItem } from '../../store/records';
  import { exportName } from '../../text/file-name';
  import { describeSide } from '../shared/describe';
  import { download } from '../shared/download';
  import { runJob } from '../state/jobs.svelte';
  import { reportFailure } from '../state/notices.svelte';

  const { item, side }: { item: StoredItem; side: number } = $props();
  let withSentences = $state(false);
  const hasModels = $derived(hasSentenceModels(item));

  function save(): void {
    const languages = format.id === 'ptd' ? null : languagesOfSide(item.languages, side);
    const name = exportName(item.about.name, languages, format.extensions[0]);
    runJob('Exporting', (worker) =>
      worker.call('exportItem', item.id, { format: format.id, side, withSentences }),
    ).then((blob) => download(blob, name), reportFailure);
  }
</script>

<section class="stack">
  <h2>Export</h2>
  <label class="field">
    Format
    <select bind:value={format}>
      {#each EXPORT_FORMATS as each (each.id)}<option value={each}>
          {each.label} (.{each.extensions[0]})
        </option>{/each}
    </select>
  </label>
  <p class="note">
    {format.purpose}
    {format.leavesOut
      ? `It leaves out ${format.leavesOut}.`
      : item.sentences && withSentences
        ? 'It keeps everything.'
        : item.sentences
          ? 'It keeps the dictionaries, their name and your work on their terms. It leaves out the sentences, the context learned from them and the names of their files.'
          : 'It keeps everything but the names of the files that it came from.'}
    {#if item.directions.length > 1 && format.id !== 'ptd'}Only the direction chosen above is
      written: {describeSide(item, side)}.{/if}
  </p>
  {#if item.sentences && format.id === 'ptd'}
    <label class="check">
      <input type="checkbox" bind:checked={withSentences} /> Include the sentences{hasModels
        ? ' and the context'
        : ''}; whoever gets the file can read them
    </label>
  {/if}
  <div class="row"><button onclick={save}>Export</button></div>
</section>
