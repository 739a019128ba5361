//! The fuzzer's starting points, and each input with which it has found a fault.

#[test]
fn no_input_upsets_its_parser() {
    std::thread::Builder::new()
        .stack_size(16 << 20)
        .spawn(try_all)
        .unwrap()
        .join()
        .unwrap();
}

fn try_all() {
    for (name, _) in overhand_fuzz::TARGETS {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("inputs")
            .join(name);
        let files: Vec<_> = std::fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        assert!(!files.is_empty(), "{name}");
        for file in files {
            println!("{}", file.display());
            overhand_fuzz::run(name, &std::fs::read(file).unwrap());
        }
    }
}
