import '@fontsource-variable/inter';
import '../ui/tokens.css';
import '../ui/base.css';
import './table.css';
import { createRoot } from 'react-dom/client';
import { listenToKeys } from './gestures/keys';
import { listenToPointers } from './gestures/pointers';
import { watchForHeadset } from './headset/session';
import { receive } from './state/receive';
import { connect } from './state/socket';
import { TablePage } from './TablePage';

connect(receive);
listenToPointers();
listenToKeys();
watchForHeadset();
const root = document.getElementById('root');
if (root) createRoot(root).render(<TablePage />);
