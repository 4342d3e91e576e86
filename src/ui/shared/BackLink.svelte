<script lang="ts">
  import chevronLeftIcon from 'lucide-static/icons/chevron-left.svg?raw';
  import { ignoreSecondClick } from './double-click';
  import Icon from './Icon.svelte';

  const { href, label }: { href: string; label: string } = $props();
</script>

<a class="button quiet" {href} onclickcapture={ignoreSecondClick}>
  <Icon svg={chevronLeftIcon} size={18} /> <bdi>{label}</bdi>
</a>

<style>
  a {
    justify-self: start;
    margin: -0.5rem 0 -0.5rem -0.75rem;
  }
</style>
