//! Each file in `positions/` gives the result that it states, and its summary is a snapshot.

use std::path::Path;

use omg_files::PositionFile;
use omg_model::Summary;
use omg_production::{chain_goods, pay, resolve};

/// The figures as a file's `# Expect:` line has them, and the summary.
fn outcome(PositionFile { position, cost, .. }: PositionFile) -> (String, String) {
    let account = resolve(&position).account;
    let useful = chain_goods(position.buildings.iter().filter_map(|b| b.blueprint.producer()));
    let payment = cost.and_then(|cost| pay(&account.goods, cost, useful));
    let figures = format!(
        "coins_before {}, coins_after {}, hand_spent {}{}",
        account.coins_before,
        account.coins_after,
        account.hand_spent.total(),
        payment.map_or_else(String::new, |payment| format!(", paid {}", payment.coins())),
    );
    let mut lines = omg_text::summary(&Summary { fee: None, account, purchase: None });
    lines.extend(cost.map(|cost| omg_text::payment(cost, payment.as_ref())));
    (figures, lines.join("\n"))
}

#[test]
fn every_position_gives_its_stated_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("game/positions");
    let files: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!files.is_empty());
    for path in files {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let text = std::fs::read_to_string(&path).unwrap();
        let (figures, summary) = outcome(omg_files::read_position(&path).unwrap());
        let stated = text.lines().find_map(|line| line.strip_prefix("# Expect: "));
        assert_eq!(Some(figures.as_str()), stated, "{name}");
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true, snapshot_path => "snapshots/positions" }, {
            insta::assert_snapshot!(name, summary);
        });
    }
}
