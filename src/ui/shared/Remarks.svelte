<!-- What was skipped or assumed while files were read. -->
<script lang="ts">
  const FIRST_SHOWN = 6;

  const { title, remarks = [] }: { title: string; remarks?: readonly string[] } = $props();
</script>

{#if remarks.length}
  <details open={remarks.length <= FIRST_SHOWN}>
    <summary>{title}</summary>
    <ul class="advice note">
      {#each remarks as remark, i (i)}<li>{remark}</li>{/each}
    </ul>
  </details>
{/if}
