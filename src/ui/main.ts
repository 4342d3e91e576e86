import { mount } from 'svelte';
import App from './App.svelte';
import { start } from './state/start';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';

void start();
mount(App, { target: document.body });
