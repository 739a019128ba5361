import 'react-data-grid/lib/styles.css';
import styles from './grid.module.css';

/** The class that gives a `DataGrid` the studio's colours, and makes it fill its parent. */
export const gridClass = styles.grid;
