<script lang="ts">
  const { figures }: { figures: readonly (readonly [label: string, value: string])[] } = $props();
</script>

<dl>
  {#each figures as [label, value] (label)}
    <div>
      <dt class="note">{label}</dt>
      <dd class="figure">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 0.75rem;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }

  dd {
    font: 600 1.375rem/1.3 var(--serif);
  }
</style>
