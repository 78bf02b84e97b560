use super::Letter;

#[test]
fn letters_go_on_past_z_without_vowels() {
    assert_eq!(
        [0, 25, 26, 45, 46, 425, 426].map(|at| Letter(at).to_string()),
        ["a", "z", "bb", "bz", "cb", "zz", "bbb"]
    );
}
