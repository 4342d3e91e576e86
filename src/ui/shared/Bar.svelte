<script lang="ts">
  const { share, isFaint = false }: { share: number; isFaint?: boolean } = $props();
</script>

<span class="track" aria-hidden="true">
  <span class={{ faint: isFaint }} style:width="{Math.min(1, share) * 100}%"></span>
</span>

<style>
  span {
    display: block;
    height: 0.5rem;
    border-radius: 0.25rem;
  }

  .track {
    background: var(--wash);
  }

  .track > span {
    min-width: 2px;
    background: var(--accent);
  }

  .faint {
    opacity: 0.45;
  }
</style>
