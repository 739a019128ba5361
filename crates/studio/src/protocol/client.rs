//! Writes the page's client from the table of routes.

use std::collections::BTreeSet;

use super::routes;

/// The names in the routes' types that `types.ts` does not declare.
const NOT_IN_TYPES: [&str; 4] = ["Array", "Blob", "JSONSchema", "Socket"];

/// The text of the page's `routes.ts`.
pub fn routes_typescript() -> String {
    let mut imports = BTreeSet::new();
    let mut members = String::new();
    let routes = routes::all();
    for route in &routes {
        members += &route.typescript();
        for typescript in route.types() {
            for word in typescript.split(|c: char| !c.is_alphanumeric()) {
                if word.starts_with(char::is_uppercase) && !NOT_IN_TYPES.contains(&word) {
                    imports.insert(word);
                }
            }
        }
    }
    let imports: Vec<&str> = imports.into_iter().collect();
    format!(
        "// Made from the Rust table of routes. To renew it: OVERHAND_ACCEPT=1 scripts/test\n\n\
        import type {{ JSONSchema }} from 'vscode-json-languageservice';\n\
        import {{ encodePath, type Get, type Post, type Socket, withQuery }} from './address';\n\
        import type {{\n  {},\n}} from './types';\n\n\
        export const routes = {{\n{members}}};\n",
        imports.join(",\n  ")
    )
}
