<!-- What was skipped or assumed while files were read. -->
<script lang="ts">
  /** More would push the screen's own matter out of sight. */
  const FIRST_SHOWN = 3;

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
