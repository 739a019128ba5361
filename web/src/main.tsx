import '@fontsource-variable/inter';
import './base/ui/tokens.css';
import './base/ui/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { connect } from './base/store/connection';

connect();
// A file that is dropped beside every target must not replace the page.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
}
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
