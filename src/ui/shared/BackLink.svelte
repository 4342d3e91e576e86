<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { ignoreSecondClick } from './double-click';

  const { href, label }: { href: string; label: string } = $props();
</script>

<a class="button quiet" {href} onclickcapture={ignoreSecondClick}>
  <ChevronLeft size={18} /> <bdi>{label}</bdi>
</a>

<style>
  a {
    justify-self: start;
    margin: -0.5rem 0 -0.5rem -0.75rem;
  }
</style>
