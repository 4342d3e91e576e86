import { mount } from 'svelte';
import App from './App.svelte';
import { reportUncaughtErrors } from './state/notices.svelte';
import { start } from './state/start';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';

reportUncaughtErrors();
void start();
mount(App, { target: document.body });
