import '@fontsource-variable/inter';
import './base/ui/tokens.css';
import './base/ui/base.css';
import './table/table.css';
import { createRoot } from 'react-dom/client';
import { listenToKeys } from './table/gestures/keys';
import { listenToPointers } from './table/gestures/pointers';
import { watchForHeadset } from './table/headset/session';
import { receive } from './table/state/receive';
import { connect } from './table/state/socket';
import { TablePage } from './table/TablePage';

connect(receive);
listenToPointers();
listenToKeys();
watchForHeadset(() => import('./vr/play/headset'));
const root = document.getElementById('root');
if (root) createRoot(root).render(<TablePage />);
