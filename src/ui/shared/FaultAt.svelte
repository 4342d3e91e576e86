<script lang="ts">
  import { placeIn } from '../../text/place';

  const AROUND = 24;

  const { text, message, at }: { text: string; message: string; at?: number } = $props();
</script>

<div class="problem" role="alert">
  {#if at === undefined}
    {message}
  {:else}
    {const { line, column } = $derived(placeIn(text, at))}
    {const culprit = $derived(/^(?:[\p{L}\p{N}_.]+|\S)/u.exec(text.slice(at))?.[0] ?? ' ')}
    {const end = $derived(at + culprit.length)}
    {text.includes('\n') ? `Line ${line}, column` : 'Column'}
    {column}: {message}.
    <p class="code">
      {at > AROUND ? '…' : ''}{text.slice(Math.max(0, at - AROUND), at)}<mark>
        {culprit}
      </mark>{text.slice(end, end + AROUND)}
    </p>
  {/if}
</div>

<style>
  p {
    margin-top: 0.25rem;
    font-size: 0.875rem;
  }

  mark {
    padding-inline: 0.15rem;
    border-radius: 3px;
    background: var(--danger);
    color: var(--paper);
  }
</style>
