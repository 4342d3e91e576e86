<script lang="ts">
  import { EXPORT_FORMATS } from '../../formats/export-formats';
  import { languagesOfSide } from '../../ptd/item';
  import type { StoredItem } from '../../store/records';
  import { exportName } from '../../text/file-name';
  import { describeSide } from '../shared/describe';
  import { download } from '../shared/download';
  import { runJob } from '../state/jobs.svelte';
  import { reportFailure } from '../state/notices.svelte';

  const { item, side }: { item: StoredItem; side: number } = $props();
  let format = $state.raw(EXPORT_FORMATS[0]);

  function save(): void {
    const languages = format.holdsBothDirections ? null : languagesOfSide(item.languages, side);
    const name = exportName(item.about.name, languages, format.extension);
    runJob('Exporting', (worker) =>
      worker.call('exportItem', item.id, side, format.extension),
    ).then((blob) => download(blob, name), reportFailure);
  }
</script>

<section class="stack">
  <h2>Export</h2>
  <label class="field">
    Format
    <select bind:value={format}>
      {#each EXPORT_FORMATS as each (each.extension)}<option value={each}>
          {each.label} (.{each.extension})
        </option>{/each}
    </select>
  </label>
  <p class="note">
    {format.description}
    {#if item.directions.length > 1 && !format.holdsBothDirections}The direction chosen above is
      written: {describeSide(item, side)}.{/if}
  </p>
  <div class="row"><button onclick={save}>Export</button></div>
</section>
