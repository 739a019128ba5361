export function WidgetTab() {
  return null;
}
