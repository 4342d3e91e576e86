<script lang="ts">
  interface Props {
    /** A file of lucide-static, never anyone's text. */
    svg: string;
    size?: number;
  }

  const { svg, size = 20 }: Props = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -->
<span class="picture" aria-hidden="true" style:font-size="{size}px">{@html svg}</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
  }

  span > :global(svg) {
    width: 1em;
    height: 1em;
  }
</style>
