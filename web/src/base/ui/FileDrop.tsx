import { type DragEvent, type ReactNode, useState } from 'react';
import { classes } from './classes';
import styles from './Panels.module.css';

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile)
    return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(filesUnder))).flat());
  }
}

/** The dropped files, and those in dropped folders. */
export async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
  const found = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [file] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Opens the system's file chooser, and gives an empty list if it is cancelled. `accept` is such as `.csv,image/*`. */
export function chooseFiles({ accept = '', multiple = false, folder = false } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept,
    multiple,
    webkitdirectory: folder,
  });
  return new Promise((resolve) => {
    input.onchange = () => resolve([...(input.files ?? [])]);
    input.oncancel = () => resolve([]);
    input.click();
  });
}

type FileDropProps = {
  label: string;
  /** In place of `label`, for a folder or several files. */
  labelForMany?: string;
  onFiles: (files: File[]) => void;
  className?: string;
  children: ReactNode;
};

/**
 * Takes files that are dropped on its children, and shows `label` during the drag. Offer a button with `chooseFiles`
 * too.
 */
export function FileDrop({ label, labelForMany = label, onFiles, className, children }: FileDropProps) {
  const [hint, setHint] = useState<string | null>(null);
  const hasFiles = (event: DragEvent) => event.dataTransfer.types.includes('Files');
  // Where zones lie within each other, the innermost claims the event by preventing its default.
  const handlers = {
    onDragOver: (event: DragEvent) => {
      if (!hasFiles(event)) return;
      const { items } = event.dataTransfer;
      // Until it is dropped, a folder is only known by having no type.
      const isOneFile = items.length === 1 && items[0]?.type;
      if (event.defaultPrevented) setHint(null);
      else setHint(isOneFile ? label : labelForMany);
      event.preventDefault();
    },
    onDragLeave: (event: DragEvent) => {
      if (!(event.relatedTarget instanceof Node && event.currentTarget.contains(event.relatedTarget))) setHint(null);
    },
    onDrop: (event: DragEvent) => {
      setHint(null);
      if (!hasFiles(event) || event.defaultPrevented) return;
      event.preventDefault();
      void droppedFiles(event.dataTransfer).then((files) => {
        if (files.length > 0) onFiles(files);
      });
    },
  };
  return (
    <div className={classes(styles.dropZone, className)} {...handlers}>
      {children}
      {hint && (
        <div className={styles.dropHint}>
          <span>{hint}</span>
        </div>
      )}
    </div>
  );
}
