<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ignoreSecondClick } from './double-click';

  interface Props {
    title: string;
    action: string;
    onconfirm: () => void;
    children: Snippet;
  }

  const { title, action, onconfirm, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  export function ask(): void {
    dialog.showModal();
  }
</script>

<dialog bind:this={dialog} class="card" aria-labelledby={id} onclickcapture={ignoreSecondClick}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    <p>{@render children()}</p>
    <div class="row">
      <button onclick={() => dialog.close()}>Keep</button>
      <button class="danger" onclick={() => (dialog.close(), onconfirm())}>{action}</button>
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: min(26rem, 100% - 2rem);
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 0.5);
  }

  .row {
    justify-content: end;
  }
</style>
