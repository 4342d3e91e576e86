<script lang="ts">
  import type { StoredItem } from '../../store/records';
  import { counted } from '../../text/numbers';
  import { importing, takesSentences } from '../import/importing.svelte';
  import FilePicker from '../shared/FilePicker.svelte';

  const FIRST_REMARKS = 6;

  const { item, pairs }: { item: StoredItem; pairs: number } = $props();
  const remarks = $derived(item.about.remarks ?? []);
</script>

<section class="stack">
  <h2>Sentences</h2>
  <p>It has {counted(pairs, 'sentence pair')}, which look-up shows as examples.</p>
  {#if remarks.length}
    <details open={remarks.length <= FIRST_REMARKS}>
      <summary>What the last extraction left out</summary>
      <ul class="advice note">
        {#each remarks as remark, i (i)}<li>{remark}</li>{/each}
      </ul>
    </details>
  {/if}
  {#if takesSentences(item)}<div class="row">
      <FilePicker onpick={(files) => importing.open(files, item.id)}>Add more files</FilePicker>
    </div>{/if}
</section>
