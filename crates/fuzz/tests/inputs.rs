//! The fuzzer's starting points, and each input with which it has found a fault.

#[test]
fn no_input_upsets_its_parser() {
    for (name, _) in overhand_fuzz::TARGETS {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs").join(name);
        let files: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert!(!files.is_empty(), "{name}");
        for file in files {
            println!("{}", file.display());
            overhand_fuzz::run(name, &std::fs::read(file).unwrap());
        }
    }
}
