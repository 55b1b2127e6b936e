import '@fontsource/old-standard-tt/400.css';
import '@fontsource/old-standard-tt/400-italic.css';
import '@fontsource/old-standard-tt/700.css';
import '@fontsource/source-sans-3/400.css';
import '@fontsource/source-sans-3/600.css';
import './ui/style.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { speak } from './words/language.svelte';

// Until there are words, the page shows what index.html has.
const waiting = document.getElementById('waiting');
speak().then(
  () => {
    waiting?.remove();
    mount(App, { target: document.body });
  },
  () => waiting?.querySelector('p')?.removeAttribute('hidden'),
);
