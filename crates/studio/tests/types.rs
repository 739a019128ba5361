//! The page's types and routes are those of the server.

use overhand_studio::protocol;

/// Compares a generated file of the page's with what it should hold, or renews it if asked to.
fn assert_is_current(name: &str, current: &str) {
    let path = format!(
        "{}/../../web/src/base/api/{name}",
        env!("CARGO_MANIFEST_DIR")
    );
    if std::env::var_os("OVERHAND_ACCEPT").is_some() {
        std::fs::write(&path, current).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == current,
        "renew {name} with: OVERHAND_ACCEPT=1 scripts/test"
    );
}

#[test]
fn the_generated_types_are_current() {
    assert_is_current("types.ts", &protocol::typescript());
}

#[test]
fn the_generated_routes_are_current() {
    assert_is_current("routes.ts", &protocol::routes_typescript());
}
