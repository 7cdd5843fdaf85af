import { button } from '../src/widgets.js';
import { keepFirstFiles, SITE } from './files.js';
import { Notice } from './notice.js';

/** Keeps the site for use offline, and offers each new version once it has arrived whole. */
export async function workOffline() {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  try {
    registration = await navigator.serviceWorker.register(new URL('service_worker.js', SITE));
  } catch {
    // Without HTTPS, or where the browser refuses to store, the page works online only.
  }
  if (!registration) return;
  const notice = new Notice();
  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    const update = button('Update', null, () => waiting.postMessage('update'), { class: 'button small' });
    notice.show('There is a new version of Ringside. Your games stay.', update);
  };
  const follow = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();

  // Every tab changes over at once, since the old files are deleted.
  let controlled = Boolean(navigator.serviceWorker.controller) || registration.active?.state === 'activated';
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (controlled) location.reload();
    controlled = true;
  });
  keepFirstFiles();
}
