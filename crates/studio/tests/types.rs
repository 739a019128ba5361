//! The page's types are those of the server.

#[test]
fn the_generated_typescript_is_current() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../web/src/base/api/types.ts"
    );
    let current = overhand_studio::protocol::typescript();
    if std::env::var_os("OVERHAND_ACCEPT").is_some() {
        std::fs::write(path, &current).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == current,
        "renew it with: OVERHAND_ACCEPT=1 scripts/test"
    );
}
