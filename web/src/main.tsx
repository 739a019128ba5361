import '@fontsource-variable/inter';
import './ui/tokens.css';
import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { connect } from './api/connection';
import { App } from './app/App';

connect();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
