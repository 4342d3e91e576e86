<script lang="ts">
  import type { StoredItem } from '../../store/records';
  import { counted } from '../../text/numbers';
  import { importing, takesSentences } from '../import/importing.svelte';
  import FilePicker from '../shared/FilePicker.svelte';
  import Remarks from '../shared/Remarks.svelte';

  const { item, pairs }: { item: StoredItem; pairs: number } = $props();
</script>

<section class="stack">
  <h2>Sentences</h2>
  <p>It has {counted(pairs, 'sentence pair')}, which look-up shows as examples.</p>
  <Remarks title="What the last extraction left out" remarks={item.about.remarks} />
  {#if takesSentences(item)}<div class="row">
      <FilePicker onpick={(files) => importing.open(files, item.id)}>Add more files</FilePicker>
    </div>{/if}
</section>
