export function PreviewsTab() {
  return null;
}
