//! Saving, listing and transferring studies.

use super::transfer::{export, import};
use super::*;

fn texts(store: &mut Store) -> Vec<String> {
    store.look_for_studies();
    store.flush();
    let mut texts = Vec::from_iter(store.studies().unwrap().iter().map(|study| study.ogn.clone()));
    texts.sort();
    texts
}

fn save_study(store: &mut Store, before: &str, ogn: &str) {
    store.save_study("one", before.into(), ogn.into());
    store.flush();
}

#[test]
fn a_study_that_two_copies_have_changed_is_kept_both_ways() {
    let data = Data::new();
    let (mut first, mut second) = (data.open(), data.open());
    save_study(&mut first, "", "1. F *");
    save_study(&mut first, "1. F *", "1. F a *");
    assert_eq!(texts(&mut second), ["1. F a *"]);
    save_study(&mut second, "1. F *", "1. F b *");
    assert_eq!(texts(&mut first), ["1. F a *", "1. F b *"]);
}

#[test]
fn studies_are_exported_and_a_second_import_adds_none() {
    let (near, far) = (Data::new(), Data::new());
    let (mut here, mut there) = (near.open(), far.open());
    save_study(&mut here, "", "1. A *");
    save_study(&mut there, "", "[Event \"Zoë's \\\"#\"]\n1. B {\\} *");
    let files = export(&mut there);
    assert_eq!([(); 2].map(|()| import(&mut here, &files).studies), [1, 0]);
    assert_eq!(texts(&mut here), ["1. A *", &texts(&mut there)[0]]);
}

#[test]
fn the_first_format_opens_and_a_damaged_study_is_set_aside() {
    let data = Data::new();
    data.put("studies/one.ron", "(version: 1, date: 1798700000, ogn: \"[Event \\\"Club\\\"]\\n1. F *\")");
    data.put("studies/two.ron", "(version: 1, date: 17");
    let mut store = data.open();
    assert_eq!(texts(&mut store).len(), 1);
    assert_eq!(store.studies().unwrap()[0].heading.event, "Club");
    assert_told(&mut store, &["two.ron"]);
    assert_eq!(data.list("aside"), ["aside/two.ron"]);
}
