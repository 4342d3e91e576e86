<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GivenFile } from '../../../workers/jobs/importing';
  import { pickedFiles } from './dropped-files';

  interface Props {
    onpick: (files: GivenFile[]) => void;
    isFolder?: boolean;
    class?: string;
    children: Snippet;
  }

  const { onpick, isFolder = false, class: look, children }: Props = $props();
  let input: HTMLInputElement;

  function onchange(): void {
    if (input.files?.length) onpick(pickedFiles(input.files));
    input.value = '';
  }
</script>

<button class={look} onclick={() => input.click()}>{@render children()}</button>
<!-- No `accept`: with one, iOS greys out every extension it doesn't know. -->
<input
  bind:this={input}
  type="file"
  multiple
  webkitdirectory={isFolder || undefined}
  hidden
  {onchange}
/>
