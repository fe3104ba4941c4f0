import { loadStudent, owner, signedIn } from '../../storage/owner.ts';

/** Says whose work the page saves, and warns when someone else has been signed in meanwhile. */
function showOwner(): void {
  const student = loadStudent();
  const label = student?.name && `${student.name} (${student.class} · ${student.seat})`;
  // Each place says what it shows while nobody is signed in.
  for (const place of document.querySelectorAll<HTMLElement>('[data-owner]'))
    place.textContent = label || (place.dataset.owner ?? '');
  document.querySelector('[data-if-named]')?.toggleAttribute('hidden', !label);
  document.querySelector('.other-owner')?.toggleAttribute('hidden', owner() === signedIn());
}

for (const event of ['storage', 'pageshow', 'faceup:owner']) addEventListener(event, showOwner);
showOwner();
