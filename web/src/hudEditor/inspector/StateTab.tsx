export function StateTab() {
  return null;
}
