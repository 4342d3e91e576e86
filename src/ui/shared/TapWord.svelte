<!-- A word of a sentence that can be tapped. A real button would let the line break between it and its comma. -->
<script lang="ts">
  interface Props {
    text: string;
    isPressed: boolean;
    mark?: 'unknown' | 'doubtful';
    title?: string;
    ontap: () => void;
  }

  const { text, isPressed, mark, title, ontap }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    ontap();
  }
</script>

<!-- prettier-ignore -->
<span role="button" tabindex="0" class={mark} {title} aria-pressed={isPressed} onclick={({ detail }) => detail < 2 && ontap()} {onkeydown}>{text}</span>

<style>
  span {
    border-radius: 3px;
    text-underline-offset: 0.25em;
    cursor: pointer;
  }

  span[aria-pressed='true'] {
    background: var(--wash);
    box-shadow: 0 0 0 1px var(--accent);
  }

  .unknown {
    font-style: italic;
    text-decoration: underline dashed var(--danger);
  }

  .doubtful {
    text-decoration: underline dotted var(--soft-ink) 2px;
  }
</style>
