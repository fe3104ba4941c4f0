<script lang="ts">
  import type { Translate } from '../../site/language/translate.ts';
  import { LONGEST_NAME } from '../wire/names.ts';

  let { name = $bindable(), t }: { name: string; t: Translate } = $props();
</script>

<label class="field">
  {t('room.name')}
  <input required pattern=".*\S.*" maxlength={LONGEST_NAME} autocomplete="off" bind:value={name} />
</label>
