<script lang="ts">
  import NumberField from './NumberField.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    bench: Workbench;
    index: number;
    top: number | null;
    onchange: (top: number | null) => void;
  }

  const { bench, index, top, onchange }: Props = $props();
</script>

<NumberField
  {bench}
  key="top {index}"
  label="Translations kept per word"
  placeholder="all"
  isWhole
  value={top}
  {onchange}
/>
